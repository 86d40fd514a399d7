"""Which setups can be offered. The game itself is asked, so that no page copies its limits."""

from typing import Any

from cardgames.engine.game import Game
from cardgames.engine.words import LETTERS


def allows(kind: type[Game], **options: Any) -> bool:
    try:
        kind(**options)
    except ValueError:
        return False
    return True


def table_sizes(kind: type[Game]) -> list[int]:
    return [players for players in range(1, len(LETTERS) + 1) if allows(kind, players=players)]
