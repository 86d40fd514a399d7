"""What the activities share: their question for any table, and Old Maid simulated and solved."""

from abc import abstractmethod
from dataclasses import replace
from functools import lru_cache
from re import sub
from typing import Any

from cardgames.analysis.exact import exact
from cardgames.analysis.once import once
from cardgames.analysis.simulate import simulate
from cardgames.analysis.simulation import Simulation
from cardgames.classroom.activity import COMPUTER_GAMES, Activity, Values
from cardgames.engine.words import LETTERS
from cardgames.notebook.contents import Entry, entry
from cardgames.old_maid import OldMaid


class OldMaidActivity(Activity):
    @abstractmethod
    def values(self, result: Any) -> Values:
        """The bars, out of what `simulate` or `exact` returns."""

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
