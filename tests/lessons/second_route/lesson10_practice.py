"""Second routes for lesson 10's practice."""

from itertools import count, permutations, product

from tests.lessons.second_route.listing import (
    chance,
    first,
    happens,
    itself,
    marked,
    mean,
    second,
    successes,
    the_one,
)
from tests.lessons.second_route.reading import numbers_in


def two_envelopes():
    opened = list(permutations(marked(2, 6), 2))
    return chance(any, opened), mean(sum, opened)


def no_rainy_day(dry):
    return happens(dry)[False]


def faulty_bulbs(faulty, bulbs):
    return mean(itself, successes(bulbs, faulty))


def a_wheel_of_points(zero, top, big):
    wheel = [0] * int(10 * zero) + [big] * int(10 * top)
    wheel += [5] * (10 - len(wheel))
    shares = [mean(lambda spin, points=points: spin * (spin == points), wheel) for points in (0, 5, big)]
    return chance(lambda spin: spin == 5, wheel), *shares, mean(itself, wheel)


def at_least_one_jack(cards, jacks):
    draws = list(permutations(marked(jacks, cards), 2))
    after_a_jack = chance(second, draws, given=first)
    after_another = chance(second, draws, given=lambda two: not first(two))
    seconds = *happens(after_a_jack).values(), *happens(after_another).values()
    return 1 - chance(first, draws), *seconds, chance(any, draws)


def a_sticker_in_each(packs):
    return chance(any, product(marked(1, packs), repeat=packs))


def the_school_fair(prize, goes):
    doubles = [one == other for one, other in product(range(6), repeat=2)]
    return goes * chance(itself, doubles), goes * mean(lambda won: 2 - prize if won else 2, doubles)


def insure_the_phone(breaks, repair, price):
    cost = mean(lambda broken: repair if broken else 0, happens(breaks))
    assert cost < price
    return cost, price - cost


def make_it_fair(winning, cards, cost):
    draws = marked(winning, cards)
    return the_one(lambda prize: mean(lambda won: won * prize - cost, draws) == 0, range(100))


def enough_throws(hit, goal):
    return next(throws for throws in count(1) if chance(itself, successes(throws, hit)) > goal)


def how_many_gold(ask):
    disks, worth, other, expected = numbers_in(ask)
    bags = ([worth] * gold + [other] * (disks - gold) for gold in range(disks))
    return the_one(lambda bag: mean(itself, bag) == expected, bags).count(worth)
