"""A number found by experiment, with its 95% interval."""

from math import ceil, inf, isfinite, log10, nan, sqrt
from typing import Any, Self

from cardgames.engine.rounding import decimal

Z = 1.959963984540054  # 95% of a bell curve lies within this many standard errors of its middle.


def student(tries: float) -> float:
    """Student's t, which takes the place of Z when the spread is itself estimated from the tries."""
    free = tries - 1
    if free < 4:
        return (inf, 12.706, 4.303, 3.182)[max(int(free), 0)]
    return Z + 2.3723 / free + 2.8225 / free**2 + 2.5558 / free**3 + 1.5895 / free**4  # Fisher's series


class Estimate(float):
    """It counts as its value in arithmetic, and prints with its uncertainty: `38.6% ± 0.3`."""

    low: float
    high: float
    percent: bool

    def __new__(cls, value: float, low: float, high: float, percent: bool = True) -> Self:
        estimate = super().__new__(cls, value)
        estimate.low, estimate.high, estimate.percent = float(low), float(high), percent
        return estimate

    @classmethod
    def share(cls, hits: float, tries: float) -> Self:
        """Wilson's interval, which stays honest with few tries and near 0% or 100%."""
        if not tries:
            return cls(nan, 0, 1)
        share, pull = hits / tries, Z * Z / tries
        middle = (share + pull / 2) / (1 + pull)
        margin = Z * sqrt(share * (1 - share) / tries + pull / (4 * tries)) / (1 + pull)
        return cls(share, middle - margin if hits else 0, middle + margin if hits < tries else 1)

    @classmethod
    def mean(cls, tries: int, total: float, squares: float, percent: bool = False) -> Self:
        """An average, from the sum of the values and the sum of their squares."""
        if tries < 2:
            return cls(total if tries else nan, -inf, inf, percent)
        mean = total / tries
        margin = student(tries) * sqrt(max(squares - total * mean, 0) / (tries - 1) / tries)
        return cls(mean, mean - margin, mean + margin, percent)

    @classmethod
    def ratio(cls, games: int, hits: int, tries: int, misfit: float) -> Self:
        """Hits over tries, pooled across games. Tries within a game depend on each other; games do not.

        `misfit` is the sum over the games of (its hits - the pooled rate * its tries) squared. It tells
        how many independent tries these are worth, and Wilson's interval is taken for that many.
        """
        rate = hits / tries if tries else nan
        if games < 2:
            return cls(rate, 0, 1)
        worth = rate * (1 - rate) * tries**2 / misfit * (games - 1) / games if misfit > 1e-9 else games
        worth *= (Z / student(games)) ** 2
        wilson = cls.share(rate * worth, worth)
        return cls(rate, wilson.low, wilson.high)

    @property
    def is_lopsided(self) -> bool:
        """Then no ± describes its interval."""
        middle, margin = (self.low + self.high) / 2, (self.high - self.low) / 2
        return abs(middle - self) > margin / 10 + 1e-11

    def __str__(self) -> str:
        if self != self:
            return "no data"
        scale, unit = (100, "%") if self.percent else (1, "")
        value, low, high = self * scale, self.low * scale, self.high * scale
        margin = (high - low) / 2
        if not isfinite(margin):
            return f"{decimal(value)}{unit} ± ?"
        digits = max(1, ceil(-log10(margin))) if margin > 1e-9 else 1
        if self.is_lopsided:
            return f"{decimal(value, digits)}{unit} ({decimal(low, digits)} to {decimal(high, digits)})"
        return f"{decimal(value, digits)}{unit} ± {decimal(margin, digits)}"

    __repr__ = __str__

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (float(self), self.low, self.high, self.percent)
