"""Second routes for lesson 4's practice."""

from itertools import product

from tests.lessons.second_route.listing import (
    HUNDREDTHS,
    chance,
    crowd,
    crowds,
    first,
    second,
    the_one,
    two_steps,
    two_way,
)
from tests.lessons.second_route.reading import numbers_in


def lunch_boxes():
    pupils = crowd(21, 14, 9, 36)
    return chance(second, pupils, given=first), chance(first, pupils, given=second), chance(all, pupils)


def at_the_pool(people, adults, early, both):
    swimmers = the_one(lambda one: one[True, True] == both, crowds(people, adults, early))
    (_, late_adults, _), children, (_, late, _) = two_way(swimmers)
    return late_adults, *children, late, chance(lambda one: one == (False, True), swimmers)


def an_odd_card(top):
    return chance(lambda card: card > 8, range(1, top + 1), given=lambda card: card % 2)


def three_trips(zoo, farm, castle, older_zoo):
    pupils = crowd(zoo, farm + castle, older_zoo, 20 + 29)
    return chance(second, pupils, given=first), chance(first, pupils, given=second)


def tickets_online(ask):
    sold, share, seats, door_standing = numbers_in(ask)
    tickets = the_one(lambda one: one[False, False] == door_standing, crowds(sold, int(share * sold), seats))
    online, door, (_, standing, _) = two_way(tickets)
    return *online, *door, seats, standing, chance(first, tickets, given=second)


def piano_and_guitar(piano, both, guitar, neither):
    return chance(second, crowd(both, piano, guitar, neither), given=lambda one: not first(one))


def turned_around():
    return chance(lambda suit: suit == "H", "CDHS" * 13, given=lambda suit: suit in "DH")


def which_courier(swift, arrow):
    parcels = crowd(swift, 200 - swift, arrow, 50 - arrow)
    shares = [chance(second, parcels, given=first), chance(second, parcels, lambda one: not first(one))]
    assert shares == sorted(shares)
    return shares


def popcorn_and_a_drink(ask):
    popcorn, both = numbers_in(ask)
    return the_one(lambda then: chance(all, two_steps(popcorn, then, 0)) == both, HUNDREDTHS)


def the_shelter(ask):
    kittens, cats, share = numbers_in(ask)
    shelters = (crowd(kittens, cats, puppies, 0) for puppies in range(99))
    return chance(second, the_one(lambda one: chance(first, one, given=second) == share, shelters))


def at_least_one_head(coins):
    tosses = list(product([True, False], repeat=coins))
    return chance(all, tosses, given=first), chance(all, tosses, given=any)
