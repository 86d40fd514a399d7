"""What lesson 15's text files need from the engine, and the answers to its coding tasks."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, pstdev

from cardgames.analysis.closed_forms import at_least, binomial


def total_of(rolls: int, faces: Sequence[int]) -> tuple[float, float]:
    """The mean and the standard deviation of the total of so many rolls."""
    return rolls * fmean(faces), sqrt(rolls) * pstdev(faces)


def wins_most(chance: float, length: int) -> float:
    return float(at_least(length // 2 + 1, binomial(length, chance)))


def rounds_to_catch_up(edge: float, spread: float) -> int:
    n = 1
    while edge * n < spread * sqrt(n):
        n += 1
    return n
