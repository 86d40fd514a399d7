"""The Odds lab's page."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from cardgames.app import plots, room
from cardgames.app.odds_lab import choosing, pictures
from cardgames.app.odds_lab.frame import frame_of
from cardgames.app.odds_lab.lab import Lab
from cardgames.app.odds_lab.questions import Bar
from cardgames.app.odds_lab.run import MOST_GAMES
from cardgames.display.cards import tag
from cardgames.engine.words import count

SIZES = (1, 10, 1_000, 100_000)


def page() -> None:
    st.html(f"<style>{room.asset('odds_lab.css')}</style>")
    with st.container(key="lab"):
        with st.container(key="problem"):
            lab = _follow_address()
        chosen = choosing.choose(lab, f"lab {st.session_state['labs opened']}")
        if chosen.topic != lab.topic:
            _open(chosen)
            st.rerun()
        st.session_state["lab"] = lab = chosen
        asked = tag("h1", lab.question.asks) + tag("p", escape(choosing.in_words(lab)))
        st.html(tag("div", asked, class_="cg-question"))
        _experiment()


def _address() -> dict[str, str]:
    return {key: value for key, value in st.query_params.items() if key != "projector"}


def _follow_address() -> Lab:
    """The address has the last word. A bad one leaves the experiment in progress as it is."""
    lab: Lab | None = st.session_state.get("lab")
    if (address := _address()) and not (lab and address == lab.written):
        try:
            return _open(Lab.read(address))
        except ValueError as mistake:
            room.alert(f"This link cannot be opened. {mistake}")
    return _open(lab or Lab.read({})) if not lab or st.session_state["arrived"] else lab


def _open(lab: Lab) -> Lab:
    lab.written = _address()
    st.session_state.update({"lab": lab, "labs opened": st.session_state.get("labs opened", 0) + 1})
    return lab


@st.fragment
def _experiment() -> None:
    lab: Lab = st.session_state["lab"]
    event = plots.event("lab charts")
    clicked = lab.question.bars(lab.setup, lab.result())[event["bar"] :][:1] if "bar" in event else []
    if lab.running and not clicked:
        lab.advance(at_once=bool(event.get("still")))
    hidden = room.projector() and not lab.revealed
    bars, looked_at, followed, figures, answer = frame_of(lab, hidden)

    _buttons(lab)
    st.session_state["lab frames"] = frames = st.session_state.get("lab frames", 0) + 1
    say = "" if lab.running else f"{count(lab.shown, 'game')}. {answer}"
    plots.show(figures, "lab charts", say=say, tick=frames if lab.running else None)
    st.html(tag("p", escape(answer), class_="cg-answer"))
    asked = _choices_below(lab, bars, looked_at, hidden)
    _write_address(lab)
    if chosen := clicked[0] if clicked else asked and looked_at:
        _step_through(lab, chosen)
    if not room.projector():
        _small_print(lab, bars if followed in bars else [*bars, followed])


def _buttons(lab: Lab) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="lab-buttons"):
        for size in SIZES:
            too_many = lab.wanted + size > lab.setup.limit
            label = f"Play {size:,}" if size > 1 else "Play 1 game"
            st.button(label, type="primary", on_click=lab.add, args=(size,), disabled=too_many)
        st.button("Start again", on_click=lab.start_again, disabled=not lab.wanted)
        so_far = f"{lab.shown:,} of {count(lab.wanted, 'game')}" if lab.running else count(lab.shown, "game")
        if lab.wanted + max(SIZES) > lab.setup.limit:
            so_far += tag("small", f" (with these bots, at most {lab.setup.limit:,})")
        st.html(tag("p", so_far, class_="cg-count"), width="content")
        if lab.running:
            st.button("Stop", on_click=lab.stop, key="lab-stop")


def _choices_below(lab: Lab, bars: Sequence[Bar], looked_at: Bar | None, hidden: bool) -> bool:
    """Whether an example was asked for. This is the keyboard's way to a bar."""
    names = {bar.label: bar.name[0].upper() + bar.name[1:] for bar in bars}

    def look() -> None:
        lab.bar = st.session_state["lab bar"]

    def reveal() -> None:
        lab.revealed = not lab.revealed

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="lab-below"):
        if room.projector():
            st.button("Reveal the answer" if hidden else "Hide the answer", on_click=reveal, key="lab reveal")
        st.session_state["lab bar"] = looked_at and looked_at.label
        st.selectbox(
            "Bar to look at",
            names,
            format_func=lambda label: names.get(label, label),
            key="lab bar",
            on_change=look,
            placeholder="No bars yet",
            label_visibility="collapsed",
            width=230 if room.projector() else 190,
        )
        asked = st.button("Step through an example", disabled=not lab.shown)
        if not room.projector():
            run, games, name = lab.run, lab.shown, f"{lab.setup.game.name}-{lab.topic}.csv"
            st.download_button(
                "Download CSV",
                lambda: run.result(games).to_csv(per_game=True),
                name,
                "text/csv",
                on_click="ignore",
                disabled=not games,
                key="lab download",
            )
            st.caption("Or click a bar to see one of its games.", width="content")
    return asked


def _write_address(lab: Lab) -> None:
    if lab.address != _address():
        st.query_params.from_dict(lab.address | ({"projector": "1"} if room.projector() else {}))
    lab.written = lab.address


def _step_through(lab: Lab, bar: Bar) -> None:
    try:
        with st.spinner("Looking for such a game…"):
            link = lab.example(bar)
    except ValueError as mistake:
        room.alert(str(mistake))
    else:
        room.go(link)


def _small_print(lab: Lab, bars: Sequence[Bar]) -> None:
    with st.expander("The numbers, and how to read them"):
        st.html(pictures.numbers(lab, bars))
        st.markdown(
            "An interval shows how far off an estimate may be: it holds the true value in about 19 runs "
            "of 20. A hundred times as many games make it about ten times as narrow.\n\n"
            f"The CSV has a row for each game. This run has seed {lab.setup.seed}, and its address brings "
            "it back."
        )
        st.caption(
            f"A run holds up to {MOST_GAMES['at once']:,} games. With Old Maid bots other than random, which "
            f"play one game at a time, it holds {MOST_GAMES['one by one']:,}, "
            f"and with the expert {MOST_GAMES['thinking']:,}."
        )
