"""What lesson 13's text files need from the engine, and the answers to its coding tasks."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from cardgames.engine.cards import DECK, Card, Hand, Rank, Suit, without
from cardgames.jacks_twos_eights.rules import JacksTwosEightsState


def unseen_by_a(state: JacksTwosEightsState) -> Hand:
    return without(DECK, [*state.hands[0], state.top])


def both_red(draws: Sequence[tuple[bool, ...]]) -> tuple[int, int]:
    """The draws of two aces in which both are red, and all of them."""
    return sum(map(all, draws)), len(draws)


def king_chances(deck: Sequence[Card]) -> list[Fraction]:
    """P(king), and P(king | heart)."""
    hearts = [card for card in deck if card.suit is Suit.HEARTS]
    return [_share_of_kings(deck), _share_of_kings(hearts)]


def _share_of_kings(cards: Sequence[Card]) -> Fraction:
    return Fraction(sum(card.rank is Rank.KING for card in cards), len(cards))


def socks_match(black: int, white: int, mornings: int) -> float:
    """Exactly, so the mornings do not matter."""
    return (comb(black, 2) + comb(white, 2)) / comb(black + white, 2)


def faces(*shown: int) -> set[int]:
    return set(shown)


def shared(a: set[int], b: set[int]) -> int:
    return len(a & b)


def gap(a: set[int], b: set[int], sides: int) -> float:
    return shared(a, b) / sides - len(a) * len(b) / sides**2
