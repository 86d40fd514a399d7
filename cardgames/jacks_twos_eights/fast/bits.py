"""A set of cards as one 64-bit number, a bit for each card, so that NumPy can handle thousands at once."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardgames.engine.cards import DECK, Card, Hand, Rank, Suit

Sets = NDArray[np.uint64]  # Always named in full: in a browser, NumPy's own integer has only 32 bits.
Numbers = NDArray[Any]

WIDTH = 64
NO_CARD = WIDTH - 1  # A card's number is its place in the deck. This one marks the end of a stock.
BIT = np.array([1 << number if number < len(DECK) else 0 for number in range(WIDTH)], np.uint64)


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << card.order for card in cards)


def cards_in(cards: int) -> Hand:
    return tuple(card for card in DECK if cards >> card.order & 1)


@cache
def of_kind(kind: Rank | Suit) -> Hand:
    """The cards of a rank, or of a suit. A jack goes on anything, so it counts with no suit."""
    if isinstance(kind, Rank):
        return tuple(card for card in DECK if card.rank is kind)
    return tuple(card for card in DECK if card.suit is kind and card.rank is not Rank.JACK)


ALL = np.uint64(bits(DECK))
SUITS = np.array([bits(of_kind(suit)) for suit in Suit], np.uint64)


def marked(cards: int | np.uint64) -> Numbers:
    """For each card of the deck, whether it is in the set."""
    is_in: Numbers = BIT[: len(DECK)] & np.uint64(cards) != 0
    return is_in


def any_one(sets: Sets, rng: np.random.Generator) -> Numbers:
    """From each set, the number of one card, each as likely as the next. No set may be empty."""
    skip = (rng.random(len(sets)) * np.bitwise_count(sets)).astype(np.uint8)
    sets = sets & (sets - (skip > 0))  # This takes away the lowest card.
    further = (skip > 1).nonzero()[0]  # Few sets need more, so the others are left out of the loop.
    rest, skip = sets[further], skip[further]
    for skipped in range(1, skip.max(initial=0)):
        rest &= rest - (skip > skipped)
    sets[further] = rest
    below_the_lowest: Numbers = np.bitwise_count(~sets & (sets - 1))
    return below_the_lowest.astype(np.intp)


def shuffle(sets: Sets, rng: np.random.Generator) -> Numbers:
    """Each set as a row of card numbers in random order, filled up with NO_CARD."""
    absent = np.unpackbits((~sets).astype("<u8").view(np.uint8), bitorder="little").reshape(-1, WIDTH)
    # Each card gets a random ticket that ends in its own number. Absent cards get the highest there is.
    tickets = rng.integers(0, 2**64, (len(sets), WIDTH // 2), np.uint64).view(np.uint32)
    tickets <<= 6
    tickets |= np.arange(WIDTH, dtype=np.uint32)
    tickets |= absent * np.uint32(2**32 - 1)
    tickets.sort()
    return tickets.astype(np.uint8) & NO_CARD
