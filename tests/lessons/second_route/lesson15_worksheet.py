"""Second routes for lesson 15's worksheet."""

from fractions import Fraction
from itertools import count

from tests.lessons.second_route import lesson15_questions
from tests.lessons.second_route.listing import chance, deviation, mean, successes


def _luck(rounds):
    """The standard deviation of a total, if each round swings up or down by 30."""
    return deviation(lambda ups: 30 * ups - 30 * (rounds - ups), successes(rounds, 1 / 2))


def short_and_long():
    return 2 / 3, chance(lambda won: won > 9 - won, successes(9, 2 / 3))


def a_match_of_three():
    return lesson15_questions.best_of_three(Fraction(2, 3))


def skill_against_luck(table):
    lengths = [int(rounds) for rounds in table[0][2:]]
    skill = [mean(lambda good: 6 * good, successes(rounds, 1 / 2)) for rounds in lengths]
    caught_up = next(rounds for rounds in count(1) if 3 * rounds > _luck(rounds) - 1e-9)
    return *skill, *map(_luck, lengths), caught_up
