"""Second routes for lesson 14's questions."""

import re

import cardgames as cg
from tests.lessons.second_route.listing import (
    chance,
    deviation,
    happens,
    itself,
    mean,
    paths,
    successes,
)
from tests.lessons.second_route.reading import numbers_in, states


def two_of_three(lose):
    return chance(lambda night: sum(night) == 2, paths(*[happens(lose)] * 3))


def that_bad_or_worse(games, wins, ask):
    """The answer adds the rounded chances that it shows, so each of those is checked too."""
    nights = successes(games, cg.exact(cg.OldMaid()).loses[0])
    shown = {int(lost): told for told, lost in re.findall(r"(\S+%) for (\d+) losses", ask)}
    assert all(states(told, [nights[lost]]) for lost, told in shown.items())
    return sum(numbers_in(shown[lost])[0] for lost in nights if games - lost <= wins)


def spread_of_a_season(ask):
    lose, games = numbers_in(ask)
    return deviation(itself, successes(games, lose))


def free_throws(throws, hit):
    return chance(lambda made: made.count(False) == 1, paths(*[happens(hit)] * throws))


def seeds_that_sprout(ask):
    likelihood, planted, sprouted = numbers_in(ask)
    gardens = successes(planted, likelihood)
    return (mean(itself, gardens) - sprouted) / deviation(itself, gardens)


def once_in_a_while(flood, years):
    return chance(lambda floods: floods > 0, successes(years, flood))
