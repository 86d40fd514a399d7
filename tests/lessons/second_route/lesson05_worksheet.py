"""Second routes for lesson 5's worksheet."""

from collections import Counter
from fractions import Fraction
from itertools import cycle, islice, product

from tests.lessons.second_route import lesson05_questions
from tests.lessons.second_route.listing import itself, mean, waits

LENGTHS = waits(1 / 2)


def twenty_endgames(games):
    return [games * LENGTHS[draws] for draws in range(1, 6)]


def fill_in_the_tree():
    ends = Counter(min((*draws, "seven").index("seven"), 4) for draws in product(["seven", "maid"], repeat=4))
    return [Fraction(ends[misses], ends.total()) for misses in range(5)] + list(islice(cycle("AB"), 4))


def share_that_a_wins():
    return lesson05_questions.who_wins(2)


def eight_terms():
    return mean(lambda draws: draws if draws <= 8 else 0, LENGTHS), mean(itself, LENGTHS)


def free_throws(hit):
    return waits(hit)[3]


def the_seven_is_due():
    return lesson05_questions.is_it_due(2, 4)
