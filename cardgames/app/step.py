"""The Step through page."""  # TRANSITION

import streamlit as st

from cardgames.app import board
from cardgames.old_maid import OldMaid
from cardgames.table.playing import Playing
from cardgames.table.seated_game import SeatedGame
from cardgames.table.stepping import Stepping


def page() -> None:
    visit, latest = board.follow_address(Stepping), board.current(st.session_state.get("latest", Stepping))
    if isinstance(latest, Playing):
        if not (visit and board.address()):
            board.begin(Stepping, latest.to_step_through(0))
        elif latest.is_playing(visit.seated):  # The browser's Back may lead to another seat's eyes.
            board.begin(Stepping, latest.to_step_through(visit.seated.step))
    elif not latest and not board.address():
        board.begin(Stepping, SeatedGame(OldMaid().deal(), ("random",) * 4, face_up=True))
    if board.current(Stepping):
        st.session_state["latest"] = Stepping
        board.show(Stepping)
    else:
        board.report_problem()
        st.page_link(st.session_state["pages"][""], label="Start a new game")
