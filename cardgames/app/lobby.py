"""The start of the Play page: a game in one click, or a table set up as one likes."""

from dataclasses import replace
from typing import Any

import streamlit as st

from cardgames.app import board, options, room
from cardgames.app.visit import Visit
from cardgames.display.cards import card, tag, with_art
from cardgames.display.middle import fan
from cardgames.display.table import Table
from cardgames.engine.game import Game
from cardgames.engine.words import LETTERS
from cardgames.jacks_twos_eights import JacksTwosEights, Match
from cardgames.old_maid import OldMaid
from cardgames.screens.offers import table_sizes
from cardgames.table import links
from cardgames.table.sitting import (
    LONGEST_FORFEIT,
    LONGEST_NAME,
    LONGEST_TIMER,
    PERSON,
    TITLES,
    Sitting,
    twins,
)

GAMES: dict[type[Game], tuple[str, str]] = {  # the cards on its door, and its aim
    OldMaid: ("7D 7S QC", "Take a card, lay your pairs, and do not be left with her."),
    JacksTwosEights: ("8C 2D JH", "Follow the suit or the rank. Be first to empty your hand."),
}
USUAL_PLAYERS = 4


def lobby(playing: type[Visit]) -> None:
    chosen, dealt = board.clicked("doors").get("action"), ""
    with st.container(key="lobby"):
        board.report_problem()
        board.mount(_doors(st.session_state.get("players", USUAL_PLAYERS)), "doors")
        if (visit := board.current(playing)) and st.button("Back to the game in progress"):
            dealt = links.path(visit.sitting, stepping=False)
        with st.container(horizontal=True, vertical_alignment="bottom", horizontal_alignment="center"):
            sizes = sorted({size for kind in GAMES for size in table_sizes(kind)})
            players = st.segmented_control(
                "Players", sizes, default=USUAL_PLAYERS, required=True, key="players"
            )
            watch = st.segmented_control(
                "Who plays", ["Me against bots", "Watch the bots"], default="Me against bots", required=True
            )
        with st.expander("More options"):
            tabs = st.tabs([kind.title for kind in GAMES])
            for tab, kind in zip(tabs, GAMES, strict=True):
                with tab:
                    dealt = _table_for(kind, players, watch == "Watch the bots", chosen == kind.name) or dealt
        board.report_problem("file problem")
        board.opener(playing)
    if dealt:
        room.go(dealt)


def _closed(kind: type[Game], players: int) -> str:
    """Why a game is closed to a table of this size, if it is."""
    sizes = table_sizes(kind)
    return "" if players in sizes else f"For {sizes[0]} to {sizes[-1]} players"


def _doors(players: int) -> Table:
    doors = []
    for kind, (hand, aim) in GAMES.items():
        cards = fan([(card(one, maid=one == "QC"), {}) for one in hand.split()], "cg-open")
        inside = tag("span", cards, aria_hidden="true") + tag("b", kind.title) + tag("span", aim)
        closed = _closed(kind, players)
        inside += tag("span", closed or "Play", class_="cg-go")
        doors.append(tag("button", inside, data_action=kind.name, disabled=bool(closed)))
    html = tag("h1", "Pick a game", class_="cg-welcome") + tag("div", "".join(doors), class_="cg-doors")
    return Table(html=with_art(html), step=st.session_state.get("deals", 0), say="", status="")


def _table_for(kind: type[Game], players: int, watch: bool, chosen: bool) -> str:
    """The options of one game, which its door uses too. Gives the link to the game, once it is dealt."""
    left, right = st.columns(2, gap="large")
    seated, closed = min(players, table_sizes(kind)[-1]), _closed(kind, players)
    with left:
        seats, names = zip(*(_seat(kind, seat, watch) for seat in range(seated)), strict=True)
        if twins(names):
            st.caption("Seats that share a name will show their letters too.")
        for bot in dict.fromkeys(seat for seat in seats if seat != PERSON):
            st.caption(f"**{bot.capitalize()}:** {kind().bot(bot).about}")
        agreed = _agreements(kind)
    with right:
        rules = options.rules(kind, seated, "play")
        seed = st.number_input("Deal number", 0, 10**9, None, placeholder="Any", key=f"{kind.name} seed")
        st.caption("The same number always gives the same cards.")
    pressed = st.button(
        closed or f"Deal {kind.title}", type="primary", width="stretch", disabled=bool(closed)
    )
    if (pressed or chosen) and not closed:
        st.session_state["deals"] = st.session_state.get("deals", 0) + 1
        game, to = kind(players, **rules), agreed.pop("to", None)
        sitting = Sitting(game.deal(seed), seats, names, **agreed)
        if to and isinstance(game, JacksTwosEights):
            sitting = replace(sitting, match=Match(game, to))
        stepping = not (sitting.people or sitting.match)
        return links.path(replace(sitting, face_up=stepping), stepping)
    return ""


def _seat(kind: type[Game], seat: int, watch: bool) -> tuple[str, str]:
    letter, key = LETTERS[seat], f"{kind.name} {seat}"
    with st.container(horizontal=True):
        who = st.selectbox(
            f"Seat {letter}",
            [PERSON, *kind.bots],
            int(seat > 0 or watch),
            format_func=lambda name: "A person" if name == PERSON else f"Bot: {name}",
            key=f"{key} who {watch and not seat}",
        )
        name = st.text_input(
            f"Name of {letter}", max_chars=LONGEST_NAME, placeholder=letter, key=f"{key} name"
        )
    return who, name.strip() or letter


def _agreements(kind: type[Game]) -> dict[str, Any]:
    agreed: dict[str, Any] = {}
    if kind is OldMaid:
        if options.switch("Timed turns", "When a person's time runs out, a random card is taken.", "timed"):
            agreed["timer"] = st.number_input("Seconds for a draw", 1, LONGEST_TIMER, 5)
        title = st.selectbox("Title", TITLES)
        st.caption("The same game under a neutral name, or its German, Japanese or Norwegian one.")
        agreed["title"] = "" if title == kind.title else title
    elif options.switch("Play a match", "Cards left in a hand count against it, round after round.", "match"):
        agreed["to"] = st.number_input("Points that lose the match", 1, 1000, 101)
    agreed["forfeit"] = st.text_input("Forfeit", max_chars=LONGEST_FORFEIT, key=f"{kind.name} forfeit")
    st.caption("What the loser must do, such as sing a song. The end screen hands it out.")
    return agreed
