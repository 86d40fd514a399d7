"""Second routes for lesson 11's questions."""

from bisect import bisect
from math import sqrt
from statistics import NormalDist

import pytest

from tests.lessons.second_route.decks import fits, others
from tests.lessons.second_route.listing import chance, itself, marked, mean, successes
from tests.lessons.second_route.reading import numbers_in


def plain_last_card(last, highest):
    tops = [card for card in others(last) if 4 <= card.rank <= highest]
    return chance(lambda top: fits(last, top), tops)


def effect_size(ask):
    wins, games, _ = numbers_in(ask)
    return 100 * chance(itself, marked(wins, games)) - mean(itself, successes(100, 1 / 2))


def half_the_colds(ask):
    without, control, with_spray, treated, _ = numbers_in(ask)
    return 100 * (chance(itself, marked(without, control)) - chance(itself, marked(with_spray, treated)))


def new_shoes(ask):
    seconds = numbers_in(ask)
    return mean(itself, seconds[::2]) - mean(itself, seconds[1::2])


def too_early_to_tell(wins):
    by_luck = chance(lambda won: won >= wins, successes(100, 1 / 2))
    return "Too little to tell" if by_luck > 0.025 else "Saving helps"


def _games_to_show(extra_wins):
    """With a power of 80%, by the bell curve."""

    def power(games):
        line = NormalDist(1 / 2, sqrt(1 / 4 / games)).inv_cdf(0.975)
        wins = 1 / 2 + extra_wins / 100
        return 1 - NormalDist(wins, sqrt(wins * (1 - wins) / games)).cdf(line)

    return bisect(range(100_000), 0.8, lo=1, key=power)


def half_the_effect(ask):
    big, _, games, small = numbers_in(ask)
    assert games == pytest.approx(_games_to_show(big), rel=0.05)
    return pytest.approx(_games_to_show(small) / _games_to_show(big), rel=0.02)
