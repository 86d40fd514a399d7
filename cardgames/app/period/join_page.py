"""The Join page, for pupils' devices."""

import streamlit as st

from cardgames.app.period import wire
from cardgames.app.period.pupil import PupilScreen


def page() -> None:
    st.html("<style>.st-key-top { display: none; }</style>")  # The other pages give the answer away.
    wire.show(wire.screen_of(PupilScreen, "pupil"), seconds=2)
