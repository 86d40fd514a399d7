"""Puts a screen on the page, and keeps it up to date. All of the period's Streamlit is here."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

import streamlit as st

from cardgames.app import room
from cardgames.app.period.screen import Fields, Screen
from cardgames.classroom.limits import Limits
from cardgames.classroom.store import Store, usual_file
from cardgames.display import table

STORE, LIMITS = Store(usual_file()), Limits()

AnyScreen = TypeVar("AnyScreen", bound=Screen)


def screen_of(kind: Callable[..., AnyScreen], name: str) -> AnyScreen:
    if name not in st.session_state:
        st.session_state[name] = kind(STORE, LIMITS, address=st.context.ip_address or "")
    screen: AnyScreen = st.session_state[name]
    return screen


def show(screen: Screen, seconds: float) -> None:
    """The address names the room, so a refresh and a restarted server both lead back to it."""
    link = _link()
    if link != _link_to(screen) and (link or not st.session_state["arrived"]):
        screen.link = link
    st.fragment(_draw, run_every=seconds)(screen)


def _draw(screen: Screen) -> None:
    def received() -> None:
        screen.receive(st.session_state[key].get("messages") or [])

    key = f"period {type(screen).__name__}"
    data = screen.update() | {"done": screen.done, "dark": room.dark()}
    if screen.link is None and _link() != _link_to(screen):
        st.query_params.from_dict(({"projector": "1"} if room.projector() else {}) | _link_to(screen))
    css, js = _code()
    st.components.v2.component("cardgames_period", css=css, js=js)(
        data=data, key=key, on_messages_change=received
    )


def _link() -> Fields:
    return {name: st.query_params[name] for name in ("room", "lesson") if st.query_params.get(name)}


def _link_to(screen: Screen) -> Fields:
    return {"room": screen.code} if screen.code else {}


@cache
def _code() -> tuple[str, str]:
    sheets = room.asset("period.css") + room.asset("period-charts.css")
    scripts = (room.asset(f"period{part}.js") for part in ("-morph", "-secrets", "-typing", ""))
    return table.CSS + sheets, table.JS + "".join(scripts)
