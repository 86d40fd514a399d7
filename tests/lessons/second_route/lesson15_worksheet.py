"""Second routes for lesson 15's worksheet."""

from itertools import count

from tests.lessons.second_route import lesson15_questions
from tests.lessons.second_route.listing import chance, mean, successes
from tests.lessons.second_route.reading import numbers_in
from tests.lessons.second_route.swings import of_mean, of_total


def short_and_long():
    return 2 / 3, chance(lambda won: won > 9 - won, successes(9, 2 / 3))


def a_match_of_three(ask):
    win, *_ = numbers_in(ask)
    return lesson15_questions.best_of_three(win)


def skill_against_luck(edge, spread, table):
    lengths = [int(rounds) for rounds in table[0][2:]]
    skill = [mean(lambda good: 2 * edge * good, successes(rounds, 1 / 2)) for rounds in lengths]
    luck = [of_total(rounds, spread) for rounds in lengths]
    caught_up = next(rounds for rounds in count(1) if edge * rounds > of_total(rounds, spread) - 1e-9)
    return *skill, *luck, caught_up


def luck_per_round(spread, table):
    return [of_mean(int(rounds), spread) for rounds in table[0][2:]]
