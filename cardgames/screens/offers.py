"""Which games and setups can be offered. The game itself is asked, so that no page copies its limits."""

from inspect import isabstract
from typing import Any

from cardgames.engine.game import GAMES, Game
from cardgames.engine.words import LETTERS

USUAL_SIZES = range(2, 8)  # for a game that declares none


def games_on_offer() -> dict[str, type[Game]]:
    return {name: kind for name, kind in GAMES.items() if not isabstract(kind)}


def allows(kind: type[Game], **options: Any) -> bool:
    try:
        kind(**options)
    except ValueError:
        return False
    return True


def table_sizes(kind: type[Game]) -> list[int]:
    sizes = kind.declared()["players"].values or sorted({*USUAL_SIZES, kind.players})
    return [players for players in sizes if players <= len(LETTERS) and allows(kind, players=players)]


def nearest_size(kind: type[Game], players: int) -> int:
    return min(table_sizes(kind), key=lambda size: abs(size - players))


def usual_game(game: Game) -> Game:
    """With no option changed, for as many players. For a subclass, its built-in parent."""
    built_in = (kind for kind in games_on_offer().values() if kind.__module__.startswith("cardgames."))
    return next((kind for kind in built_in if isinstance(game, kind)), type(game))(players=game.players)
