"""A quick game of Old Maid against bots, which move at once. Its counts join the class's."""

from dataclasses import dataclass
from typing import Any, Self

from cardgames.classroom.games import Played, stages
from cardgames.classroom.rooms import BOTS_TABLE, hashed
from cardgames.display import narration, table
from cardgames.display.cards import tag
from cardgames.display.choices import button
from cardgames.engine.playing import bot_move
from cardgames.engine.words import LETTERS
from cardgames.old_maid import OldMaid
from cardgames.old_maid.measure import measure
from cardgames.old_maid.rules import OldMaidState


@dataclass
class QuickGame:
    number: int
    seat: int
    start: OldMaidState
    state: OldMaidState
    told: int = 0  # the steps that were on show before the last click

    @classmethod
    def dealt(cls, players: int, device: str, number: int) -> Self:
        """A refresh brings the same deal. Dodging bad ones would bend the class's numbers."""
        start = OldMaid(players).deal(seed=int(hashed(f"{device} {number}")[:12], 16))
        game = cls(number, (int(device, 16) + number) % players, start, start)
        game._run_bots()
        return game

    def click(self, action: str, fields: dict[str, str]) -> None:
        if self.state.over or fields.get("step") != str(self._step):
            return
        self.told = len(self.state.record.states)
        if action == "finish":
            self._run_bots(for_all=True)
        elif fields.get("move") in self.state.moves():
            self.state = self.state.play(fields["move"])
            self._run_bots()

    def played(self) -> Played:
        maids, draws = measure(self.start, self.state)["maid_draw_rate"]
        left = stages(self.state.game.players)
        return Played(
            BOTS_TABLE, self.state.losers[0], tuple(draws[n] for n in left), tuple(maids[n] for n in left)
        )

    def table(self, saved: bool) -> dict[str, Any]:
        prompt, buttons = "", button("Finish it for me", "cg-quiet", data_action="finish")
        if self.state.over:
            loser = self.state.losers[0]
            prompt = f"{'You' if loser == self.seat else LETTERS[loser]} lost."
            prompt += " Saved." * saved
            buttons = button("Play again", "cg-main", data_action="again", data_wait=True)
        shown = table.table(self.state, self.seat, prompt=prompt, buttons=buttons)
        steps = narration.narrate(self.state.view(self.seat))[max(self.told, 1) :][-self.state.game.players :]
        story = "".join(tag("li", " ".join(step)) for step in steps)
        return {**shown, "html": shown["html"] + tag("ul", story, class_="story"), "step": self._step}

    @property
    def _step(self) -> int:
        return 10_000 * self.number + self.state.draws

    def _run_bots(self, for_all: bool = False) -> None:
        game = self.state.game
        bots = [game.bot("random") if for_all or seat != self.seat else None for seat in range(game.players)]
        while move := bot_move(self.state, bots):
            self.state = self.state.play(move)
