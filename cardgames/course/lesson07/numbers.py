"""What lesson 7's text files need from the engine, and the answers to its coding tasks."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import Any

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.course.lesson07.pictures import tiny_deals
from cardgames.engine.rounding import half_up


def tiny_losses() -> list[int]:
    """How many deals of the tiny game each seat loses."""
    return list(Counter(loser for _, loser in tiny_deals()).values())


def hand_sizes(players: int, ranks: int) -> list[int]:
    deck = cg.OldMaid(ranks=ranks).deck
    return [len(deck[seat::players]) for seat in range(players)]


def first_odd(sizes: Sequence[int]) -> int:
    return next(seat for seat, size in enumerate(sizes) if size % 2)


def simulated(**rules: Any) -> Sequence[Estimate]:
    """How often each seat loses. Paper takes more games than a notebook can wait for."""
    return cg.simulate(cg.OldMaid(**rules), 100_000, seed=1, progress=False).loses


def in_100(shares: Sequence[float]) -> list[int]:
    return [int(half_up(100 * share)) for share in shares]


def spread(losses: Sequence[int]) -> int:
    return max(losses) - min(losses)


def worst_over_best(losses: Sequence[float]) -> float:
    return max(losses) / min(losses)


def effect(control: list[int], treated: list[int]) -> float:
    return 100 * (sum(treated) / len(treated) - sum(control) / len(control))


def share_reaching(total: int, scores: list[int], size: int) -> float:
    """Of all groups of so many scores."""
    groups = list(combinations(scores, size))
    return sum(sum(group) >= total for group in groups) / len(groups)


def by_luck(control: list[int], treated: list[int]) -> float:
    return share_reaching(sum(treated), control + treated, len(treated))
