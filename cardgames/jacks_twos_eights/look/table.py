"""Jacks, Twos and Eights at the table: its match, and its positions in a link."""

from collections.abc import Callable, Mapping
from typing import Any

from cardgames.engine.cards import Suit
from cardgames.engine.game import Game
from cardgames.engine.options import GameOption, read_value
from cardgames.table.customs import FORFEIT, Customs, Layout

MATCH = GameOption(
    0,
    "Play a match",
    "Cards left in a hand count against it, round after round. Whoever reaches the points loses.",
    {0: "One round"} | {to: f"To {to} points" for to in (25, 50, 75, 101, 150, 200, 250, 300, 500, 1000)},
    "to",
)
SUITS = {"": "The top card's"} | {suit.value: suit.name.capitalize() for suit in Suit}
PENALTIES = {0: "None"} | {2 * twos: f"Pick up {2 * twos}" for twos in range(1, len(Suit) + 1)}
MENUS = GameOption("", "Suit in force", "", SUITS, "suit"), GameOption(0, "Penalty", "", PENALTIES, "penalty")


class JacksTwosEightsCustoms(Customs):
    agreements = (MATCH, FORFEIT)
    first_opponent = "saver"
    layout = Layout("The other cards are shuffled, and make the stock.", {"top": "Top card"}, MENUS)

    def position_parts(self, game: Game) -> Mapping[str, Callable[[str], Any]]:
        return {"turn": read_value, "top": str, "suit": str, "penalty": read_value, "stock": str}


CUSTOMS = JacksTwosEightsCustoms()
