"""Second routes for lesson 1's practice."""

from itertools import product

from tests.lessons.second_route.listing import chance, itself, marked, the_one
from tests.lessons.second_route.reading import numbers_in


def two_spinners():
    return 60 * chance(lambda spins: sum(spins) == 5, product(range(1, 4), range(1, 5)))


def a_green_pen(green, black, red):
    return chance(lambda pen: pen == "g", "g" * green + "b" * black + "r" * red)


def paper_cup(table, more):
    drops = dict(zip(table[0][1:], table[1][1:], strict=True))
    on_its_side = chance(lambda way: way == "On its side", drops)
    return on_its_side, more * chance(lambda way: way == "Upright", drops)


def the_difference(sides, gap, goes):
    scores = {spins: max(spins) - min(spins) for spins in product(range(1, 5), range(1, sides + 1))}
    blanks = [score for spins, score in scores.items() if spins not in [(1, 1), (1, 4), (3, 1)]]
    zeros = goes * chance(lambda score: score == 0, scores.values())
    return *blanks, chance(lambda score: score == gap, scores.values()), zeros


def two_coins():
    return chance(lambda coins: len(set(coins)) == 2, product("HT", repeat=2))


def whose_estimate(ada, bo, cy):
    return chance(itself, marked(ada, 10) + marked(bo, 40) + marked(cy, 150))


def the_better_stall(few, many):
    red, blue = chance(itself, marked(few, 10)), chance(itself, marked(many, 25))
    assert red > blue
    return red, blue


def size_of_the_fan(ask):
    good, share = numbers_in(ask)
    return the_one(lambda bad: chance(itself, marked(good, good + bad)) == share, range(50))


def is_the_die_fair(ask):
    _, few, _, many = numbers_in(ask)
    return [rolls * chance(lambda face: face == 6, range(1, 7)) for rolls in (few, many)]


def add_some_beads(white, black, goal):
    return the_one(lambda more: chance(itself, [True] * (white + more) + [False] * black) == goal, range(99))
