"""The Play page."""  # TRANSITION

import streamlit as st

from cardgames.app import board, lobby
from cardgames.table.playing import Playing


def page() -> None:
    visit = board.follow_address(Playing)
    opened_a_file = st.session_state.pop("opened", False)
    if visit and (board.address() or st.session_state["arrived"] or opened_a_file):
        st.session_state["latest"] = Playing
        board.show(Playing)
    else:
        lobby.lobby(Playing)
