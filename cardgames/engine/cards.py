"""Cards: suits, ranks, the deck, and reading cards as people type them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from enum import IntEnum, StrEnum
from itertools import filterfalse
from operator import attrgetter
from typing import cast

from cardgames.engine.words import quoted


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"["CDHS".index(self)]

    @property
    def word(self) -> str:
        """One card of this suit in a sentence: 'heart'."""
        return self.name.lower().removesuffix("s")

    @property
    def red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


class Rank(IntEnum):
    ACE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, JOKER = range(1, 15)

    def __str__(self) -> str:
        return str(self.value) if 2 <= self <= 10 else self.name if self is Rank.JOKER else self.name[0]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def plural(self) -> str:
        return "sixes" if self is Rank.SIX else self.word + "s"

    @property
    def with_article(self) -> str:
        return ("an " if self in (Rank.ACE, Rank.EIGHT) else "a ") + self.word


class Card(str):
    """A card is its own notation, so `"QC" in hand` works. `Card("♥7")` reads one as people type it."""

    rank: Rank
    suit: Suit
    order: int  # Cards sort by rank, ace first, then by suit.

    def __new__(cls, text: str) -> "Card":
        try:
            return _BY_SPELLING.get(text) or _BY_SPELLING[plain(text).strip()]
        except (KeyError, TypeError):
            raise ValueError(f"{quoted(text)} is not a card. Write cards like 7H, 10S or QC.") from None

    @property
    def label(self) -> str:
        """The card in a sentence: '7♥'."""
        return "the joker" if self is JOKER else f"{self.rank}{self.suit.symbol}"

    def __repr__(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return Card, (str(self),)

    def __lt__(self, other: str) -> bool:
        return self.order < Card(other).order

    def __gt__(self, other: str) -> bool:
        return self.order > Card(other).order

    def __le__(self, other: str) -> bool:
        return not self > other

    def __ge__(self, other: str) -> bool:
        return not self < other


Hand = tuple[Card, ...]


def _print_card(rank: Rank, suit: Suit | None) -> Card:
    card = str.__new__(Card, f"{rank}{suit or ''}")
    card.rank, card.suit = rank, cast(Suit, suit)  # Only the joker has none.
    card.order = 4 * (rank - 1) + "CDHS".index(suit or "C")
    return card


RANKS = tuple(rank for rank in Rank if rank is not Rank.JOKER)
DECK = tuple(_print_card(rank, suit) for rank in RANKS for suit in Suit)  # DECK[card.order] is card
JOKER = _print_card(Rank.JOKER, None)

_BY_SPELLING = {"JOKER": JOKER} | {
    spelling: card
    for card in DECK
    for rank in (str(card.rank), str(card.rank).replace("10", "T"))
    for spelling in (rank + card.suit, card.suit + rank)
}
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", "\ufe0e\ufe0f\ufeff\u200b")  # and invisible marks
_ORDER = attrgetter("order")


def plain(text: str) -> str:
    """Typed text in capitals, with letters for suit symbols."""
    return unicodedata.normalize("NFKC", text).translate(_SYMBOLS).upper()


def read_suit(text: str) -> Suit:
    for suit in Suit:
        if isinstance(text, str) and plain(text).strip() in (suit, suit.name, suit.word.upper()):
            return suit
    raise ValueError(f"{quoted(text)} is not a suit. The suits are C, D, H and S.")


def read_cards(cards: str | Iterable[str]) -> Hand:
    """Cards from a text such as '7H 2S', or from a list."""
    if isinstance(cards, str):
        cards = re.findall(r"[^\s,]+", cards)
    if not isinstance(cards, Iterable):
        raise ValueError(f"{quoted(cards)} is not a list of cards. Write one like '7H 2S'.")
    return tuple(map(Card, cards))


def unnamed(deck: Hand, named: Iterable[Card]) -> Hand:
    """The rest of the deck, once it is clear that the named cards could all come from it."""
    times = Counter(named)
    for card in times:
        if card not in deck:
            raise ValueError(f"{card} is not in this game's deck, which is {' '.join(deck)}.")
        if times[card] > 1:
            raise ValueError(f"{card} is named {times[card]} times, but the deck has only one.")
    return tuple(card for card in deck if card not in times)


def in_order(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=_ORDER))


def without(hand: Hand, cards: Iterable[Card]) -> Hand:
    return tuple(filterfalse(set(cards).__contains__, hand))
