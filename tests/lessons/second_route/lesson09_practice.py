"""Second routes for lesson 9's practice sheet."""

from fractions import Fraction

from tests.lessons.second_route.listing import chance, first, happens, paths, percent, second, two_steps
from tests.lessons.second_route.reading import numbers_in

PERCENTS = [percent(whole) for whole in range(101)]


def two_ovens(ask):
    return chance(second, two_steps(*numbers_in(ask)))


def where_to_hide(shed, tree, car):
    return next(hedge for hedge in PERCENTS if shed + tree + car + hedge == 1)


def first_or_last(left, right):
    picks = {"first": left, "last": right, "another": 1 - left - right}
    return chance(lambda both: both[0] == both[1], paths(["first", "last"], picks))


def wind_and_ferry(windy, if_windy, if_calm):
    days = two_steps(windy, if_windy, if_calm)
    weather = chance(first, days), chance(lambda day: not day[0], days)
    ferry = [chance(path.__eq__, days, given=lambda day, path=path: day[0] == path[0]) for path in days]
    return *weather, *ferry, chance(lambda day: not day[1], days)


def average_of_rates(day, by_day, by_night):
    return chance(second, two_steps(day, by_day, by_night))


def where_to_serve(wide, table):
    serves = [chance(second, two_steps(wide, *map(Fraction, row[1:3]))) for row in table[1:]]
    assert serves[1] > serves[0], "The key says that the middle is best."
    return serves


def a_secret_die(ask):
    asked, *_, yes = numbers_in(ask)
    forced = chance(lambda roll: roll <= 2, range(1, 7))
    truly = next(share for share in PERCENTS if asked * chance(second, two_steps(forced, 1, share)) == yes)
    people = two_steps(forced, 1, truly)
    return asked * forced, asked * (1 - forced), *(asked * share for share in people.values()), truly


def the_missing_case(ask):
    home, at_home, overall = numbers_in(ask)
    return next(away for away in PERCENTS if chance(second, two_steps(home, at_home, away)) == overall)


def guard_the_gates(north, south):
    """The best p for the dog, by search, when the fox takes the safer gate."""

    def caught(p):
        gates = paths(happens(p), happens(north)), paths(happens(1 - p), happens(south))
        return min(chance(all, gate) for gate in gates)

    return max({Fraction(top, bottom) for bottom in range(2, 16) for top in range(bottom)}, key=caught)
