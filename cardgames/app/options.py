"""Widgets for every variant and house rule, each with a line that explains it."""

from typing import Any

import streamlit as st

from cardgames.engine.game import Game
from cardgames.engine.words import LETTERS
from cardgames.old_maid import OldMaid
from cardgames.screens.offers import allows

DECKS = {12: "Usual: 49 cards", 13: "Joker deck: 53 cards"} | {
    ranks: f"Small: {4 * ranks + 1} cards" for ranks in range(11, 0, -1)
}
# An option, its label and its line. Switching one on gives the option the value at the end.
SWITCHES: dict[str, list[tuple[str, str, str, object]]] = {
    "old-maid": [
        ("maids", "Two maids", "The queen of spades stays in too. Everyone left with a maid loses.", 2),
        ("color_pairs", "Color pairs", "A pair needs one rank and one color: two red or two black.", True),
        ("reverse", "Reverse", "Whoever is left with the maid wins.", True),
    ],
    "jacks-twos-eights": [
        (
            "multi_card",
            "Sets and runs",
            "Lay several cards of one rank, or three or more in a row of one suit.",
            True,
        ),
        (
            "win_on_eight",
            "No win on an eight",
            "Whoever lays an eight as their last card picks one up.",
            False,
        ),
        ("twos", "Twos travel on", "An answered two sends the penalty to the next player, not back.", "on"),
        ("answer_last_two", "A last two wins at once", "It cannot be answered, and nobody picks up.", False),
        ("draw_by_choice", "Draw by choice", "You may draw a card although you could lay one.", True),
    ],
}


def rules(kind: type[Game], players: int, key: str, start: Game | None = None) -> dict[str, Any]:
    """The options that differ from the plain game. The widgets open on those of `start`.

    They offer only what the game allows for these players, and with the choices above them.
    """
    key, usual, chosen = f"{key} {kind.name}", kind().options, dict[str, Any]()
    before = start.options if isinstance(start, kind) else usual
    for option, label, line, value in SWITCHES[kind.name]:
        if switch(label, line, f"{key} {option}", before[option] == value):
            chosen[option] = value
    if kind is OldMaid:
        chosen["tells"] = _tells(key, before["tells"])
        decks = [ranks for ranks in DECKS if allows(kind, players=players, ranks=ranks, **chosen)]
        deck = decks.index(before["ranks"]) if before["ranks"] in decks else 0
        chosen["ranks"] = st.selectbox("Deck", decks, deck, DECKS.__getitem__, key=f"{key} ranks")
        two_maids = "The second maid adds one card, and has no place in the joker deck."
        joker = two_maids if "maids" in chosen else "In the joker deck, the joker is the maid."
        st.caption(f"A small deck can be worked out by hand. {joker}")
    first = st.selectbox(
        "Who starts", LETTERS[:players], before["first"] % players, key=f"{key} first {players}"
    )
    chosen["first"] = LETTERS.index(first)
    st.caption("The deal stays the same. Only the first turn moves.")
    return {option: value for option, value in chosen.items() if value != usual[option]}


def switch(label: str, line: str, key: str, on: bool = False) -> bool:
    with st.container(gap=None):
        chosen = st.toggle(label, on, key=key)
        st.caption(line)
    return chosen


def _tells(key: str, before: tuple[float, float] | None) -> tuple[float, ...] | None:
    line = "After a draw that makes no pair, both players may flinch for all to see."
    if not switch("Tells", line, f"{key} tells", bool(before)):
        return None
    percents = [
        st.slider(
            f"Chance of a flinch at {card}", 0, 100, round(100 * chance), format="%d%%", key=f"{key} {card}"
        )
        for card, chance in zip(["the maid", "another card"], before or (0.6, 0.1), strict=True)
    ]
    return tuple(percent / 100 for percent in percents)
