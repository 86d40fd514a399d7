"""Second routes for lesson 16's worksheet."""

from tests.lessons.second_route.lesson15_worksheet import _luck
from tests.lessons.second_route.reading import states


def two_scouts(rounds1, lead1, rounds2, lead2):
    def row(rounds, lead):
        margin = 2 * _luck(rounds) / rounds
        return margin, lambda interval: states(interval, [lead - margin, lead + margin])

    return *row(rounds1, lead1), *row(rounds2, lead2)
