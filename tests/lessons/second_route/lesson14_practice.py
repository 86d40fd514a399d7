"""Second routes for lesson 14's practice sheet."""

from fractions import Fraction
from itertools import permutations

from pytest import approx

from tests.lessons.second_route.listing import chance, deviation, happens, itself, mean, paths, successes
from tests.lessons.second_route.reading import numbers_in


def _mean_and_variance(tries, likelihood):
    counts = successes(tries, likelihood)
    return mean(itself, counts), deviation(itself, counts) ** 2


def late_trains(ask):
    trains, late, wanted = numbers_in(ask)
    middle, variance = _mean_and_variance(trains, late)
    return successes(trains, late)[wanted], middle, variance, variance**0.5


def list_the_orders(games, lost):
    return len(set(permutations("L" * lost + "W" * (games - lost))))


def mean_and_spread(ask):
    right = successes(*numbers_in(ask))
    return mean(itself, right), deviation(itself, right)


def two_arrows(hit):
    arrow, both = happens(hit), paths(happens(hit), happens(hit))
    counts = [chance(lambda shots, hits=hits: sum(shots) == hits, both) for hits in range(3)]
    return arrow[False], *arrow.values(), *arrow.values(), *both.values(), *counts


def forgotten_orders(eggs, p):
    return chance(lambda box: sum(box) == 2, paths(*[happens(p)] * eggs))


def one_seat_short(ask):
    seats, sold, comes, *_ = numbers_in(ask)
    return chance(lambda came: came > seats, successes(sold, comes))


def an_unusual_batch(ask):
    cracks, tiles, cracked = numbers_in(ask)
    batch = successes(tiles, cracks)
    return (cracked - mean(itself, batch)) / deviation(itself, batch)


def a_rare_night(rare, nights):
    return chance(lambda bad: bad > 0, successes(nights, rare))


def same_mean(ask):
    tosses, rolls = numbers_in(ask)
    middle, anas = _mean_and_variance(tosses, 1 / 2)
    same, bens = _mean_and_variance(rolls, 1 / 6)
    assert same == approx(middle)
    return middle, anas, bens


def find_n_and_p(ask):
    middle, variance = numbers_in(ask)
    return next(
        (Fraction(middle, tries), tries)
        for tries in range(middle, 200)
        if _mean_and_variance(tries, middle / tries) == approx((middle, float(variance)))
    )


def equally_likely_counts(throws):
    coins = (Fraction(top, bottom) for bottom in range(2, 13) for top in range(1, bottom))
    return next(p for p in coins if successes(throws, p)[1] == approx(successes(throws, p)[2]))
