"""Second routes for lesson 2's practice."""

from cardgames.engine.cards import DECK, Suit
from tests.lessons.second_route.listing import HUNDREDTHS, chance, crowd, crowds, first, percent, the_one
from tests.lessons.second_route.reading import numbers_in


def tea_and_coffee():
    return chance(any, the_one(lambda people: people[True, True] == 8, crowds(50, 28, 21)))


def bus_or_bike(bus, bike):
    return chance(lambda way: way != "other", {"bus": bus, "bike": bike, "other": 1 - bus - bike})


def read_the_rings(swim, both, run, neither):
    people = crowd(both, swim, run, neither)
    return chance(all, people), chance(lambda one: not first(one), people)


def sets_of_numbers(top):
    numbers = range(1, top + 1)
    both = [number for number in numbers if number % 2 == 0 and number % 3 == 0]
    return chance(lambda number: number % 2 == 0 or number % 3 == 0, numbers), *both


def two_languages(pupils, french, spanish, neither):
    school = the_one(lambda one: one[False, False] == neither, crowds(pupils, french, spanish))
    return *school.values(), chance(lambda one: one == (True, False), school)


def red_or_low(highest):
    low = [str(number) for number in range(2, highest + 1)]
    return chance(lambda card: card.suit in (Suit.HEARTS, Suit.DIAMONDS) or card.label[:-1] in low, DECK)


def rings_of_chances(a, b, either):
    hundred = the_one(lambda one: chance(any, one) == either, crowds(100, int(100 * a), int(100 * b)))
    return list(map(percent, hundred.values()))


def the_missing_chances(red, blue, times):
    return times * the_one(lambda x: sum([red, blue, x, times * x]) == 1, HUNDREDTHS)


def museum_and_zoo(ask):
    tourists, twice, more, neither = numbers_in(ask)
    groups = (crowd(x, twice * x, x + more, neither) for x in range(tourists))
    return chance(first, the_one(lambda group: sum(group.values()) == tourists, groups))


def least_and_most(guests, cake, fruit):
    possible = [chance(all, party) for party in crowds(guests, cake, fruit)]
    return max(possible), min(possible)
