"""The kinds of card that are worth asking about: each suit, those that answer a penalty, and wild ones."""

from functools import lru_cache

from cardgames.engine.cards import DECK, RANKS, Hand, Rank, Suit
from cardgames.jacks_twos_eights.fast.bits import of_kind
from cardgames.jacks_twos_eights.rules import JacksTwosEights, JacksTwosEightsState


@lru_cache(maxsize=16)
def kinds_in(game: JacksTwosEights) -> dict[str, Hand]:
    """By the usual rules: clubs, diamonds, hearts, spades, twos and jacks."""
    kinds = [*map(of_kind, Suit), _answering(game), tuple(filter(game.names_suit, DECK))]
    return {name_of(cards): cards for cards in kinds if cards}


def needed_by(state: JacksTwosEightsState) -> Hand:
    """What matters most in the hand of the player to move: an answer to the penalty, or the suit."""
    return _answering(state.game) if state.penalty else of_kind(state.suit)


def name_of(cards: Hand) -> str:
    """'hearts', 'twos', 'threes or jacks'."""
    for suit in Suit:
        if cards == of_kind(suit):
            return f"{suit.word}s"
    whole = [rank for rank in ranks_of(cards) if set(of_kind(rank)) <= set(cards)]
    odd_ones = [card.label for card in cards if card.rank not in whole]
    return " or ".join([*(rank.plural for rank in whole), *odd_ones])


def ranks_of(cards: Hand) -> list[Rank]:
    return [rank for rank in RANKS if any(card.rank is rank for card in cards)]


def _answering(game: JacksTwosEights) -> Hand:
    return tuple(filter(game.penalty_for, DECK))
