"""Shows any screen in Streamlit. A click reruns one fragment, and the address keeps up."""

import streamlit as st

from cardgames.app.server import app_urls, is_private
from cardgames.classroom import teachers_link
from cardgames.display.package_files import text_of
from cardgames.display.screen import Query, Screen


def show(kind: type[Screen], path: str) -> None:
    """Each browser tab has one screen of each kind, which lasts from page to page."""
    state = st.session_state
    if kind.__name__ not in state:
        state[kind.__name__] = kind()
    screen: Screen = state[kind.__name__]
    screen.path, screen.projector = path, state["projector"]
    url = st.context.url or ""
    screen.ip_address, screen.app_urls = st.context.ip_address or "", app_urls(url)
    screen.teachers_digest = "" if is_private(url) else teachers_link.digest(teachers_link.word())
    if url:
        screen.url_of = lambda to: url.rstrip("/").removesuffix(f"/{path}") + to
    screen.open(_address(), returning=state.get("path") != path)
    state["arriving"] = state.get("path", path) != path and not _address()
    state["path"] = path
    if screen.stands_alone:
        st.html("<style>.st-key-header { display: none; }</style>")
    _draw(screen)


def _address() -> Query:
    return {key: st.query_params.get_all(key) for key in st.query_params if key != "projector"}


@st.fragment
def _draw(screen: Screen) -> None:
    def received() -> None:
        if key in st.session_state:  # A batch may come after its page was left.
            screen.receive(st.session_state[key].get("batch") or {})

    key = f"screen {type(screen).__name__}"
    # After a click in the bar, the browser may still have the last page's path. A query written now would
    # enter the history under that path, and Back would deal a new game from it. So the browser asks again.
    arriving = st.session_state.pop("arriving", False)
    update = {"answers": {}, "trouble": "", "poll": 0} if arriving else screen.update()
    update["dark"] = st.context.theme.type == "dark"
    if not arriving and screen.link is None and (wanted := screen.address()) != _address():
        st.query_params.from_dict(wanted | ({"projector": ["1"]} if screen.projector else {}))
    mount = st.components.v2.component("cardgames_screen", js=text_of("app/assets/host.js"))
    mount(data=update, key=key, on_batch_change=received)
