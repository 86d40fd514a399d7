"""A number found by experiment, with its 95% interval."""

from math import ceil, isfinite, log10, sqrt
from typing import Any, Self

Z = 1.959963984540054  # 95% of a bell curve lies within this many standard errors of its middle.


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
            return cls(float("nan"), 0, 1)
        share, pull = hits / tries, Z * Z / tries
        middle = (share + pull / 2) / (1 + pull)
        margin = Z * sqrt(share * (1 - share) / tries + pull / (4 * tries)) / (1 + pull)
        return cls(share, middle - margin if hits else 0, middle + margin if hits < tries else 1)

    def __str__(self) -> str:
        if self != self:
            return "no data"
        scale, unit = (100, "%") if self.percent else (1, "")
        value, low, high = self * scale, self.low * scale, self.high * scale
        margin = (high - low) / 2
        if not isfinite(margin):
            return f"{value:.1f}{unit} ± ?"
        digits = max(1, ceil(-log10(margin))) if margin > 1e-9 else 1
        if abs((low + high) / 2 - value) > margin / 10 + 1e-9:  # A lopsided interval is no "±".
            return f"{value:.{digits}f}{unit} ({low:.{digits}f} to {high:.{digits}f})"
        return f"{value:.{digits}f}{unit} ± {margin:.{digits}f}"

    __repr__ = __str__

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (float(self), self.low, self.high, self.percent)
