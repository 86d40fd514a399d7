"""Whole games for two in lesson 9, where A places the maid and B may have a habit. Worked out exactly."""

from collections.abc import Callable
from functools import cache
from math import comb

import cardgames as cg
from cardgames.old_maid.bots import Hider, RandomDrawer

GAME = cg.OldMaid(players=2)
DEALT = len(GAME.deck[::2])  # to A


def chance_taken(fan: int, hider: Hider, drawer: RandomDrawer) -> float:
    """The chance that the drawer takes the maid, from a fan that the hider has arranged."""
    places = zip(hider.hides(GAME, fan, maids=1), drawer.picks(fan), strict=True)
    return sum(there * picked for there, picked in places)


def a_loses(hider: Hider, drawer: RandomDrawer) -> float:
    return _a_loses(lambda fan: chance_taken(fan, hider, drawer))


def a_loses_by_shuffling() -> float:
    return _a_loses(lambda fan: 1 / fan)


def _a_loses(b_takes_her: Callable[[int], float]) -> float:
    """Both hold one card of each of k ranks, and one has the maid too. Work up from k = 0."""
    a_to_draw, b_to_draw = {"A": 1.0, "B": 0.0}, {"A": 1.0, "B": 0.0}  # A's chance to lose, by who has her
    hands = 0.0
    for k in range(GAME.ranks + 1):
        if k:
            # Whoever has her is sure to draw a pair. The other draws a pair, or her, and then roles swap.
            a_takes, b_takes = 1 / (k + 1), b_takes_her(k + 1)
            a_pairs, b_pairs = (1 - a_takes) * b_to_draw["B"], (1 - b_takes) * a_to_draw["A"]
            a_offers = (b_pairs + b_takes * a_pairs) / (1 - a_takes * b_takes)
            a_to_draw, b_to_draw = (
                {"A": b_to_draw["A"], "B": a_pairs + a_takes * a_offers},
                {"A": a_offers, "B": a_to_draw["B"]},
            )
        hands += _hands(GAME.ranks, DEALT - 1, k) * a_to_draw["A"]
        hands += _hands(GAME.ranks, DEALT, k) * a_to_draw["B"]
    return hands / comb(len(GAME.deck), DEALT)


@cache
def _hands(ranks: int, cards: int, odd: int) -> int:
    """The hands of so many cards, from so many ranks, in which `odd` ranks come an odd number of times."""
    if not ranks or cards < 0 or odd < 0:
        return int(cards == odd == 0)
    return sum(comb(4, some) * _hands(ranks - 1, cards - some, odd - some % 2) for some in range(5))
