from itertools import permutations, product

from tests.lessons.second_route.listing import chance, first, happens, mean, paths, second, two_steps
from tests.lessons.second_route.reading import numbers_in


def red_beats_blue(sides):
    spins = product(range(1, 5), range(1, sides + 1))
    return 180 * chance(lambda spin: first(spin) > second(spin), spins)


def free_throws(scores):
    return chance(lambda throws: False in throws, paths(*[happens(scores)] * 3))


def swim_and_climb(ask):
    campers, swim, climb, neither = numbers_in(ask)
    active = range(campers - neither)
    swimmers, climbers = set(active[:swim]), set(active[-climb:])
    return len(swimmers & climbers), chance(lambda camper: camper not in swimmers, climbers)


def relay_order(runners):
    return len(list(permutations(range(runners), 3)))


def two_printers(ask):
    return chance(first, two_steps(*numbers_in(ask)), given=second)


def matching_yogurts(ask):
    peach, cherry, lemon = numbers_in(ask)
    return chance(lambda two: two[0] == two[1], permutations("P" * peach + "C" * cherry + "L" * lemon, 2))


def stall_at_the_fair(ask):
    fee, prize, games = numbers_in(ask)
    return games * mean(lambda coins: fee - prize * (len(set(coins)) == 1), product("HT", repeat=3))


def three_results(tie):
    games = paths(happens(tie), ["win", "win", "lose"])
    return chance(lambda game: first(game) or second(game) == "win", games)


def late_night(ask):
    return chance(second, two_steps(*numbers_in(ask)))
