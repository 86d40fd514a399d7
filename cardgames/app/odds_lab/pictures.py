"""The lab's two charts and its table."""

from collections.abc import Mapping, Sequence
from html import escape
from math import ceil, isfinite, log10

import plotly.graph_objects as go

from cardgames.analysis.estimate import Estimate
from cardgames.analysis.report import written
from cardgames.app.odds_lab.lab import Lab
from cardgames.app.odds_lab.questions import Bar, has_data
from cardgames.display import charts
from cardgames.display.cards import tag
from cardgames.engine.words import count

LOOKED_AT = 1  # the style of the bar that the second chart follows
ZOOM = 0.4  # The second chart's scale fits the intervals from game number games ** ZOOM on.


def bar_chart(lab: Lab, bars: Sequence[Bar], looked_at: Bar | None) -> go.Figure:
    game, question = lab.setup.game, lab.question
    exact = {bar.label: float(bar.exact) for bar in bars if bar.exact is not None}
    highs = [bar.estimate.high for bar in bars if has_data(bar)]
    tallest = max([*highs, *exact.values(), question.fair_share(game) or 0])
    top = ceil(tallest * 23) / 20 if highs or exact else 1  # It leaves room for the numbers.
    chart = charts.figure(question.heading(game), x=question.across, percent=True, top=top or 1)
    is_crowded = lab.topic == "game-length"
    digits = int(lab.shown >= 100 and len(bars) <= 5)
    text = ["" if is_crowded or not has_data(bar) else f"{bar.estimate:.{digits}%}" for bar in bars]
    charts.add_bars(chart, [bar.label for bar in bars], [bar.estimate for bar in bars], text=text)
    chart.data[0].marker.color = [charts.COLORS[LOOKED_AT if bar == looked_at else 0] for bar in bars]
    if is_crowded:
        chart.data[0].error_y.update(width=0, thickness=1, color=charts.faded(charts.INK, 0.35))
        chart.update_layout(bargap=0.08, xaxis={"nticks": 6, "tickangle": 0})
    if exact:
        charts.add_marks(chart, exact, exact.values())
    if fair := question.fair_share(game):
        charts.add_level(chart, fair, "a fair share")
    words = "; ".join(f"{bar.name}: {bar.estimate}" for bar in bars)
    across = {"type": "category", "range": [-0.5, len(bars) - 0.5], "showticklabels": bool(bars)}
    return chart.update_layout(xaxis=across, hovermode="x", meta=f"{question.heading(game)}. {words}")


def closing_in(followed: Bar, running: Mapping[int, Estimate]) -> go.Figure:
    """The estimate and its interval after each game, and the exact answer as a level."""
    title, percent = f"Closing in: {followed.name}", followed.estimate.percent
    games = max(running, default=0)
    bottom, top = _scale(followed, [found for at, found in running.items() if at >= games**ZOOM])
    chart = charts.figure(title, x="Games played", percent=percent)
    cut = (Estimate(one, max(one.low, 0), min(one.high, 2 * top), percent) for one in running.values())
    hover = [str(one) for one in running.values()]
    charts.add_line(
        chart, running, cut, "estimate, 95% interval", LOOKED_AT, hovertext=hover, line_dash="solid"
    )
    if followed.exact is not None:
        charts.add_level(chart, followed.exact, f"exact: {written(followed.exact, percent)}")
    powers = [10**power for power in range(7)]
    marks = {"tickvals": powers, "ticktext": [f"{n:,}" for n in powers], "tickangle": 0}
    across = {"type": "log", "range": [-0.05, max(1, log10(games or 1)) + 0.1], **marks}
    words = f"{title}. After {count(games, 'game')}: {followed.estimate}."
    return chart.update_layout(xaxis=across, yaxis_range=[bottom, top], margin_r=34, meta=words)


def numbers(lab: Lab, bars: Sequence[Bar]) -> str:
    has_exact = any(bar.exact is not None for bar in bars)
    head = [lab.question.across, "Estimate, with its 95% interval", *["Exact"] * has_exact]
    rows = [tag("tr", "".join(tag("th", title, scope="col") for title in head))]
    for bar in bars:
        exact = "" if bar.exact is None else written(bar.exact, bar.estimate.percent)
        cells = "".join(tag("td", escape(cell)) for cell in [str(bar.estimate), *[exact] * has_exact])
        rows.append(tag("tr", tag("th", escape(bar.label or "Average"), scope="row") + cells))
    return tag("table", "".join(rows), class_="cg-numbers")


def _scale(followed: Bar, recent: Sequence[Estimate]) -> tuple[float, float]:
    if followed.estimate.percent:
        ends = [end for one in recent for end in (one.low, one.high)] or [0, 1]
    else:  # The first intervals of an average are far too wide to draw whole.
        ends = [min(max(end, 0), 2 * one) for one in recent for end in (one.low, one.high)]
        ends = ends or [0, 2 * float(followed.exact or 25)]
    ends = [end for end in ends if isfinite(end)] + (
        [] if followed.exact is None else [float(followed.exact)]
    )
    margin = (max(ends) - min(ends)) * 0.04 or 1
    return min(ends) - margin, max(ends) + margin
