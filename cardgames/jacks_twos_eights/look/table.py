"""Jacks, Twos and Eights at the table: its match, and its positions in a link."""

from collections.abc import Callable, Mapping
from typing import Any

from cardgames.engine.game import Game
from cardgames.engine.options import GameOption, read_value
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
    first_players, first_opponent = 2, "saver"

    def position_parts(self, game: Game) -> Mapping[str, Callable[[str], Any]]:
        return {"turn": read_value, "top": str, "suit": str, "penalty": read_value, "stock": str}


CUSTOMS = JacksTwosEightsCustoms()
