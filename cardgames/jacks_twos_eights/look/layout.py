"""Setting up a position of Jacks, Twos and Eights."""

from cardgames.engine.cards import Suit
from cardgames.engine.options import GameOption
from cardgames.table.draft import Layout

SUITS = {"": "The top card's"} | {suit.value: suit.name.capitalize() for suit in Suit}
PENALTIES = {0: "None"} | {2 * twos: f"Pick up {2 * twos}" for twos in range(1, len(Suit) + 1)}

LAYOUT = Layout(
    "The other cards are shuffled, and make the stock.",
    {"top": "Top card"},
    (GameOption("", "Suit in force", "", SUITS, "suit"), GameOption(0, "Penalty", "", PENALTIES, "penalty")),
)
