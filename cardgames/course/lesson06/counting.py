"""The lesson's test by counting, with no luck left in it."""

from collections.abc import Sequence
from math import comb, exp, lgamma, log
from typing import SupportsFloat

import numpy as np

RARE = 0.05  # A result counts as evidence if a fair game gives it less often than this.
FAIR = [1 / 4] * 4


def some_seat_loses(at_least: int, games: int, chances: Sequence[SupportsFloat] = FAIR) -> float:
    """The chance that any seat loses so many games.

    The seats' losses are like independent Poisson counts, given that they add up to `games`.
    """
    totals = np.ones(1)  # the chance of each total, with every seat below `at_least`
    for chance in chances:
        totals = np.convolve(totals, [_poisson(lost, games * float(chance)) for lost in range(at_least)])
    return 1 - float(totals[games]) / _poisson(games, games) if games < len(totals) else 1.0


def another_loses_more(seat: int, games: int, chances: Sequence[SupportsFloat]) -> float:
    """For each number of losses of this seat, the other seats share the rest of the games."""
    own = float(chances[seat])
    others = [float(chance) / (1 - own) for other, chance in enumerate(chances) if other != seat]
    total = 0.0
    for lost in range(games):
        just_so_many = comb(games, lost) * own**lost * (1 - own) ** (games - lost)
        total += just_so_many * some_seat_loses(lost + 1, games - lost, others)
    return total


def _poisson(count: int, mean: float) -> float:
    return exp(count * log(mean) - mean - lgamma(count + 1)) if mean else float(count == 0)


def surprising(games: int) -> int:
    """The fewest losses of the unluckiest seat that fair seats rarely give."""
    return next(
        most for most in range(games // len(FAIR) + 1, games + 2) if some_seat_loses(most, games) < RARE
    )
