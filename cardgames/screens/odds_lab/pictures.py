"""The lab's two charts and its table. Each takes a list with one entry for each run."""

from collections.abc import Mapping, Sequence
from math import ceil, isfinite, log10

import plotly.graph_objects as go

from cardgames.analysis.estimate import Estimate
from cardgames.analysis.questions import Bar
from cardgames.analysis.report import written
from cardgames.display import charts
from cardgames.display.html import Html, tag
from cardgames.engine.words import count
from cardgames.screens.odds_lab.lab import Lab

RULES = ("usual rules", "my rules")  # the runs of a comparison, whose styles are 0 and 1
LOOKED_AT = 1  # In a single run, the style of the bar that the second chart follows.
ZOOM = 0.4  # The second chart's scale fits the intervals from game number games ** ZOOM on.


def bar_chart(lab: Lab, runs: Sequence[Sequence[Bar]], looked_at: Bar) -> go.Figure:
    game, question = lab.setup.game, lab.question
    every = [bar for bars in runs for bar in bars]
    heights = [bar.estimate.high for bar in every if bar.has_data]
    heights += [float(bar.exact) for bar in every if bar.exact is not None]
    games = [run.setup.game for run in lab.runs]
    is_alike = len({(question.column(one), question.fair_share(one)) for one in games}) == 1
    fair = question.fair_share(game) if is_alike else None
    top = ceil(max([*heights, fair or 0]) * 23) / 20 if heights else 1  # It leaves room for the numbers.
    chart = charts.figure(question.heading(game), x=question.across, percent=True, top=top or 1)
    digits = int(lab.shown >= 100 and len(every) <= 5)
    is_crowded = question.is_histogram or len(every) > 10
    for place, (name, bars) in enumerate(zip(_names(runs), runs, strict=True)):
        text = ["" if is_crowded or not bar.has_data else f"{bar.estimate:.{digits}%}" for bar in bars]
        labels, estimates = [bar.label for bar in bars], [bar.estimate for bar in bars]
        charts.add_bars(chart, labels, estimates, name, place, text=text, offsetgroup=place, meta=place)
    for place, bars in enumerate(runs):
        if exact := {bar.label: bar.exact for bar in bars if bar.exact is not None}:
            is_first = not any(chart.select_traces({"name": "exact"}))
            charts.add_marks(chart, exact, exact.values(), offsetgroup=place, meta=place, showlegend=is_first)
    if not lab.usual:
        chart.data[0].marker.color = [charts.COLORS[LOOKED_AT if bar == looked_at else 0] for bar in every]
    if question.is_histogram:
        thin = {"width": 0, "thickness": 1, "color": charts.faded(charts.INK, 0.35)}
        chart.update_traces(error_y=thin, selector=lambda trace: trace.meta is not None)
        chart.update_layout(bargap=0.08, xaxis={"nticks": 6, "tickangle": 0})
    if fair:
        charts.add_level(chart, fair, "a fair share")
    words = "; ".join(f"{bars[0].name}: {_estimates(bars)}" for bars in zip(*runs, strict=True))
    return chart.update_layout(
        xaxis={"type": "category", "range": [-0.5, len(runs[0]) - 0.5], "showticklabels": bool(every)},
        hovermode="closest" if lab.usual else "x",
        scattermode="group",
        meta=f"{question.heading(game)}. {words}",
    )


def closing_in(followed: Sequence[Bar], running: Sequence[Mapping[int, Estimate]]) -> go.Figure:
    """The estimate and its interval after each game, and the exact answer as a level."""
    title, percent = f"Closing in: {followed[0].name}", followed[0].estimate.percent
    games = max((at for one in running for at in one), default=0)
    exact = [bar.exact for bar in followed if bar.exact is not None]
    recent = [found for one in running for at, found in one.items() if at >= games**ZOOM]
    bottom, top = _scale(recent, [*map(float, exact)], percent)
    chart = charts.figure(title, x="Games played", percent=percent)
    for place, (name, line) in enumerate(zip(_names(running), running, strict=True)):
        cut = (Estimate(one, max(one.low, 0), min(one.high, 2 * top), percent) for one in line.values())
        hover, style = [str(one) for one in line.values()], place if name else LOOKED_AT
        look = {"hovertext": hover, "line_dash": "dot" if name and place else "solid"}
        charts.add_line(chart, line, cut, name or "estimate, 95% interval", style, **look)
    for place, level in enumerate(exact):
        charts.add_level(chart, level, "exact" if exact[1:] else f"exact: {written(level, percent)}")
        chart.layout.shapes[-1].showlegend = not place
    powers = [10**power for power in range(7)]
    marks = {"tickvals": powers, "ticktext": [f"{n:,}" for n in powers], "tickangle": 0}
    across = {"type": "log", "range": [-0.05, max(1, log10(games or 1)) + 0.1], **marks}
    words = f"{title}. After {count(games, 'game')}: {_estimates(followed)}."
    return chart.update_layout(xaxis=across, yaxis_range=[bottom, top], margin_r=34, meta=words)


def numbers(lab: Lab, runs: Sequence[Sequence[Bar]]) -> Html:
    columns: dict[str, list[str]] = {}
    for name, bars in zip(_names(runs), runs, strict=True):
        estimates = [str(bar.estimate) for bar in bars]
        columns[f"{name.capitalize() or 'Estimate'}, with its 95% interval"] = estimates
        exact = ["" if bar.exact is None else written(bar.exact, bar.estimate.percent) for bar in bars]
        if any(exact):
            columns[f"Exact, {name}" if name else "Exact"] = exact
    head = tag("tr", (tag("th", title, scope="col") for title in [lab.question.across, *columns]))
    rows = (
        tag("tr", tag("th", bar.label or "Average", scope="row"), (tag("td", cell) for cell in cells))
        for bar, *cells in zip(runs[0], *columns.values(), strict=True)
    )
    return tag("table", head, rows, class_="cg-numbers")


def _names(runs: Sequence[object]) -> Sequence[str]:
    return RULES if runs[1:] else [""]


def _estimates(bars: Sequence[Bar]) -> str:
    named = zip(_names(bars), bars, strict=True)
    return ", ".join(f"{name} {bar.estimate}".strip() for name, bar in named)


def _scale(recent: Sequence[Estimate], exact: Sequence[float], percent: bool) -> tuple[float, float]:
    if percent:
        ends = [end for one in recent for end in (one.low, one.high)] or [0, 1]
    else:  # The first intervals of an average are far too wide to draw whole.
        ends = [min(max(end, 0), 2 * one) for one in recent for end in (one.low, one.high)]
        ends = ends or [0, 2 * max(exact, default=25)]
    ends = [*filter(isfinite, ends), *exact]
    margin = (max(ends) - min(ends)) * 0.04 or 1
    return min(ends) - margin, max(ends) + margin
