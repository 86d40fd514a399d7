"""What each card does, found by asking the game. So arrays follow a subclass's rules at full speed."""

from collections import defaultdict
from functools import lru_cache
from numbers import Integral
from typing import Any

import numpy as np

from cardgames.engine.cards import DECK, Card, Suit
from cardgames.engine.game import Game
from cardgames.engine.known_rules import KnownRules
from cardgames.jacks_twos_eights.fast.bits import Numbers, Sets, bits, cards_in
from cardgames.jacks_twos_eights.rules import JacksTwosEights

SUIT_ORDER = tuple(Suit)
# How often each method is asked about every card, to find one that rolls a die or keeps count
TIMES_ASKED = {"fits": 4, "names_suit": 100, "skips": 100, "penalty_for": 100, "reverses": 100, "points": 100}
MOST_PENALTY = 500  # for one card, so that the whole deck's fits an array of 16 bits


def showing(top: Card, suit: Suit) -> int:
    """One number for a top card and the suit in force."""
    return top.order * len(SUIT_ORDER) + SUIT_ORDER.index(suit)


PLAINLY = np.array([showing(card, card.suit) for card in DECK])  # when no suit is named


@lru_cache(maxsize=256)
def _is_steady(game: Game, method: str) -> bool:
    """Whether a method is one of those, and gives the same answers to the same cards."""
    if method not in TIMES_ASKED:
        return False
    first = _answers(game, method)
    if method == "penalty_for" and not all(map(_is_a_penalty, first)):
        return False
    return all(_answers(game, method) == first for _ in range(TIMES_ASKED[method] - 1))


def _is_a_penalty(cards: object) -> bool:
    return not cards or (isinstance(cards, Integral) and 0 < int(cards) <= MOST_PENALTY)


def _answers(game: Any, method: str) -> list[Any]:
    ask = getattr(game, method)
    if method == "fits":
        return [bits(card for card in DECK if ask(card, top, suit)) for top in DECK for suit in SUIT_ORDER]
    return [ask(card) or 0 for card in DECK]


KNOWS = KnownRules(
    "The odds hold for",
    JacksTwosEights,
    (
        "twos",
        "answer_last_two",
        "win_on_eight",
        "multi_card",
        "draw_by_choice",
        "first",
        "hand_size",
        "reverse_on",
    ),
    reads=_is_steady,
)


class Effects:
    """Each array runs by a card's number."""

    def __init__(self, game: JacksTwosEights) -> None:
        KNOWS.check(game)
        self.fits = np.array(_answers(game, "fits"), np.uint64)  # This one runs by `showing`.
        self.wild = cards_in(int(np.bitwise_and.reduce(self.fits)))  # They fit on any card.
        self.names_suit = np.array(_answers(game, "names_suit"), bool)
        self.reverses = np.array(_answers(game, "reverses"), bool)
        self.can_reverse = bool(self.reverses.any())
        self.penalties = np.array(_answers(game, "penalty_for"), np.int16)
        self.attacks = self.penalties > 0
        self.skips = np.array(_answers(game, "skips"), bool) & ~self.attacks  # A penalty comes first.
        self.answers = bits(card for card in DECK if self.penalties[card.order])
        self._worth: dict[float, list[Card]] = defaultdict(list)
        for card, points in zip(DECK, _answers(game, "points"), strict=True):
            self._worth[points].append(card)

    def fitting(self, top: Card, suit: Suit) -> int:
        return int(self.fits[showing(top, suit)])

    def points_of(self, hands: Sets) -> Numbers:
        total = np.zeros(len(hands), np.result_type(np.int32, np.array(list(self._worth))))
        for points, cards in self._worth.items():
            total += np.bitwise_count(hands & np.uint64(bits(cards))) * total.dtype.type(points)
        return total


effects_of = lru_cache(maxsize=64)(Effects)
