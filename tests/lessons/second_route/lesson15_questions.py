"""Second routes for lesson 15's questions."""

from bisect import bisect_left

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


def a_scouts_interval(ask):
    rounds, lead, spread, _, errors = numbers_in(ask)
    return lead - errors * _luck(rounds, spread) / rounds


def a_polls_margin(ask):
    asked, yes, errors = numbers_in(ask)
    return errors * deviation(lambda agree: agree / asked, successes(asked, yes))


def a_sharper_answer(ask):
    weighed, margin, wanted = numbers_in(ask)

    def is_enough(apples):
        shrinks_to = (_luck(apples, 1) / apples) / (_luck(weighed, 1) / weighed)
        return margin * shrinks_to < wanted + 1e-9

    return bisect_left(range(4000), True, lo=1, key=is_enough)
