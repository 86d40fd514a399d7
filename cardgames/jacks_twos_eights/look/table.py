"""Jacks, Twos and Eights at the table: its match, its opponents, and its positions in a link."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, cast

from cardgames.engine.cards import Suit
from cardgames.engine.game import Game, State
from cardgames.engine.options import GameOption, read_value
from cardgames.jacks_twos_eights.look import ending
from cardgames.jacks_twos_eights.rules import JacksTwosEightsState
from cardgames.table.customs import FORFEIT, Customs, Layout, Opponent, TurningPoint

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
OPPONENTS = {
    "random": Opponent("carefree", "Lays whatever fits, without a plan."),
    "hoarder": Opponent("saves jacks", "Keeps a jack until nothing else fits."),
    "saver": Opponent("careful", "Saves jacks, and then calls for their longest suit."),
    "expert": Opponent("thinks ahead", "Works out what you may hold, and weighs every move."),
}


class JacksTwosEightsCustoms(Customs):
    agreements = (MATCH, FORFEIT)
    first_opponent = "saver"
    layout = Layout("The other cards are shuffled, and make the stock.", {"top": "Top card"}, MENUS)
    opponents = OPPONENTS
    line_up = ("random", "hoarder", "saver")
    strengths: ClassVar = {"saver": 1, "expert": 2}
    lesson = 10

    def position_parts(self, game: Game) -> Mapping[str, Callable[[str], Any]]:
        return {"turn": read_value, "top": str, "suit": str, "penalty": read_value, "stock": str}

    def turning_point(
        self, states: Sequence[State], seat: int | None, names: Sequence[str]
    ) -> TurningPoint | None:
        return ending.turning_point(cast("Sequence[JacksTwosEightsState]", states), seat, names)


CUSTOMS = JacksTwosEightsCustoms()
