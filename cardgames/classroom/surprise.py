"""Could a class's result be luck? The verdict of a simulation test, and the games that it takes to tell."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cardgames.engine.rounding import percent
from cardgames.engine.words import count

CLASSES = 10_000  # pretend classes in one test
RARE = 0.05  # A result is surprising if luck alone gives it no more often than this.
POWER = 0.8  # "Enough games" surprise this share of classes.
SIZES = (*range(5, 20), *range(20, 50, 2), *range(50, 150, 5), *range(150, 500, 25), *range(500, 5001, 250))

Numbers = NDArray[np.float64]


@dataclass(frozen=True)
class Verdict:
    games: int
    ours: float
    pretend: Numbers  # the same measure in each pretend class
    measure: str
    found: str
    method: str
    needed: int | None

    @property
    def as_far(self) -> int:
        return int(np.count_nonzero(self.pretend >= self.ours - 1e-9))

    @property
    def surprising(self) -> bool:
        return self.as_far <= RARE * CLASSES

    @property
    def headline(self) -> str:
        return "Surprising: hardly just luck." if self.surprising else "Not surprising: it could be luck."

    def sentences(self) -> list[str]:
        part = percent(self.as_far / CLASSES, 1 if self.as_far >= 10 else 2)
        share = f"{self.as_far:,} of them ({part})" if self.as_far else "None of them"
        return [self.found, f"{self.method} {share} got our result or more.", self._enough_games()]

    def _enough_games(self) -> str:
        """How many games it usually takes, in words that agree with the headline."""
        usual = f"about {self.needed:,}" if self.needed else f"more than {SIZES[-1]:,}"
        most, few = f"{percent(POWER, 0)} of classes", not self.needed or self.games < self.needed
        if self.surprising:
            ours = f"Our {count(self.games, 'game')} were enough{' this time' if few else ''}."
            return f"{ours} With {usual} games, {most} get a surprise."
        if few:
            return f"It takes {usual} games to tell (enough for {most}). We have {self.games:,}."
        return f"With {usual} games, {most} get a surprise. We have {self.games:,}, and did not."


def enough_games(power: Callable[[int], float]) -> int | None:
    return next((games for games in SIZES if power(games) >= POWER), None)
