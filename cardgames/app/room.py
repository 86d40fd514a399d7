"""What every page may use: projector mode, the theme, alerts, and HTML with cards in it."""

from functools import cache
from html import escape
from pathlib import Path
from urllib.parse import parse_qs

import streamlit as st

from cardgames.display.cards import stylesheet, tag, with_art


def projector() -> bool:
    """Whether the page is before a class: large type, no clutter, answers hidden until revealed."""
    return bool(st.session_state.get("projector"))


def dark() -> bool:
    return st.context.theme.type == "dark"


def alert(message: str) -> None:
    """Unlike st.error, this keeps a visitor's text from being read as Markdown."""
    st.html(tag("div", escape(message), role="alert", class_="cg-alert"))


def show_html(html: str, *sheets: str, key: str) -> None:
    """Trusted HTML with its cards and SVG, which st.html would strip. `sheets` are from display/assets."""
    show = st.components.v2.component("cardgames_html", js=asset("html.js"))
    show(data=f"<style>{stylesheet('cards', *sheets)}</style>{with_art(html)}", key=key)


def go(link: str) -> None:
    """Open a path such as `links.link` gives, in this tab and without losing the visit."""
    path, _, query = link.lstrip("/").partition("?")
    st.switch_page(st.session_state["pages"][path], query_params=parse_qs(query, keep_blank_values=True))


@cache
def asset(name: str) -> str:
    return (Path(__file__).parent / "assets" / name).read_text(encoding="utf-8")
