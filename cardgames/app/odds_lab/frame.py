"""All that the lab shows at one moment of a run. Nothing here needs Streamlit."""

from collections.abc import Sequence
from typing import NamedTuple

import plotly.graph_objects as go

from cardgames.analysis.report import written
from cardgames.analysis.simulation import Simulation
from cardgames.app.odds_lab import pictures
from cardgames.app.odds_lab.lab import Lab
from cardgames.app.odds_lab.questions import Bar, has_data
from cardgames.app.odds_lab.run import TURN


class Frame(NamedTuple):
    bars: list[Bar]
    looked_at: Bar | None
    followed: Bar
    figures: list[go.Figure]
    answer: str


def frame_of(lab: Lab, hidden: bool) -> Frame:
    """While the answer is `hidden` from a class, so is all that is exact."""
    with TURN:
        result, question = lab.result(), lab.question
        bars = [bar._replace(exact=None) if hidden else bar for bar in question.bars(lab.setup, result)]
        tallest = max(bars, key=lambda bar: bar.estimate, default=None)
        usual = tallest if lab.topic == "game-length" else bars[0]
        looked_at = next((bar for bar in bars if bar.label == lab.bar), usual)
        followed = question.followed(lab.setup, result, looked_at)
        followed = followed._replace(exact=None) if hidden else followed
        running = result.running(question.column(lab.setup.game), followed.keys[0]) if result else {}
        figures = [pictures.bar_chart(lab, bars, followed), pictures.closing_in(followed, running)]
        return Frame(
            bars, looked_at, followed, figures, "" if hidden else _answer(lab, result, bars, followed)
        )


def _answer(lab: Lab, result: Simulation | None, bars: Sequence[Bar], followed: Bar) -> str:
    found, exact = followed.estimate, followed.exact
    said = [
        lab.question.answer(lab.setup.game, bars)
        if result
        else "Play some games, and watch the estimate settle."
    ]
    if not followed.label and has_data(followed):
        said.insert(0, f"The average length so far is {found}.")
    if not lab.setup.exact:
        said.append("We have no exact answer for this game and these bots, so only playing can tell.")
    elif exact is None:
        said.append(f"No draw is ever made with {followed.name}.")
    elif has_data(followed):
        place = "inside" if found.low - 1e-9 <= exact <= found.high + 1e-9 else "outside"
        luck = ", which happens in about 1 run of 20" * (place == "outside")
        truth = written(exact, found.percent)
        said.append(f"The exact answer for {followed.name}, {truth}, is {place} the interval{luck}.")
    if result and result.unfinished:
        said.append(result.notes[-1])
    return " ".join(said).strip()
