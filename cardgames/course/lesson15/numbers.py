"""What lesson 15's text files need from the engine, and the answers to its coding tasks."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, pstdev

from cardgames.analysis.closed_forms import at_least, binomial
from cardgames.notebook.figures import plain


def total_of(rolls: int, faces: Sequence[int]) -> tuple[float, float]:
    """The mean and the standard deviation of the total of so many rolls."""
    return rolls * fmean(faces), sqrt(rolls) * pstdev(faces)


def ends(middle: float, margin: float) -> list[str]:
    """Of an interval, with a real minus sign."""
    return [plain(end).replace("-", "−") for end in (middle - margin, middle + margin)]


def poll_margin(yes: int, asked: int) -> float:
    share = yes / asked
    spread = sqrt(share * (1 - share))
    return 2 * spread / sqrt(asked)


def wins_most(chance: float, length: int) -> float:
    return float(at_least(length // 2 + 1, binomial(length, chance)))
