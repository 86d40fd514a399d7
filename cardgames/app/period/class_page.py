"""The Class page: one chart, from the class's guess to the exact answer."""

from urllib.parse import urlsplit

import streamlit as st

from cardgames.app.period import wire
from cardgames.app.period.teacher import KEY_COOKIE, TeacherScreen
from cardgames.app.server import shared_urls
from cardgames.notebook.contents import LESSONS


def page() -> None:
    screen = wire.screen_of(TeacherScreen, "teacher")
    for name, key in st.context.cookies.items():
        if name.startswith(KEY_COOKIE):
            screen.keys.setdefault(name.removeprefix(KEY_COOKIE), key)
    here = urlsplit(st.context.url or "")
    elsewhere = here.hostname not in (None, "localhost", "127.0.0.1", "::1")
    screen.urls = [f"{here.scheme}://{here.netloc}"] if elsewhere else shared_urls()
    if lesson := st.query_params.get("lesson"):
        if lesson in [str(one.number) for one in LESSONS]:
            screen.lesson, screen.code = int(lesson), ""
        else:
            screen.problem = f"This link names no lesson. They run from 1 to {len(LESSONS)}."
    wire.show(screen, seconds=0.75)
