"""What the activities about whole games share: their form, and Old Maid simulated and solved."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from re import sub
from typing import Any

from cardgames.analysis.exact import exact
from cardgames.analysis.once import once
from cardgames.analysis.simulate import simulate
from cardgames.analysis.simulation import Simulation
from cardgames.classroom.activity import COMPUTER_GAMES, GAMES, Activity, Values
from cardgames.classroom.boxes import Box, Category, Cells
from cardgames.classroom.games import Played
from cardgames.classroom.tallies import read_tally
from cardgames.course.class_games import CLASS_GAME
from cardgames.engine.words import LETTERS
from cardgames.notebook.contents import Entry, entry
from cardgames.old_maid import OldMaid


@dataclass(frozen=True, kw_only=True)
class OldMaidActivity(Activity[Played]):
    noun: str = "game"
    tries: str = "games"

    @abstractmethod
    def values(self, result: Any) -> Values:
        """The bars, out of what `simulate` or `exact` returns."""

    @property
    def topic(self) -> str:
        return GAMES

    @property
    def boxes(self) -> Sequence[Box]:
        return [Category("loser", LETTERS[: self.players], label="Who lost?", several=True)]

    @property
    def columns(self) -> list[str]:
        return CLASS_GAME.columns(self.players)

    def read(self, cells: Cells) -> list[Played]:
        return CLASS_GAME.read_games(cells, self.players)

    def read_file(self, data: bytes | str) -> tuple[list[Played], list[str]]:
        return read_tally(data, CLASS_GAME, self.players)

    def cells(self, result: Played) -> dict[str, str]:
        return CLASS_GAME.cells(result)

    @property
    def instructions(self) -> str:
        return f"{CLASS_GAME.setup.format(dealer=LETTERS[self.players - 1])} {self.task}"

    @property
    def asked(self) -> Entry:
        asked, size = entry(self.lesson), ("Two", "Three", "Four", "Five", "Six")[self.players - 2]
        question = sub(r"\bD\b", LETTERS[self.players - 1], asked.question.replace("Four", size))
        return replace(asked, question=question)

    def simulated(self, seed: int) -> Values:
        return self.values(_simulated(self.players, seed))

    def solved(self) -> Values | None:
        try:
            return self.values(exact(OldMaid(self.players)))
        except ValueError:
            return None


@once
def many_games(players: int) -> Simulation:
    """Enough to stand for the truth, when working out how many games a test needs."""
    return simulate(OldMaid(players), games=50_000, seed=0, progress=False)


@lru_cache(maxsize=8)
def _simulated(players: int, seed: int) -> Simulation:
    return simulate(OldMaid(players), games=COMPUTER_GAMES, seed=seed, progress=False)
