"""The real rounds that Ada and Bo play in lesson 15."""

from functools import cache

import numpy as np

import cardgames as cg
from cardgames.analysis.estimate import Estimate

GAME, ROUNDS = cg.JacksTwosEights(players=2), 100_000
ADA, BO = "saver", "hoarder"  # The lesson does not say so, because lessons 11 and 12 ask about these bots.


@cache
def leads() -> tuple[int, ...]:
    """Bo's points minus Ada's, round by round. They take turns to go first."""
    played = cg.simulate(GAME, ROUNDS, seed=1, bots=[ADA, BO], rotate=True, progress=False).per_game
    left = played["points_left"].astype(int)  # The winner has none.
    return tuple(np.where(played["wins"][:, 0], left, -left).tolist())


def adas_points() -> list[int]:
    return [max(-lead, 0) for lead in leads()]


def edge() -> Estimate:
    """Ada's mean lead in one round."""
    return Estimate.mean(ROUNDS, sum(leads()), sum(lead**2 for lead in leads()))


@cache
def spread() -> float:
    """The standard deviation of one round's lead."""
    return float(np.std(leads()))


def ada_wins(length: int) -> Estimate:
    """Her share of the matches of this length. A tie is no win."""
    matches = ROUNDS // length
    totals = np.reshape(leads()[: matches * length], (matches, length)).sum(axis=1)
    return Estimate.share(int((totals > 0).sum()), matches)
