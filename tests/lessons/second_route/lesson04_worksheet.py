"""Second routes for lesson 4's worksheet."""

from collections import Counter
from itertools import chain

from tests.lessons.second_route.listing import chance, itself, marked, mean, second
from tests.lessons.second_route.reading import numbers_in


def out_of_what(table):
    draws = Counter()
    for stage, maids, other_cards, _ in table[1:]:
        draws[stage, True], draws[stage, False] = int(maids), int(other_cards)

    def two_left(draw):
        return "2 left" in draw

    return chance(second, draws), chance(second, draws, two_left), chance(two_left, draws, second)


def average_or_pool(ask):
    counts = numbers_in(ask)[1:]
    games = [marked(maids, draws) for maids, draws in zip(counts[::2], counts[1::2], strict=True)]
    return mean(itself, [chance(itself, game) for game in games]), chance(itself, chain(*games))
