"""What one browser tab is doing on a page with a table. Nothing here needs Streamlit."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from random import randrange
from typing import Any, ClassVar

from cardgames.display.table import Table
from cardgames.engine.moves import Move
from cardgames.table.links import Query
from cardgames.table.chart_points import ChartPoints
from cardgames.table.seated_game import SeatedGame


@dataclass
class TableController(ABC):
    stepping: ClassVar[bool]

    seated: SeatedGame
    address: Query = field(default_factory=dict)  # as it was last written
    ticket: int = field(default_factory=lambda: randrange(10**9))  # A click with an older one is stale.
    projector: bool = False
    auto: bool = False  # Moves follow each other without a click.
    panel: str = ""  # what was asked for at this step: "hint", "try" or "review"
    revealed: str = ""  # on a projector: "reasons" or "odds"
    leaving: str = ""  # the link that a click leads to
    chart: ChartPoints = field(default_factory=ChartPoints)

    @abstractmethod
    def play(self, move: str) -> None:
        """A move that was clicked at the table."""

    @abstractmethod
    def act(self, action: str, detail: str) -> None:
        """Any other button. `data-action="show:7"` has the detail "7"."""

    @abstractmethod
    def screen(self) -> Table:
        """The table with its panels and controls."""

    @abstractmethod
    def choices(self) -> tuple[Move, ...]:
        """The moves that the table offers the visitor."""

    def click(self, click: dict[str, Any]) -> None:
        if click.get("step") != self.ticket:
            return
        self.ticket += 1
        action, _, detail = str(click.get("action")).partition(":")
        if "move" in click:
            self.play(click["move"])
        elif action == "panel":
            self.panel = "" if self.panel == detail else detail
        elif action == "reveal":
            self.revealed = "" if self.revealed == detail else detail
        elif action == "auto":
            self.auto = not self.auto
        else:
            self.act(action, detail)

    def change(self, **changes: Any) -> None:
        self.seated, self.panel = replace(self.seated, **changes), ""

    @property
    def odds_shown(self) -> bool:
        return not self.projector or self.revealed == "odds"

    @property
    def notes(self) -> dict[int, str]:
        bots = enumerate(self.seated.bots)
        return {} if self.projector else {seat: bot.name for seat, bot in bots if bot}

    @property
    def sitting(self) -> SeatedGame:  # TRANSITION
        return self.seated
