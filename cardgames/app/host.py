"""Shows any screen in Streamlit. A click reruns one fragment, and the address keeps up."""

import streamlit as st

from cardgames.app.server import app_urls
from cardgames.display.package_files import text_of
from cardgames.display.screen import Query, Screen


def show(kind: type[Screen], path: str) -> None:
    """Each browser tab has one screen of each kind, which lasts from page to page."""
    state = st.session_state
    if kind.__name__ not in state:
        state[kind.__name__] = kind()
    screen: Screen = state[kind.__name__]
    screen.path, screen.projector = path, state["projector"]
    screen.ip_address, screen.app_urls = st.context.ip_address or "", app_urls(st.context.url or "")
    if url := st.context.url:
        screen.url_of = lambda to: url.rstrip("/").removesuffix(f"/{path}") + to
    screen.open(_address(), returning=state.get("path") != path)
    state["path"] = path
    if screen.stands_alone:
        st.html("<style>.st-key-top { display: none; }</style>")
    _draw(screen)


def _address() -> Query:
    return {key: st.query_params.get_all(key) for key in st.query_params if key != "projector"}


@st.fragment
def _draw(screen: Screen) -> None:
    def received() -> None:
        screen.receive(st.session_state[key].get("batch") or {})

    key = f"screen {type(screen).__name__}"
    update = screen.update() | {"dark": st.context.theme.type == "dark"}
    if screen.link is None and (wanted := screen.address()) != _address():
        st.query_params.from_dict(wanted | ({"projector": ["1"]} if screen.projector else {}))
    mount = st.components.v2.component("cardgames_screen", js=text_of("app/assets/host.js"))
    mount(data=update, key=key, on_batch_change=received)
