"""Second routes for lesson 7's questions."""

from fractions import Fraction

import pytest

from tests.lessons.second_route.listing import (
    chance,
    itself,
    marked,
    mean,
    paths,
)
from tests.lessons.second_route.reading import numbers_in


def tiny_gap(games, a, b):
    losers = ("A" * a + "B" * b).ljust(games, "C")
    shares = sorted(Fraction(losers.count(seat), games) for seat in "ABC")
    return 100 * (shares[-1] - shares[0])


def who_starts_with_five(players, ask):
    def makes_all_even(letter):
        hands = numbers_in(ask)
        for turn in range(players):
            seat = ("ABCDEF".index(letter) + turn) % players
            if hands[seat] % 2:
                return False
            hands[seat] += 1
            hands[seat - 1] -= 1
        return True

    return makes_all_even


def the_cold_cure(ask):
    treated, better, control, anyway = numbers_in(ask)
    return 100 * (chance(itself, marked(better, treated)) - chance(itself, marked(anyway, control)))


def lucky_twice(one_in, charms):
    test = marked(1, among=one_in)
    return charms * chance(all, paths(test, test))


def passing_the_deal(ask):
    """The four shares are rounded."""
    return pytest.approx(float(mean(itself, numbers_in(ask)[1:])), abs=0.0005)
