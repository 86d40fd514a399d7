"""Second routes for lesson 16's questions."""

from itertools import count, product

from tests.lessons.second_route.listing import chance, successes
from tests.lessons.second_route.reading import numbers_in
from tests.lessons.second_route.swings import of_mean, of_share, tries_for


def by_luck_alone(games):
    return chance(lambda match: match.count("L") <= 2, product("WL", repeat=games))


def draw_the_line(games, level):
    equal = successes(games, 1 / 2)
    return next(least for least in count() if chance(least.__le__, equal) < level)


def a_scouts_interval(ask):
    rounds, lead, spread, _, errors = numbers_in(ask)
    return lead - errors * of_mean(rounds, spread)


def just_guessing(ask):
    cups, right, tries, *_ = numbers_in(ask)
    return chance(lambda hits: hits >= right, successes(tries, 1 / cups))


def a_polls_margin(ask):
    asked, yes, errors = numbers_in(ask)
    return errors * of_share(asked, yes)


def a_sharper_answer(ask):
    weighed, margin, wanted = numbers_in(ask)
    spread = margin / of_mean(weighed, 1)
    return tries_for(wanted, spread)
