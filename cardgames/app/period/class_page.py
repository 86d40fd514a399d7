"""The Class page: one chart, from the class's guess to the exact answer."""

from urllib.parse import urlsplit

import streamlit as st

from cardgames.app.period import wire
from cardgames.app.period.teacher import TeacherScreen
from cardgames.app.server import shared_urls

THIS_COMPUTER = (None, "localhost", "127.0.0.1", "::1")


def page() -> None:
    screen = wire.screen_of(TeacherScreen, "teacher")
    screen.urls = app_urls(st.context.url or "", shared_urls(), st.get_option("server.baseUrlPath"))
    wire.show(screen, seconds=0.75)


def app_urls(page_url: str, shared: list[str], base_path: str) -> list[str]:
    """Where pupils find the app: where the teacher did, unless that was on this computer."""
    if urlsplit(page_url).hostname in THIS_COMPUTER:
        return [f"{url}/{base_path.strip('/')}".rstrip("/") for url in shared]
    return [page_url.rstrip("/").removesuffix("/class")]
