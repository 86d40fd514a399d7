"""Jacks, Twos and Eights at the table: its match, its special cards, and its positions in a link."""

from collections.abc import Callable, Mapping
from typing import Any

from cardgames.engine.events import Event
from cardgames.engine.game import Game
from cardgames.engine.options import GameOption, read_value
from cardgames.jacks_twos_eights.events import Laid
from cardgames.jacks_twos_eights.rules import JacksTwosEights
from cardgames.table.customs import FORFEIT, Customs

MATCH = GameOption(
    0,
    "Play a match",
    "Cards left in a hand count against it, round after round. Whoever reaches the points loses.",
    {0: "One round"} | {to: f"To {to} points" for to in (25, 50, 75, 101, 150, 200, 250, 300, 500, 1000)},
    "to",
)


class JacksTwosEightsCustoms(Customs):
    agreements = (MATCH, FORFEIT)
    highlight = "special card"

    def is_highlight(self, game: JacksTwosEights, event: Event) -> bool:
        if not isinstance(event, Laid):
            return False
        card = event.move.cards[-1]
        return game.names_suit(card) or game.skips(card) or game.reverses(card) or game.penalty_for(card) > 0

    def position_parts(self, game: Game) -> Mapping[str, Callable[[str], Any]]:
        return {"turn": read_value, "top": str, "suit": str, "penalty": read_value, "stock": str}


CUSTOMS = JacksTwosEightsCustoms()
