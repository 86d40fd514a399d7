"""The lab's two charts and its table. Each takes a list with one entry for each run.

They are plain HTML and SVG, since a chart library takes a slow laptop seconds to load.
"""

from collections.abc import Mapping, Sequence
from math import ceil, floor, isfinite, log10
from typing import NamedTuple

from cardgames.analysis.estimate import Estimate
from cardgames.analysis.questions import Bar
from cardgames.analysis.report import written
from cardgames.display.forms import bare_button
from cardgames.display.html import Content, Html, grid, tag
from cardgames.engine.rounding import percent
from cardgames.engine.words import count
from cardgames.screens.odds_lab.lab import Lab

RULES = ("usual rules", "my rules")  # the runs of a comparison
ZOOM = 0.4  # The second chart's scale fits the intervals from game number games ** ZOOM on.
MOST_TICKS = 6


class Scale(NamedTuple):
    bottom: float
    top: float
    percent: bool

    def height(self, value: float) -> float:
        """From 0 at the bottom to 100 at the top. What lies far outside is brought nearer."""
        return round(min(max(100 * (value - self.bottom) / (self.top - self.bottom), -500), 500), 2)

    def level(self, value: float, kind: str, label: Content = None) -> Html:
        return tag("i", label, class_=kind, style=f"bottom:{self.height(value)}%")

    def ticks(self) -> list[Html]:
        least = (self.top - self.bottom) / MOST_TICKS
        step = next(step for one in (1, 2, 5, 10) if (step := one * 10 ** floor(log10(least))) >= least)
        values = (
            n * step for n in range(ceil(max(self.bottom, 0) / step), floor(self.top / step + 1e-9) + 1)
        )
        return [
            self.level(value, "cg-tick", tag("span", f"{100 * value:g}%" if self.percent else f"{value:,g}"))
            for value in values
            if value <= 1 or not self.percent
        ]


def bar_chart(lab: Lab, runs: Sequence[Sequence[Bar]], looked_at: Bar) -> Html:
    game, question = lab.setup.game, lab.question
    every = [bar for bars in runs for bar in bars]
    heights = [bar.estimate.high for bar in every if bar.has_data]
    heights += [float(bar.exact) for bar in every if bar.exact is not None]
    games = [run.setup.game for run in lab.runs]
    is_alike = len({(question.column(one), question.fair_share(one)) for one in games}) == 1
    fair = question.fair_share(game) if is_alike else None
    top = ceil(max([*heights, fair or 0]) * 23) / 20 if heights else 1  # It leaves room for the numbers.
    scale, digits = Scale(0, top or 1, percent=True), int(lab.shown >= 100 and len(every) <= 5)
    is_crowded = question.is_histogram or len(every) > 10

    def column(run: int, bar: Bar) -> Html:
        found, marks = bar.estimate, []
        if bar.has_data:
            low, value, high = map(scale.height, (found.low, found, found.high))
            marks.append(
                tag(
                    "i",
                    class_=f"cg-fill cg-run{run or int(not lab.usual and bar == looked_at)}",
                    style=f"height:{value}%",
                )
            )
            number = None if is_crowded else tag("b", percent(found, digits))
            marks.append(tag("i", number, class_="cg-whisker", style=f"bottom:{low}%;top:{100 - high:.2f}%"))
        if bar.exact is not None:
            marks.append(scale.level(float(bar.exact), "cg-exact"))
        return bare_button(marks, f"example:{run} {bar.label}", title=f"{bar.name}: {found}", tabindex=-1)

    labelled = ceil(len(runs[0]) / 5) if question.is_histogram else 1
    groups = (
        tag(
            "div",
            map(column, range(len(runs)), bars),
            None if place % labelled else tag("span", bars[0].label),
            class_="cg-group",
        )
        for place, bars in enumerate(zip(*runs, strict=True))
    )
    keys = {name: f"cg-fill cg-run{run}" for run, name in enumerate(_names(runs)) if name}
    keys |= {"exact": "cg-exact"} if any(bar.exact is not None for bar in every) else {}
    keys |= {"a fair share": "cg-level"} if fair else {}
    inside = [scale.ticks(), groups, scale.level(fair, "cg-level") if fair else None]
    area = tag("div", inside, class_="cg-area cg-thin" if question.is_histogram else "cg-area")
    return _chart(question.heading(game), keys, area, question.across, role="group")


def closing_in(followed: Sequence[Bar], running: Sequence[Mapping[int, Estimate]]) -> Html:
    """The estimate and its interval after each game, and the exact answer as a level."""
    title, percent = f"Closing in: {followed[0].name}", followed[0].estimate.percent
    games = max((at for one in running for at in one), default=0)
    exact = [bar.exact for bar in followed if bar.exact is not None]
    recent = [found for one in running for at, found in one.items() if at >= games**ZOOM]
    scale, powers = _scale(recent, [*map(float, exact)], percent), max(1, log10(games or 1))

    def across(game: int) -> float:
        return round(100 * log10(game) / powers, 2)

    def points(values: Mapping[int, float]) -> list[str]:
        return [f"{across(at)},{100 - scale.height(one):.2f}" for at, one in values.items() if one == one]

    keys, shapes = {}, []
    for run, (name, line) in enumerate(zip(_names(running), running, strict=True)):
        style = f"cg-run{run} cg-dotted" if run else "cg-run0" if name else "cg-run1"
        lows = points({at: max(one.low, 0) for at, one in line.items()})
        highs = points({at: one.high for at, one in line.items()})
        shapes.append(tag("polygon", points=" ".join(lows + highs[::-1]), class_=style))
        shapes.append(tag("polyline", points=" ".join(points(line)[:1] + points(line)), class_=style))
        keys[name or "estimate, 95% interval"] = f"cg-line {style}"
    keys |= {"exact" if exact[1:] else f"exact: {written(level, percent)}": "cg-level" for level in exact}
    area = tag(
        "div",
        scale.ticks(),
        tag("svg", shapes, viewBox="0 0 100 100", preserveAspectRatio="none"),
        (scale.level(float(level), "cg-level") for level in exact),
        (tag("span", f"{10**n:,}", style=f"left:{across(10**n)}%") for n in range(int(powers) + 1)),
        class_="cg-area",
    )
    words = f"{title}. After {count(games, 'game')}: {_estimates(followed)}."
    return _chart(title, keys, area, "Games played", role="img", aria_label=words)


def _chart(title: str, keys: Mapping[str, str], area: Html, across: str, **more: object) -> Html:
    legend = (tag("span", tag("i", class_=kind), name) for name, kind in keys.items())
    parts = tag("b", title), tag("div", legend, class_="cg-legend"), area, tag("p", across)
    return tag("div", parts, class_="cg-plot", **{"aria_label": title, **more})


def numbers(lab: Lab, runs: Sequence[Sequence[Bar]]) -> Html:
    columns: dict[str, list[str]] = {}
    for name, bars in zip(_names(runs), runs, strict=True):
        estimates = [str(bar.estimate) for bar in bars]
        columns[f"{name.capitalize() or 'Estimate'}, with its 95% interval"] = estimates
        exact = ["" if bar.exact is None else written(bar.exact, bar.estimate.percent) for bar in bars]
        if any(exact):
            columns[f"Exact, {name}" if name else "Exact"] = exact
    rows = zip((bar.label or "Average" for bar in runs[0]), *columns.values(), strict=True)
    return grid([lab.question.across, *columns], rows, class_="cg-numbers")


def _names(runs: Sequence[object]) -> Sequence[str]:
    return RULES if runs[1:] else [""]


def _estimates(bars: Sequence[Bar]) -> str:
    named = zip(_names(bars), bars, strict=True)
    return ", ".join(f"{name} {bar.estimate}".strip() for name, bar in named)


def _scale(recent: Sequence[Estimate], exact: Sequence[float], percent: bool) -> Scale:
    if percent:
        ends = [end for one in recent for end in (one.low, one.high)] or [0, 1]
    else:  # The first intervals of an average are far too wide to draw whole.
        ends = [min(max(end, 0), 2 * one) for one in recent for end in (one.low, one.high)]
        ends = ends or [0, 2 * max(exact, default=25)]
    ends = [*filter(isfinite, ends), *exact]
    margin = (max(ends) - min(ends)) * 0.04 or 1
    return Scale(min(ends) - margin, max(ends) + margin, percent)
