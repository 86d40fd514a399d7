"""Puts a screen on the page, and keeps it up to date. All of the period's Streamlit is here."""

import secrets
from collections.abc import Callable
from functools import cache
from typing import TypeVar

import streamlit as st

from cardgames.app import room
from cardgames.app.period.screen import Screen
from cardgames.classroom.limits import Limits
from cardgames.classroom.store import Store, usual_file
from cardgames.display import table

DEVICE_COOKIE = "cardgames-device"
STORE, LIMITS = Store(usual_file()), Limits()

AnyScreen = TypeVar("AnyScreen", bound=Screen)


def screen_of(kind: Callable[..., AnyScreen], name: str) -> AnyScreen:
    if name not in st.session_state:
        token = st.context.cookies.get(DEVICE_COOKIE) or secrets.token_hex(16)
        st.session_state[name] = kind(STORE, LIMITS, token, st.context.ip_address or "")
    screen: AnyScreen = st.session_state[name]
    return screen


def show(screen: Screen, seconds: float) -> None:
    """The address names the room, so a refresh and a restarted server both lead back to it."""
    asked = st.query_params.get("room", "")
    if asked != screen.code and (asked or not st.session_state["arrived"]):
        screen.problem = ""
        try:
            screen.enter(asked)
        except ValueError as mistake:
            screen.problem = str(mistake)
    st.fragment(_draw, run_every=seconds)(screen)


def _draw(screen: Screen) -> None:
    def received() -> None:
        screen.receive(st.session_state[key].get("messages") or [])

    key = f"period {type(screen).__name__}"
    data = screen.draw()
    data |= {"done": screen.done, "dark": room.dark()}
    data["cookies"] = data.get("cookies", {}) | {DEVICE_COOKIE: screen.token}
    if screen.code != st.query_params.get("room", ""):
        others = {"projector": "1"} if room.projector() else {}
        st.query_params.from_dict(others | ({"room": screen.code} if screen.code else {}))
    css, js = _code()
    st.components.v2.component("cardgames_period", css=css, js=js)(
        data=data, key=key, on_messages_change=received
    )


@cache
def _code() -> tuple[str, str]:
    sheets = room.asset("period.css") + room.asset("period-charts.css")
    return table.CSS + sheets, table.JS + room.asset("period.js")
