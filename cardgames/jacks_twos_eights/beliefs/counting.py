"""Exact beliefs, by listing every layout of the hands. That works while few cards are hidden."""

from collections import defaultdict
from collections.abc import Callable, Container
from itertools import combinations
from math import comb

from cardgames.engine.cards import Hand
from cardgames.engine.moves import Move
from cardgames.jacks_twos_eights.fast.bits import bits, cards_in

MOST_LAYOUTS = 5_000
LEAST = 1e-200  # Rounding must not rule out a layout, however many clues speak against it.

Layout = tuple[int, ...]  # each seat's hand, as bits


class TooMany(Exception):
    """There are too many layouts to list."""


class Layouts:
    """Bayes' rule: each layout is weighed by the chance that it gives to all that was seen.

    A player is taken to pick evenly among the cards that fit. An `ignored` move shifts its cards, but
    its being chosen tells nothing.
    """

    def __init__(self, players: int, ignored: Container[int] = ()) -> None:
        self.move, self.ignored = 0, ignored
        self.weights: dict[Layout, float] = {(0,) * players: 1.0}
        self.hidden = 0  # the cards in the hands and in the stock
        self.underneath = 0  # those just shuffled in, which come after the rest of the stock

    def shuffled_in(self, cards: int) -> None:
        self.underneath = cards

    def took(self, seat: int, count: int, cards: Hand | None, unlikely: int = 0, chance: float = 1) -> None:
        weights: dict[Layout, float] = defaultdict(float)
        for layout, weight in self.weights.items():
            stock, certain = self.hidden ^ sum(layout), 0
            if self.underneath:  # A pile is shuffled in only when the whole of the old stock is needed.
                stock, certain = self.underneath, stock
            more = count - certain.bit_count()
            if cards is not None:
                ways = [bits(cards)] if bits(cards) & ~stock == certain else []
            elif len(self.weights) * comb(stock.bit_count(), more) > MOST_LAYOUTS:
                raise TooMany
            else:
                ways = [certain | bits(some) for some in combinations(cards_in(stock), more)]
            for taken in ways:
                weights[_changed(layout, seat, taken)] += weight * (
                    self._heeded(chance) if taken & unlikely else 1
                )
        self.hidden, self.underneath = self.hidden | self.underneath, 0
        self._keep(weights)

    def laid_none(self, seat: int, allowed: int, chance: float) -> None:
        self._weigh(seat, lambda hand: self._heeded(chance) if hand & allowed else 1)

    def laid(self, seat: int, move: Move, allowed: int) -> None:
        cards = bits(move.cards)
        self._weigh(
            seat, lambda hand: hand & cards == cards and self._heeded(1 / (hand & allowed).bit_count())
        )
        self.weights = {_changed(layout, seat, cards): weight for layout, weight in self.weights.items()}
        self.hidden ^= cards

    def holds(self, seat: int, hand: Hand) -> None:
        self._weigh(seat, bits(hand).__eq__)

    def _heeded(self, chance: float) -> float:
        return 1 if self.move in self.ignored else chance

    def _weigh(self, seat: int, chance: Callable[[int], float]) -> None:
        self._keep({layout: weight * chance(layout[seat]) for layout, weight in self.weights.items()})

    def _keep(self, weights: dict[Layout, float]) -> None:
        total = sum(weights.values())
        self.weights = {layout: max(weight / total, LEAST) for layout, weight in weights.items() if weight}


def _changed(layout: Layout, seat: int, cards: int) -> Layout:
    """Those cards come into the hand, or leave it."""
    return (*layout[:seat], layout[seat] ^ cards, *layout[seat + 1 :])
