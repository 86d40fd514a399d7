"""A quick game of Old Maid against bots, which move at once. Its counts join the class's."""

from dataclasses import dataclass
from typing import Self

from cardgames.classroom.games import Played
from cardgames.classroom.rooms import BOTS_TABLE, hashed
from cardgames.course.class_games import CLASS_GAME
from cardgames.display import narration, table
from cardgames.display.choices import felt_button
from cardgames.display.html import Html, joined, tag
from cardgames.engine.playing import bot_move
from cardgames.engine.words import LETTERS
from cardgames.old_maid import OldMaid
from cardgames.old_maid.rules import OldMaidState


@dataclass
class QuickGame:
    number: int
    seat: int
    state: OldMaidState
    told: int = 0  # the steps that were on show before the last click

    @classmethod
    def dealt(cls, players: int, device: str, number: int) -> Self:
        """A refresh brings the same deal. Dodging bad ones would bend the class's numbers."""
        start = OldMaid(players).deal(seed=int(hashed(f"{device} {number}")[:12], 16))
        game = cls(number, (int(device, 16) + number) % players, start)
        game._run_bots()
        return game

    def click(self, action: str, move: str) -> None:
        if self.state.over:
            return
        self.told = len(self.state.record.states)
        if action == "finish":
            self._run_bots(for_all=True)
        elif move in self.state.moves():
            self.state = self.state.play(move)
            self._run_bots()

    def played(self) -> Played:
        return CLASS_GAME.played(BOTS_TABLE, self.state)

    def draw(self, saved: bool) -> tuple[Html, str]:
        """The table with what has just happened, and the words for a screen reader."""
        prompt, buttons = "", felt_button("Finish it for me", "cg-quiet", data_action="finish")
        if self.state.over:
            loser = self.state.losers[0]
            prompt = f"{'You' if loser == self.seat else LETTERS[loser]} lost."
            prompt += " Saved." if saved else ""
            buttons = felt_button("Play again", "cg-main", data_action="again", data_wait=True)
        shown = table.table(self.state, self.seat, prompt=prompt, buttons=buttons)
        steps = narration.narrate(self.state.view(self.seat))[max(self.told, 1) :][-self.state.game.players :]
        story = tag("ul", (tag("li", " ".join(step)) for step in steps), class_="story")
        return joined(shown["html"], story), shown["say"]

    def _run_bots(self, for_all: bool = False) -> None:
        game = self.state.game
        bots = [game.bot("random") if for_all or seat != self.seat else None for seat in range(game.players)]
        while move := bot_move(self.state, bots):
            self.state = self.state.play(move)
