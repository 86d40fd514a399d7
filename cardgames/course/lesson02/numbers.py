"""What lesson 2's text files need from the engine, and the answers to its coding tasks."""

from collections.abc import Iterable
from math import lcm

from cardgames.display.html import tag
from cardgames.engine.cards import DECK, RANKS, Card, Hand, Rank, Suit, read_cards, without
from cardgames.jacks_twos_eights.usual import fits, points

ROOM_TO_DRAW = tag("div", class_="room")


def deck_of(ranks: int) -> Hand:
    """The jacks, and the ranks nearest to six. So the smallest has fives, sixes, sevens and jacks."""
    nearest = sorted(set(RANKS) - {Rank.JACK}, key=lambda rank: (abs(rank - 6), rank))
    kept = [Rank.JACK, *nearest][:ranks]
    return tuple(card for card in DECK if card.rank in kept)


def hand_of(cards: str | Iterable[str]) -> list[Card]:
    return list(read_cards(cards))


def fitting_on_a_jack(deck: Hand = DECK) -> list[Card]:
    """The jack of clubs is on top, and spades are named."""
    jack = Card("JC")
    return [card for card in without(deck, [jack]) if fits(card, jack, Suit.SPADES)]


def points_of(hand: Iterable[Card]) -> list[int]:
    return [points(card) for card in hand]


def falling_fractions(top: int, bottom: int, steps: int) -> list[str]:
    """33/51, 32/50 and so on, not reduced."""
    return [f"{top - step}/{bottom - step}" for step in range(steps)]


def count_fits(hand: Iterable[Card], top: Card) -> int:
    return sum(fits(card, top, top.suit) for card in hand)


def days_with_both(swim: int, piano: int, days: int) -> int:
    return days // lcm(swim, piano)


def days_with_either(swim: int, piano: int, days: int) -> int:
    return days // swim + days // piano - days_with_both(swim, piano, days)
