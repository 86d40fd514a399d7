"""The frame around every page: the bar on top, and projector mode."""

import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from threading import Thread

import streamlit as st
from starlette.middleware import Middleware
from streamlit.navigation.page import StreamlitPage

from cardgames.app import host, older_browsers
from cardgames.app.server import is_private, local_url, stay_private
from cardgames.classroom import teachers_link
from cardgames.display.package_files import text_of
from cardgames.screens.pages import BAR, PAGES, entry_of, pages_under

MIDDLEWARE = [Middleware(older_browsers.welcome)]


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    """As the server starts. Streamlit opens no browser for an app that has middleware."""
    stay_private()
    url = local_url()
    for_the_teacher = url + teachers_link.path(teachers_link.word())
    print(f"The app is at {url} (Ctrl+C stops it).")
    print(f"The teacher's link, for the answer keys: {for_the_teacher}", flush=True)
    if not st.get_option("server.headless"):
        first = url if is_private(url) else for_the_teacher
        Thread(target=webbrowser.open, args=[first], daemon=True).start()  # Some browsers make it wait.
    yield


def main() -> None:
    st.set_page_config(page_icon=text_of("app/assets/icon.svg"), layout="wide")
    pages = {
        path: st.Page(partial(_show, path), title=one.title, url_path=path or None, default=not path)
        for path, one in PAGES.items()
    }
    page = st.navigation(list(pages.values()), position="hidden")
    st.set_page_config(page_title=f"{page.title} · cardgames")
    entry = entry_of(page.url_path)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="header"):
        with st.container(horizontal=True, gap="xsmall", key="top"):
            for path, label in BAR.items():
                _link(pages[path], label, marked=path == entry)
        with st.container(horizontal=True, gap="xsmall", width="content", key="under"):
            for path, one in pages_under(entry).items():
                _link(pages[path], one.title, marked=path == page.url_path)
        _projector_switch()
    large = text_of("app/assets/projector.css") if st.session_state["projector"] else ""
    st.html(f"<style>{text_of('app/assets/page.css')}{large}</style>")
    _rerun_on_reconnecting()
    page.run()


def _link(page: StreamlitPage, label: str, marked: bool) -> None:
    with st.container(width="content", key=f"here-{page.url_path}" if marked else None):
        st.page_link(page, label=label)


@st.fragment(run_every="1d")
def _rerun_on_reconnecting() -> None:
    """A restart or a long sleep ends the session. Streamlit starts another if the page has a timer."""


def _show(path: str) -> None:
    host.show(PAGES[path].kind(), path)


def _projector_switch() -> None:
    """The switch lasts from page to page, and the address keeps it through a refresh."""

    def switched() -> None:
        st.query_params.pop("projector", None)

    if st.query_params.get("projector") in ("1", "true"):
        st.session_state["projector"] = True
    if st.toggle("Projector", key="projector", on_change=switched) and "projector" not in st.query_params:
        st.query_params["projector"] = "1"
