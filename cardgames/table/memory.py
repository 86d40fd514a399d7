"""The games that a browser's tab remembers, so that they outlast a reload on any page.

A screen with `MEMORY_SCRIPT` hears of them in `meet`. assets/memory.js is the browser's side.
"""

from dataclasses import replace
from typing import Any, NamedTuple

from cardgames.display.screen import Drawing
from cardgames.table import links
from cardgames.table.panels import SOON
from cardgames.table.seated_game import SeatedGame

MEMORY_SCRIPT = "table/assets/memory.js"


class Memory(NamedTuple):
    played: SeatedGame | None
    stepped: SeatedGame | None  # only if it was on show after that one
    returning: bool  # The visitor came from another page of the app, and did not load this one.

    @property
    def latest(self) -> SeatedGame | None:
        return self.stepped or self.played


def keeping(seated: SeatedGame, stepping: bool) -> dict[str, Any]:
    """The `data` of a drawing, by which the tab remembers its game."""
    path = links.path(seated, stepping)
    return {"keep": {"stepped": path} if stepping else {"played": path, "stepped": ""}}


def provisional(drawing: Drawing) -> Drawing:
    """A drawing that was made before the tab was heard. A tab that remembers a game waits for the next."""
    return replace(drawing, data=drawing.data | {"provisional": True}, poll=SOON)


def recall(sender: dict[str, Any]) -> Memory:
    played = _game(sender.get("played"), stepping=False)
    stepped = _game(sender.get("stepped"), stepping=True)
    return Memory(played, stepped, bool(sender.get("returning")))


def _game(path: object, stepping: bool) -> SeatedGame | None:
    try:
        return links.read(str(path), stepping) if path else None
    except ValueError:  # such as a game of one's own that is no longer loaded
        return None
