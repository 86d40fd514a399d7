"""Second routes for lesson 3's practice."""

from fractions import Fraction
from itertools import combinations, permutations, product

from tests.lessons.second_route.listing import chance, happens, itself, marked, mean, the_one
from tests.lessons.second_route.reading import numbers_in


def _lists(*choices):
    return list(product(*map(range, choices)))


def _games(teams):
    return len(list(combinations(range(teams), 2)))


def lunch_at_random():
    return chance(lambda lunch: lunch[0] != "S" or lunch[1] == "Y", product("SPC", "ABMY"))


def not_delayed(late):
    return chance(lambda delayed: not delayed, happens(late))


def three_digits(a, b, c):
    made = [int("".join(order)) for order in permutations(f"{a}{b}{c}")]
    return chance(lambda number: number % 2 == 0, made), *made


def team_kit(shirts, shorts, socks):
    return len(_lists(shirts, shorts, socks))


def an_even_product(sides):
    results = {(one, other): one * other for one, other in product(range(1, 4), range(1, sides + 1))}
    blanks = [result for spins, result in results.items() if spins not in [(1, 1), (2, 3)]]
    return *blanks, chance(lambda result: result % 2 == 0, results.values())


def a_bike_lock(top):
    different = [len(set(code)) for code in _lists(top, top, top, top)]
    return len(different), different.count(4), chance(lambda digits: digits < 4, different)


def handshakes(people):
    return _games(people)


def at_least_one_red(red, black):
    return chance(any, combinations(marked(red, red + black), 2)), _games(red + black)


def how_many_sauces(ask):
    breads, fillings, sandwiches = numbers_in(ask)
    return the_one(lambda sauces: len(_lists(breads, fillings, sauces)) == sandwiches, range(12))


def goals_in_a_game(table):
    _, (_, *printed) = table
    games = {goals: Fraction(share) for goals, share in enumerate(printed)}
    return chance(lambda goals: goals > 0, games), mean(itself, games)


def a_lucky_digit(ask):
    lowest, highest, digit = numbers_in(ask)
    return chance(lambda number: str(digit) in str(number), range(lowest, highest + 1))


def size_of_the_league(ask):
    (games,) = numbers_in(ask)
    return the_one(lambda teams: _games(teams) == games, range(30))
