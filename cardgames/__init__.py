"""Rules and probability, taught through Old Maid and Jacks, Twos and Eights."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cardgames.engine.cards import Card, Rank, Suit
from cardgames.engine.events import Event
from cardgames.engine.game import Game, State, View
from cardgames.engine.moves import IllegalMove, Move
from cardgames.engine.options import option
from cardgames.engine.playing import play
from cardgames.engine.record import dumps, loads

# isort: off
# Games are offered in the order in which they are defined.
from cardgames.old_maid import OldMaid
from cardgames.jacks_twos_eights import JacksTwosEights, Match

# isort: on

if TYPE_CHECKING:
    from cardgames.analysis.beliefs import beliefs
    from cardgames.analysis.exact import exact
    from cardgames.analysis.review import review
    from cardgames.analysis.simulate import simulate

__all__ = [
    "Card",
    "Event",
    "Game",
    "IllegalMove",
    "JacksTwosEights",
    "Match",
    "Move",
    "OldMaid",
    "Rank",
    "State",
    "Suit",
    "View",
    "beliefs",
    "dumps",
    "exact",
    "loads",
    "option",
    "play",
    "review",
    "simulate",
]


def __getattr__(name: str) -> Any:
    """The tools that need NumPy load when they are first used, so that `import cardgames` is instant."""
    if name in __all__:
        return getattr(import_module(f"cardgames.analysis.{name}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
