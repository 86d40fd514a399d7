"""Second routes for lesson 13's practice."""

from itertools import permutations, product

from tests.lessons.second_route.listing import (
    HUNDREDTHS,
    chance,
    crowds,
    first,
    happens,
    marked,
    paths,
    second,
    the_one,
)
from tests.lessons.second_route.reading import numbers_in


def _two_from(hits, among):
    return permutations(marked(hits, among), 2)


def two_counters():
    return chance(lambda two: first(two) == second(two), _two_from(5, 8))


def coin_and_spinner(sides):
    return chance(lambda go: go == ("H", 3), product("HT", range(1, sides + 1)))


def what_is_left(ask):
    chocolates, toffees = numbers_in(ask)
    return chance(second, _two_from(toffees, chocolates), given=first)


def bus_and_train(bus, train):
    days = paths(happens(bus), happens(train))
    trains = list(happens(train).values())
    return happens(bus)[False], *trains, *trains, chance(lambda late: sum(late) == 1, days)


def two_yogurts(peach, pots):
    taken = list(_two_from(peach, pots))
    after_lemon = chance(second, taken, given=lambda two: not first(two))
    forks = chance(first, taken), chance(second, taken, given=first), after_lemon
    branches = [branch for fork in forks for branch in happens(fork).values()]
    return *branches, chance(lambda two: sum(two) == 1, taken)


def two_picture_cards(pictures, pile):
    return chance(all, product(marked(pictures, pile), repeat=2)), chance(all, _two_from(pictures, pile))


def choir_and_drama(ask):
    pupils, choir, drama, both = numbers_in(ask)
    school = the_one(lambda one: one[True, True] == both, crowds(pupils, choir, drama))
    assert chance(second, school, given=first) == chance(second, school)
    return *school.values(), chance(first, school), chance(second, school), chance(all, school)


def seeds_in_a_greenhouse(inside, outside, grew_inside, grew):
    indoors, outdoors = marked(int(grew_inside), inside), marked(int(grew - grew_inside), outside)
    seeds = [(True, seed) for seed in indoors] + [(False, seed) for seed in outdoors]
    failed = indoors.count(False), outdoors.count(False)
    shares = chance(second, seeds), chance(second, seeds, given=first)
    assert len(set(shares)) == 2
    return failed[0], sum(outdoors), failed[1], len(outdoors), sum(failed), *shares


def find_the_slip(names, girls):
    return chance(all, _two_from(girls, names))


def second_lights(ask):
    green, both = numbers_in(ask)
    other = the_one(lambda p: chance(all, paths(happens(green), happens(p))) == both, HUNDREDTHS)
    return happens(other)[False]


def third_key(keys):
    return chance(lambda tried: tried[2], permutations(marked(1, keys), 3))


def how_many_marbles(ask):
    green, both = numbers_in(ask)
    return the_one(lambda marbles: chance(all, _two_from(green, marbles)) == both, range(green, 20))
