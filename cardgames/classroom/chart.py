"""The class's charts, as HTML that grows with the projector's type. period-charts.css draws them."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from cardgames.analysis.estimate import Estimate
from cardgames.classroom.activity import Activity
from cardgames.classroom.dot_plot import dot_plots
from cardgames.classroom.kinds import Dots, TwoWay
from cardgames.classroom.layers import Layer, Step
from cardgames.classroom.surprise import CLASSES, Verdict
from cardgames.display.html import Html, grid, joined, tag
from cardgames.engine.rounding import decimal, percent

LAYERS = (Step.PREDICTION, Step.TABLE, Step.CLASS, Step.COMPUTER, Step.EXACT)


def layered(activity: Activity, layers: Sequence[Layer]) -> Html:
    keys = (
        tag("li", key(one.step, activity.tries), one.detail and tag("small", one.detail)) for one in layers
    )
    has_whiskers = len(layers) > 1 and activity.in_percent
    whiskers = tag("small", tag("i", class_="whisker"), "95% interval") if has_whiskers else None
    parts = (
        _two_way(activity, layers) if isinstance(activity, TwoWay) else None,
        tag("div", tag("h2", activity.title(layers[-1].results)), whiskers, class_="spread"),
        tag("ul", keys, class_="legend"),
        dot_plots(activity, layers) if isinstance(activity, Dots) else _bars(activity, layers),
    )
    return tag("section", parts, class_="chart", style=f"--groups:{max(len(activity.labels), 3)}")


def _two_way(activity: TwoWay, layers: Sequence[Layer]) -> Html:
    """The counts of one table at its step, and then of the whole class."""
    counts = activity.table(layers[:3][-1].results)
    counts.append([sum(column) for column in zip(*counts, strict=True)])
    rows, columns = activity.sides
    cells = ([f"{cell:,}" for cell in (*row, sum(row))] for row in counts)
    *body, sums = ([name, *row] for name, row in zip((*rows, "All"), cells, strict=True))
    return grid([activity.send[1].name, *columns, "All"], body, sums, class_="two-way")


def _bars(activity: Activity, layers: Sequence[Layer]) -> Html:
    """The scale stays at 50% unless a bar needs more. In the end, a wild guess or table runs off the top."""
    scaled = layers[2:] if layers[-1].step >= Step.COMPUTER else layers
    highest = max((value for layer in scaled for value in layer.values if value is not None), default=0)
    top = 0.5 if highest <= 0.47 else 0.75 if highest <= 0.72 else 1
    ticks = range(0, int(100 * top) + 1, 10 if top == 0.5 else 25)
    lines = (tag("i", tag("span", f"{tick}%"), style=f"--at:{tick / top:.2f}%") for tick in ticks)
    groups = (
        tag("div", [_bar(one.step, one.values[at], top) for one in layers], tag("b", label), class_="group")
        for at, label in enumerate(activity.labels)
    )
    spoken = " ".join(
        f"{layer.step.title(activity.tries)}: "
        f"{', '.join(map('{} {}'.format, activity.labels, map(written, layer.values)))}."
        for layer in layers
    )
    return tag("div", tag("div", lines, class_="lines"), groups, class_="plot", role="img", aria_label=spoken)


def key(step: Step, tries: str = "games") -> Html:
    return joined(tag("span", class_=f"key {step.name.lower()}"), step.title(tries))


def written(value: float | None) -> str:
    return (
        "not known" if value is None else str(value) if isinstance(value, Estimate) else f"{percent(value)}"
    )


def poll(choices: Sequence[str], votes: Sequence[int]) -> Html:
    rows = []
    for choice, voters in zip(choices, votes, strict=True):
        bar = tag("span", tag("i", style=f"--at:{voters / max(*votes, 1):.1%}"), class_="track")
        share = tag("small", percent(voters / sum(votes), 0)) if any(votes) else ""
        rows.append(tag("li", tag("span", choice), bar, tag("span", tag("b", str(voters)), " ", share)))
    return tag("ul", rows, class_="poll")


def pretend_classes(verdict: Verdict) -> Html:
    """A histogram of the simulated classes, in which one bar starts exactly at the class's own result."""
    low, high = min(verdict.pretend.min(), verdict.ours), max(verdict.pretend.max(), verdict.ours)
    whole = bool((verdict.pretend % 1 == 0).all())
    width = ceil((high - low + 1) / 24) if whole else (high - low) / 22
    bins = np.floor((verdict.pretend - verdict.ours) / width + 1e-9).astype(int)
    first, last = min(bins.min(), 0) - 1, max(bins.max(), 0) + 1
    heights = np.bincount(bins - first, minlength=last - first + 1)
    ours = f"Our class: {decimal(verdict.ours, 0)}" if whole else "Our class"
    flag, bars = tag("b", ours, class_="left" if -first > last else None), []
    for at, classes in enumerate(heights.tolist(), first):
        bar = tag("i", style=f"--at:{classes / heights.max():.1%}{';min-height:2px' if classes else ''}")
        bars.append(tag("div", bar, flag if at == 0 else None, class_="beyond" if at >= 0 else None))
    start, end = (decimal(verdict.ours + at * width, 0) for at in (first, last + (not whole)))
    axis = tag("p", (tag("span", text) for text in (start, verdict.measure, end)), class_="axis")
    spoken = f"{verdict.as_far:,} of {CLASSES:,} simulated classes reach our result."
    return joined(tag("div", bars, class_="histogram", role="img", aria_label=spoken), axis)


def _bar(step: Step, value: float | None, top: float) -> Html:
    kind = f"slot {step.name.lower()}"
    if value is None:
        return tag("div", tag("span", "?"), class_=kind)
    marks = [tag("i", class_="bar cut" if value > top else "bar")]
    if isinstance(value, Estimate) and value.low < top:
        reach = f"--low:{value.low / top:.2%};--high:{min(value.high / top, 1):.2%}"
        marks.append(tag("i", class_="whisker cut" if value.high > top else "whisker", style=reach))
    number = tag("span", decimal(100 * value, 1 if step is Step.EXACT else 0), tag("small", "%"))
    look = f"--at:{min(value / top, 1):.2%}"
    return tag("div", marks, number, class_=kind, style=look, title=written(value))
