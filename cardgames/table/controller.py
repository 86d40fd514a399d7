"""What a click at a table does, whether the game is played or stepped through."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Any, ClassVar

from cardgames.display.screen import Drawing
from cardgames.engine.bot import Bot
from cardgames.engine.game import State
from cardgames.engine.playing import bot_move
from cardgames.table.seated_game import MOST_MOVES, SeatedGame, check_length


@dataclass
class TableController(ABC):
    stepping: ClassVar[bool]

    seated: SeatedGame
    projector: bool = False
    auto: bool = False  # Moves follow each other without a click.
    panel: str = ""  # what was asked for at this step: "hint", "try" or "review"
    revealed: str = ""  # on a projector: "reasons" or "odds"
    leaving: str = ""  # the link that a click leads to

    @abstractmethod
    def act(self, action: str, detail: str = "") -> None:
        """A click: `data-action="show:7"` has the detail "7", and the action "move" has the move."""
        match action:
            case "panel":
                self.panel = "" if self.panel == detail else detail
            case "reveal":
                self.revealed = "" if self.revealed == detail else detail
            case "auto":
                self.auto = not self.auto

    @abstractmethod
    def draw(self, patience: float = inf) -> Drawing:
        """The table with its panels and controls. Odds that take longer than `patience` follow later."""

    def change(self, **changes: Any) -> None:
        self.seated, self.panel = replace(self.seated, **changes), ""

    def move_to(self, state: State) -> None:
        check_length(len(state.record.states) - 1, self.seated.match)
        self.change(state=state)

    def play_out(self, bots: Sequence[Bot | None], most_moves: int = MOST_MOVES) -> None:
        state = self.seated.state
        for _ in range(min(most_moves, MOST_MOVES - len(state.record.moves))):
            if not (move := bot_move(state, bots)):
                break
            state = state.play(move)
        self.move_to(state)

    @property
    def odds_shown(self) -> bool:
        return not self.projector or self.revealed == "odds"

    @property
    def notes(self) -> dict[int, str]:
        bots = enumerate(self.seated.bots)
        return {} if self.projector else {seat: bot.name for seat, bot in bots if bot}
