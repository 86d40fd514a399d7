"""The Rules page: each game on one illustrated page."""

import streamlit as st

from cardgames.app import room
from cardgames.display.cards import tag
from cardgames.display.rulebook import RULEBOOKS, rulebook_html
from cardgames.engine import checks
from cardgames.engine.game import GAMES
from cardgames.table import links


def page() -> None:
    def chosen() -> None:
        st.query_params["game"] = st.session_state["rulebook"]

    name = st.session_state.get("rulebook", next(iter(RULEBOOKS)))
    try:
        name = checks.one_of("game", st.query_params.get("game", name).lower(), RULEBOOKS)
    except ValueError as mistake:
        room.alert(f"This link cannot be opened. {mistake}")
    st.session_state["rulebook"] = name
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(tag("h1", RULEBOOKS[name].title, style="margin:0;font-size:2rem;white-space:nowrap"))
        st.segmented_control(
            "Game",
            RULEBOOKS,
            format_func=lambda one: RULEBOOKS[one].title,
            required=True,
            label_visibility="collapsed",
            key="rulebook",
            on_change=chosen,
        )
        if not room.projector() and st.button("Play it", type="primary"):
            room.go(links.link(GAMES[name]().deal(), play=True))
    room.show_html(rulebook_html(RULEBOOKS[name]), "rulebook", key="rules")
