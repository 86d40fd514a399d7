"""Second routes for lesson 14's worksheet."""

import cardgames as cg
from tests.lessons.second_route.listing import (
    chance,
    deviation,
    first,
    happens,
    itself,
    mean,
    paths,
    successes,
)
from tests.lessons.second_route.reading import numbers_in


def _night():
    """Kim sits in seat A, for ten games."""
    return successes(10, cg.exact(cg.OldMaid()).loses[0])


def a_short_night(ask):
    games, lose = numbers_in(ask)[:2]
    nights = paths(*[happens(lose)] * games)
    orders = [[one for night, one in nights.items() if sum(night) == lost] for lost in range(games + 1)]
    return *map(len, orders), *map(first, orders), *map(sum, orders)


def by_the_formula(ask):
    *_, games, lose, bad = numbers_in(ask)
    night = successes(games, lose)
    return *(night[lost] for lost in range(bad, games + 1)), chance(lambda lost: lost >= bad, night)


def what_is_normal():
    middle, spread = mean(itself, _night()), deviation(itself, _night())
    return middle, spread**2, spread, (7 - middle) / spread


def rare_or_not():
    years = successes(52, chance(lambda lost: lost >= 7, _night()))
    return years[0], chance(lambda bad_nights: bad_nights > 0, years)
