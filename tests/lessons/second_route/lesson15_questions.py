"""Second routes for lesson 15's questions."""

from tests.lessons.second_route.listing import chance, happens, mean, paths, successes
from tests.lessons.second_route.reading import numbers_in
from tests.lessons.second_route.swings import of_mean, of_total


def best_of_three(win):
    return chance(lambda match: sum(match) >= 2, paths(*[happens(win)] * 3))


def no_refund(edge, behind, more):
    """A round brings her twice the edge, or nothing."""
    return mean(lambda good: 2 * edge * good - behind, successes(more, 1 / 2))


def luck_in_a_total(ask):
    spread, rounds = numbers_in(ask)
    return of_total(rounds, spread)


def a_crate_of_apples(ask):
    weight, spread, apples, _, deviations = numbers_in(ask)[:5]
    middle = mean(lambda heavy: 2 * weight * heavy, successes(apples, 1 / 2))
    return middle + deviations * of_total(apples, spread)


def many_stopwatches(ask):
    return of_mean(*numbers_in(ask))
