"""Second routes for lesson 15's questions."""

from tests.lessons.second_route.listing import chance, deviation, happens, mean, paths, successes
from tests.lessons.second_route.reading import numbers_in


def _luck(rounds, spread):
    """The standard deviation of a total, if each round swings up or down by `spread`."""
    return deviation(lambda ups: spread * ups - spread * (rounds - ups), successes(rounds, 1 / 2))


def best_of_three(win):
    return chance(lambda match: sum(match) >= 2, paths(*[happens(win)] * 3))


def no_refund(edge, behind, more):
    """A round brings her twice the edge, or nothing."""
    return mean(lambda good: 2 * edge * good - behind, successes(more, 1 / 2))


def luck_in_a_total(ask):
    spread, rounds = numbers_in(ask)
    return _luck(rounds, spread)
