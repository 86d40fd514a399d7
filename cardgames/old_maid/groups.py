"""The deck, sorted into groups of cards that can pair with each other."""

from functools import lru_cache

from cardgames.engine.cards import Hand
from cardgames.old_maid.rules import OldMaid


@lru_cache(maxsize=64)
def groups_of(game: OldMaid) -> tuple[Hand, ...]:
    """A group is a rank, or with color pairs a rank in one color. The maids come last, each on her own."""
    cards = [card for card in game.deck if card not in game.maid_cards]
    groups = dict.fromkeys(tuple(other for other in cards if game.is_pair(card, other)) for card in cards)
    return (*groups, *((maid,) for maid in game.maid_cards))
