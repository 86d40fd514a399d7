"""The Rules page: each game on one illustrated page."""

from dataclasses import dataclass, field, replace
from typing import Any

from cardgames.display import forms
from cardgames.display.cards import stylesheet, with_art
from cardgames.display.forms import button, link_button, pick_one, row
from cardgames.display.html import Content, tag
from cardgames.display.links import usual_seats, write_game
from cardgames.display.look import look_of
from cardgames.display.rulebook import rulebook_html
from cardgames.display.rulebook.parts import Rule
from cardgames.display.screen import Drawing, Message, Query, Screen, parts_of
from cardgames.engine.game import Game, game_called
from cardgames.engine.words import count
from cardgames.screens.offers import games_on_offer
from cardgames.table import links, memory
from cardgames.table.panels import SOON
from cardgames.table.seated_game import SeatedGame


@dataclass(kw_only=True)
class Rules(Screen):
    scripts = (memory.MEMORY_SCRIPT,)

    game: Game = field(default_factory=lambda: next(iter(games_on_offer().values()))())
    tab: memory.Memory | None = None  # the games at the table; None until the tab has said, on each visit
    _unsettled: bool = False  # The address names no game, so the page opens on the one at the table.

    def open(self, link: Query, returning: bool = False) -> None:
        super().open(link, returning)
        self.tab, self._unsettled = None, not link

    def meet(self, sender: dict[str, Any]) -> None:
        self.tab = self.tab or memory.recall(sender)
        if self._unsettled and self.tab.latest:
            self.game, self.link = self.tab.latest.rules, None
        self._unsettled = False

    def follow(self, link: Query) -> None:
        """With options in the link, the page starts with what they change."""
        self.game = links.read_game({"game": self.game.name} | parts_of(link))

    def address(self) -> Query:
        if self._unsettled:
            return {}
        parts = write_game(self.game)
        if self.game.players == type(self.game).players:
            del parts["players"]
        return {key: [value] for key, value in parts.items()}

    def act(self, message: Message) -> None:
        if message.action == "play":
            seats = usual_seats(self.game, stepping=False)
            seated = SeatedGame(self.game.deal(), seats, auto=not self.projector)
            self.leaving = links.path(seated, stepping=False)
        else:
            self.game = self._as_played(game_called(message.fields["game"]))

    def draw(self) -> Drawing:
        titles = {name: kind.title for name, kind in games_on_offer().items()}
        top = [
            tag("h1", self.game.title),
            pick_one("game", "Game", titles, self.game.name, data_changes="choose"),
            None if self.projector else self._ways_to_play(),
        ]
        rulebook = look_of(self.game).rulebook
        book = rulebook_html(rulebook._replace(changes=[*rulebook.changes, *self._agreed()]))
        html = tag("div", self.alert(), row(top, kind="cg-form cg-heading"), book)
        drawing = Drawing(with_art(html), stylesheet("cards", "rulebook") + forms.CSS)
        if self._unsettled:
            return memory.provisional(drawing)
        return drawing if self.tab else replace(drawing, poll=SOON)

    def _agreed(self) -> list[Rule]:
        """The match and the timer of the table at which these rules are played."""
        seated = self.tab and self.tab.latest
        if not seated or seated.rules != self.game:
            return []
        titles = {}
        if seated.match:
            titles["to"] = f"A match to {count(seated.match.to, 'point')}"
        if seated.timer:
            titles["timer"] = f"{count(seated.timer, 'second')} for a draw"
        return [Rule(titles[one.name], one.help) for one in seated.customs.agreements if one.name in titles]

    def _as_played(self, kind: type[Game]) -> Game:
        seated = self.tab and self.tab.latest
        return seated.rules if seated and type(seated.rules) is kind else kind()

    def _ways_to_play(self) -> Content:
        """A new deal would take the place of the game in progress, so the way back to that comes first."""
        played = self.tab and self.tab.played
        if not played or played.finished:
            return button("Play it", "play", "cg-main")
        back = link_button("Back to the game", links.path(played, stepping=False), "cg-main")
        return back, button("Play it", "play")
