"""Second routes for lesson 6's practice sheet."""

from fractions import Fraction
from itertools import count, product

from tests.lessons.second_route.listing import chance, itself, marked, mean, successes, two_steps
from tests.lessons.second_route.reading import numbers_in


def the_sticky_spinner(ask):
    _, _, runs, _, extreme, *_ = numbers_in(ask)
    return chance(itself, marked(extreme, runs))


def which_are_evidence(table):
    return ["Yes" if float(p_value) < 0.05 else "No" for p_value in table[0][1:]]


def a_fair_share(players, games):
    return mean(itself, successes(games, 1 / players))


def the_maze(seen, table):
    turns, mice = numbers_in(" ".join(table[0][1:])), table[1][1:]
    return chance(lambda left: left >= seen, dict(zip(turns, mice, strict=True)))


def two_high_rolls(total):
    return chance(lambda roll: sum(roll) >= total, product(range(1, 7), repeat=2))


def alarms_and_misses(ask):
    dice, loaded, level, power = numbers_in(ask)
    tested = two_steps(Fraction(loaded, dice), power, level)
    return loaded, dice - loaded, *(dice * share for share in tested.values())


def how_many_cups(ask):
    kinds, level = numbers_in(ask)
    return next(cups for cups in count(1) if successes(cups, 1 / kinds)[cups] < level)


def whoever_complains(players, games):
    losers = list(product(range(players), repeat=games))
    return chance(lambda night: set(night) == {0}, losers), chance(lambda night: len(set(night)) == 1, losers)
