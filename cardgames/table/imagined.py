"""One of the deals that the expert imagined, to step through face up."""

from dataclasses import dataclass

from cardgames.display.choices import felt_button
from cardgames.display.html import Html, tag
from cardgames.display.screen import Drawing
from cardgames.display.table import table
from cardgames.table import panels, timeline
from cardgames.table.commentary import Commentary
from cardgames.table.seated_game import SeatedGame


@dataclass
class Imagined:
    seated: SeatedGame  # Its seat is the chooser's.
    step: int = 0

    def act(self, action: str, detail: str) -> None:
        last = len(self.seated.states) - 1
        ways = {"first": 0, "back": self.step - 1, "next": self.step + 1, "last": last}
        self.step = max(0, min(int(detail) if action == "show" else ways.get(action, self.step), last))

    @property
    def about(self) -> str:
        name = self.seated.names[self.seated.seat or 0]
        return (
            f"This is not the real game. {name}'s cards are real. The other hidden cards are one guess "
            f"that fits what {name} has seen, and quick bots play it out."
        )

    @property
    def commentary(self) -> Commentary:
        return Commentary(self.seated, self.seated.states[self.step], self.seated.seat, you=None)

    def felt(self, next_button: bool = False) -> Html:
        drawn = table(
            self.seated.states[self.step],
            self.seated.seat,
            face_up=True,
            playing=False,
            next_button=next_button,
            you=False,
            names=self.seated.names,
            buttons=felt_button("Back to the real game", data_action="close", data_once=True),
            bare=True,
        )
        return Html(drawn["html"])

    def draw(self, projector: bool) -> Drawing:
        seated, told = self.seated, self.commentary
        steps, ended = told.look.steps(seated.state.history), self.step == len(seated.states) - 1
        ways = timeline.tools(told.look, steps, self.step, can_go_on=not ended)
        tools = timeline.line(told.look, steps, self.step), panels.toolbar(ways, ("back", "next"))
        side = panels.panel("An imagined deal", tag("div", self.about), "cg-asked cg-imagined")
        moved = told.last_move(panels.bullets(told.rules()) if self.step else None)
        log = None if projector else told.log(links=True)
        return panels.board(seated, self.felt(), None, (side, moved), log, tools, told.news, told.news)
