"""Plotly charts side by side, which change in place, follow the theme and tell which bar was clicked.

st.plotly_chart is rebuilt at each change, so it flickers, and once it reports clicks it traps a swipe.
"""

import json
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

import plotly.graph_objects as go
import streamlit as st
from streamlit.components.v1 import declare_component

from cardgames.app import room
from cardgames.display import charts


def show(figures: Sequence[go.Figure], key: str, *, say: str = "", tick: int | None = None) -> None:
    """`say` is for screen readers. Each new `tick` runs the page again once the charts are drawn."""

    def note() -> None:
        st.session_state[f"{key} event"] = st.session_state[key].get("event")

    library = declare_component("plotly", path=str(files("plotly") / "package_data"))  # Served, not fetched.
    data = {
        "library": f"component/{library.name}/plotly.min.js",
        "figures": [json.loads(figure.to_json()) for figure in figures],
        "config": charts.CONFIG,
        "say": say,
        "tick": tick,
    }
    css, js = room.asset("plots.css"), room.asset("plots.js")
    mount = st.components.v2.component("cardgames_plots", css=css, js=js, isolate_styles=False)
    mount(data=data, key=key, on_event_change=note)


def event(key: str) -> dict[str, Any]:
    """{"bar": its place} after a click. After a tick, {"still": whether reduced motion is asked for}."""
    return st.session_state.pop(f"{key} event", None) or {}
