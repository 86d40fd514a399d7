"""Puts a visit on the page, and keeps it and the browser's address the same."""

from collections.abc import Callable
from functools import cache
from time import sleep
from typing import TypeVar
from urllib.parse import parse_qs

import streamlit as st

from cardgames.app import answers, files, room
from cardgames.app.visit import Visit
from cardgames.display import table
from cardgames.display.cards import stylesheet
from cardgames.table import links
from cardgames.table.sitting import Sitting

AnyVisit = TypeVar("AnyVisit", bound=Visit)


def current(kind: type[AnyVisit]) -> AnyVisit | None:
    visit: AnyVisit | None = st.session_state.get(kind.__name__)
    return visit


def begin(kind: type[AnyVisit], sitting: Sitting) -> AnyVisit:
    """A new visit. It counts as being at the present address until it writes its own."""
    st.session_state[kind.__name__] = visit = kind(sitting, address=address())
    st.session_state["visits"] = st.session_state.get("visits", 0) + 1
    return visit


def address() -> links.Query:
    return {key: st.query_params.get_all(key) for key in st.query_params if key != "projector"}


def follow_address(kind: type[AnyVisit]) -> AnyVisit | None:
    """The address has the last word, so a refresh, the Back button and a restarted server all work."""
    visit, query = current(kind), address()
    if not links.is_about_a_game(query) or (visit and query == visit.address):
        return visit
    try:
        with st.spinner("Dealing…"):
            return begin(kind, links.read(query, kind.stepping))
    except ValueError as mistake:
        st.session_state["problem"] = f"This link cannot be opened. {mistake}"
    return visit or _remembered(kind)


def show(kind: type[Visit]) -> None:
    """The board, and under it, saving and opening."""
    _board(kind)
    if not room.projector():
        opener(kind, saving=current(kind))


def opener(kind: type[Visit], saving: Visit | None = None) -> None:
    key = f"file {st.session_state.setdefault('files opened', 0)}"

    def opened() -> None:
        st.session_state["files opened"] += 1  # A new key empties the box.
        try:
            if file := st.session_state[key]:
                sitting, stepping = files.opened(file.getvalue(), kind.stepping)
                if stepping == kind.stepping:
                    begin(kind, sitting)
                    st.session_state["opened"] = True
                else:
                    st.session_state["file link"] = links.path(sitting, stepping)
        except ValueError as mistake:
            st.session_state["file problem"] = f"This file cannot be opened. {mistake}"

    with st.container(horizontal=True, vertical_alignment="bottom", key="files"):
        if saving:
            # The file shows every hand, so it is made only when it is asked for.
            save: Callable[[], str] = lambda: files.save(saving.sitting, saving.stepping)  # noqa: E731
            name = f"{saving.sitting.game.name}.json"
            st.download_button("Save this game", save, name, "application/json", on_click="ignore")
        st.file_uploader("Open a saved game", key=key, on_change=opened)
    if link := st.session_state.pop("file link", ""):
        st.session_state.pop("latest", None)  # The file takes the place of the game that was on show.
        room.go(link)


def report_problem(key: str = "problem") -> None:
    with st.container(key=key):  # It is always there, so that what follows keeps its place and focus.
        if problem := st.session_state.pop(key, ""):
            room.alert(problem)


def mount(screen: table.Table, key: str) -> None:
    """Draw HTML whose buttons work as the table's do. `clicked(key)` tells which one was pressed."""

    def note_click() -> None:
        st.session_state[f"{key} click"] = st.session_state[key].get("click")

    css, js = _code()
    st.components.v2.component("cardgames_board", css=css, js=js)(
        data={**screen, "visit": st.session_state.get("visits")},
        key=key,
        on_click_change=note_click,
        on_more_change=lambda: None,
    )


def clicked(key: str) -> dict[str, object]:
    return st.session_state.pop(f"{key} click", None) or {}


@st.fragment
def _board(kind: type[Visit]) -> None:
    visit = current(kind)
    assert visit
    visit.projector = room.projector()
    answer = answers.answer(visit, clicked("board"), st.session_state.pop("answers", []))
    if answer.problem:
        st.session_state["problem"] = answer.problem
    if visit.address != address():
        st.query_params.from_dict(visit.address | ({"projector": ["1"]} if visit.projector else {}))
    report_problem()
    mount(answer.screen, "board")
    report_problem("file problem")  # Here, so that the next click clears it.
    if leaving := visit.leaving:
        visit.leaving = ""
        room.go(leaving)
    else:
        sleep(0.05)  # The table is sent by another thread, and often drawn on this computer: they go first.
        st.session_state["answers"] = answers.think_ahead(answer)


def _remembered(kind: type[AnyVisit]) -> AnyVisit | None:
    """A bad link pasted over a game starts a new session. The tab remembers the address before it."""
    ask = st.components.v2.component("cardgames_memory", js=room.asset("memory.js"))
    if query := ask(key="memory", on_address_change=lambda: None).get("address"):
        try:
            return begin(kind, links.read(parse_qs(query, keep_blank_values=True), kind.stepping))
        except ValueError:
            pass
    return None


@cache
def _code() -> tuple[str, str]:
    return table.CSS + stylesheet("reasoning") + room.asset("board.css"), table.JS + room.asset("board.js")
