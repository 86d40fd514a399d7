from itertools import permutations, product

from tests.lessons.second_route.listing import chance, marked


def big_total():
    return chance(lambda dice: sum(dice) >= 9, product(range(1, 7), repeat=2))


def two_heads():
    return chance(lambda coins: coins.count("H") == 2, product("HT", repeat=3))


def both_red():
    return chance(all, permutations(marked(4, among=6), 2), given=any)
