"""Second routes for lesson 5's practice."""

from fractions import Fraction
from itertools import product

from tests.lessons.second_route.listing import (
    HUNDREDTHS,
    chance,
    happens,
    marked,
    paths,
    percent,
    second,
    the_one,
    two_steps,
)
from tests.lessons.second_route.reading import numbers_in


def _tries(likelihood, times=2):
    return paths(*[happens(likelihood)] * times)


def _all_alike(results):
    return len(set(results)) == 1


def _none(results):
    return not any(results)


def two_serves():
    return chance(any, paths(marked(7, 10), marked(8, 10)))


def add_or_multiply(sides):
    faces = range(1, sides + 1)
    either = chance(lambda face: face in (2, 3), faces)
    return either, chance(lambda spins: spins == (2, 3), product(faces, faces))


def two_arrows(hit):
    miss = chance(lambda hits: not hits, happens(hit))
    return miss, hit, miss, hit, miss, chance(_none, _tries(hit))


def rain_and_late(rain, wet, dry):
    branches = [branch for fork in (rain, wet, dry) for branch in happens(fork).values()]
    return *branches, chance(second, two_steps(rain, wet, dry))


def more_than_sure(one, other):
    return chance(all, paths(happens(one), happens(other)))


def the_first_spade(draw, cards):
    return chance(lambda draws: draws[-1] and _none(draws[:-1]), product(marked(1, cards), repeat=draw))


def a_second_try(one, two, people):
    tries = paths(happens(one), happens(two))
    return chance(any, tries), people * chance(_none, tries)


def which_game(coins, sides):
    game_a = chance(_all_alike, _tries(Fraction(1, 2), coins))
    return game_a, chance(_all_alike, product(range(sides), repeat=2))


def a_bent_coin(ask):
    (two_heads,) = numbers_in(ask)
    heads = the_one(lambda p: chance(all, _tries(p)) == two_heads, HUNDREDTHS)
    return chance(_none, _tries(heads))


def best_of_three(win):
    """Playing all three games never changes the winner."""
    return chance(lambda games: sum(games) >= 2, _tries(win, 3))


def one_of_each_color(ask):
    (mixed,) = numbers_in(ask)
    return the_one(lambda p: chance(lambda reds: sum(reds) == 1, _tries(p)) == mixed, map(percent, range(50)))
