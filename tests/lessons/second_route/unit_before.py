from itertools import permutations, product

from tests.lessons.second_route.listing import chance, happens, itself, marked, paths
from tests.lessons.second_route.reading import numbers_in


def fraction_of_a_fraction(ask):
    return chance(all, paths(*map(happens, numbers_in(ask))))


def sum_of_fractions(ask):
    return sum(numbers_in(ask))


def percent_of_an_amount(ask):
    share, amount = numbers_in(ask)
    return sum([share] * amount)


def one_bead(ask):
    green, white = numbers_in(ask)
    return chance(itself, [True] * green + [False] * white)


def thumbtack(ask):
    drops, up, more = numbers_in(ask)
    return sum(marked(up, among=drops) * (more // drops))


def cats_and_dogs(ask):
    pupils, cat, dog, both = numbers_in(ask)
    owners = {*range(cat), *range(cat - both, cat - both + dog)}
    return chance(lambda pupil: pupil not in owners, range(pupils))


def another_outfit(ask):
    return chance(lambda outfit: outfit != (0, 0, 0), product(*map(range, numbers_in(ask))))


def late_walkers(table):
    late = {way: int(count) for way, count, _ in table[1:]}
    return chance(lambda way: way == "Walked", late)


def two_pens(ask):
    black, red = numbers_in(ask)
    return chance(all, permutations(marked(black, among=black + red), 2))


def one_hit_in_two(hit):
    return chance(lambda darts: sum(darts) == 1, paths(happens(hit), happens(hit)))
