"""What every page may use: projector mode, the theme, alerts, and HTML with cards in it."""

from functools import cache
from html import escape
from pathlib import Path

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
    """Open a path such as `links.link` gives, in this tab, once this page is drawn.

    st.switch_page would first write the new query on the old page, for Back to stumble over.
    """
    if projector():
        link += f"{'&' if '?' in link else '?'}projector=1"
    st.components.v2.component("cardgames_leave", js=asset("leave.js"))(data=f".{link}")


@cache
def asset(name: str) -> str:
    return (Path(__file__).parent / "assets" / name).read_text(encoding="utf-8")
