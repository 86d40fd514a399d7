"""Second routes for lesson 16's questions."""

from bisect import bisect_left

from tests.lessons.second_route.lesson15_questions import _luck
from tests.lessons.second_route.listing import deviation, successes
from tests.lessons.second_route.reading import numbers_in


def a_scouts_interval(ask):
    rounds, lead, spread, _, errors = numbers_in(ask)
    return lead - errors * _luck(rounds, spread) / rounds


def a_polls_margin(ask):
    asked, yes, errors = numbers_in(ask)
    return errors * deviation(lambda agree: agree / asked, successes(asked, yes))


def a_sharper_answer(ask):
    weighed, margin, wanted = numbers_in(ask)

    def is_enough(apples):
        shrinks_to = (_luck(apples, 1) / apples) / (_luck(weighed, 1) / weighed)
        return margin * shrinks_to < wanted + 1e-9

    return bisect_left(range(4000), True, lo=1, key=is_enough)
