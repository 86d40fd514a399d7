"""Second routes for lesson 16's worksheet."""

from tests.lessons.second_route.listing import chance, successes
from tests.lessons.second_route.reading import numbers_in, states
from tests.lessons.second_route.swings import of_mean


def agree_on_a_line(ask, table):
    games, level, _ = numbers_in(ask)
    equal = successes(games, 1 / 2)
    tails = {least: chance(least.__le__, equal) for least in numbers_in(" ".join(map(str, table[0][1:])))}
    return *tails.values(), min(least for least, tail in tails.items() if tail < level)


def two_scouts(rounds1, lead1, rounds2, lead2):
    def row(rounds, lead):
        margin = 2 * of_mean(rounds, 30)
        return margin, lambda interval: states(interval, [lead - margin, lead + margin])

    return *row(rounds1, lead1), *row(rounds2, lead2)
