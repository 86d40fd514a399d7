"""Second routes for lesson 15's practice sheet."""

from bisect import bisect_left
from statistics import NormalDist

from pytest import approx

from tests.lessons.second_route.listing import chance, deviation, happens, mean, paths, successes
from tests.lessons.second_route.reading import numbers_in
from tests.lessons.second_route.swings import of_mean, of_total, tries_for


def _mean_total(tries, each):
    """A try brings twice its mean, or nothing."""
    return mean(lambda good: 2 * each * good, successes(tries, 1 / 2))


def sacks_of_flour(ask):
    weight, spread, sacks, _ = numbers_in(ask)
    middle, luck = _mean_total(sacks, weight), of_total(sacks, spread)
    return middle, luck, middle - 2 * luck, middle + 2 * luck, of_mean(sacks, spread)


def a_total_score(ask):
    edge, spread, rounds = numbers_in(ask)
    return _mean_total(rounds, edge), of_total(rounds, spread)


def shrinking_errors(spread, table):
    return [of_mean(int(batteries), spread) for batteries in table[0][2:]]


def best_of_three_sets(win):
    """Playing a third set after the match is won changes nothing."""
    fork = list(happens(win).values())
    return *(fork * 5)[1:], chance(lambda sets: sum(sets) >= 2, paths(*[happens(win)] * 3))


def no_payback(heads, more):
    return mean(lambda new: (heads + new) / (20 + more), successes(more, 1 / 2))


def an_overloaded_boat(ask):
    """The lesson's “about 95%” is a rounding of the normal curve's area."""
    weight, spread, people, limit = numbers_in(ask)
    load = NormalDist(_mean_total(people, weight), of_total(people, spread))
    return approx(1 - load.cdf(limit), abs=0.003)


def one_roll_or_many(ask):
    spread, dice, _ = numbers_in(ask)
    return deviation(lambda swing: dice * swing, [-spread, spread]), of_total(dice, spread)


def how_many_readings(ask):
    spread, wanted = numbers_in(ask)
    return tries_for(wanted, float(spread))


def a_safe_stall(edge, spread):
    def is_safe(games):
        return edge * games > 2 * of_total(games, spread) - 1e-6

    return bisect_left(range(2000), True, lo=1, key=is_safe)


def walk_and_ride(ask):
    walk, ride, days = numbers_in(ask)
    return of_total(days, deviation(sum, paths([-walk, walk], [-ride, ride])))
