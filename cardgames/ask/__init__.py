"""Ask any question about cards, dice, coins, a bag or whole games, and see it counted.

hand = cards(7)
chance(hand.count(Rank.JACK) >= 3)
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cardgames.ask.answers import chance, distribution
from cardgames.ask.trials import bag, cards, coins, dice

if TYPE_CHECKING:
    from cardgames.ask.whole_games import games

__all__ = ["bag", "cards", "chance", "coins", "dice", "distribution", "games"]


def __getattr__(name: str) -> Any:
    """Whole games need NumPy, so they load on first use."""
    if name == "games":
        return import_module("cardgames.ask.whole_games").games
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
