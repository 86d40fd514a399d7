"""The class's charts: the vote, the layers that build up in a period, and the pretend classes."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from cardgames.analysis.estimate import Estimate
from cardgames.classroom.activity import Activity
from cardgames.classroom.dot_plot import dot_plots
from cardgames.classroom.kinds import Dots, TwoWay
from cardgames.classroom.layers import LOOKS, Layer, Step, layer_key
from cardgames.classroom.surprise import CLASSES, Verdict
from cardgames.display.html import Html, grid, joined, tag
from cardgames.display.plot import Plot, Scale, key, legend, slot, track
from cardgames.engine.rounding import decimal, percent


def layered(activity: Activity, layers: Sequence[Layer]) -> Html:
    has_dots = isinstance(activity, Dots)
    keys = []
    for layer in layers:
        detail = layer.detail and tag("small", layer.detail)
        keys.append(layer_key(layer.step, layer.step.title(activity.tries), detail, dots=has_dots))
    has_whiskers = len(layers) > 1 and activity.in_percent
    whiskers = legend(key("whisker", "ink", "95% interval")) if has_whiskers else None
    parts = (
        _two_way(activity, layers) if isinstance(activity, TwoWay) else None,
        tag("div", tag("h2", activity.title(layers[-1].results)), whiskers, class_="spread"),
        legend(keys),
        dot_plots(activity, layers) if isinstance(activity, Dots) else _bars(activity, layers),
    )
    return tag("section", parts, class_="chart")


def _two_way(activity: TwoWay, layers: Sequence[Layer]) -> Html:
    """The counts of one table at its step, and then of the whole class."""
    counts = activity.table(layers[:3][-1].results)
    counts.append([sum(column) for column in zip(*counts, strict=True)])
    rows, columns = activity.sides
    cells = ([f"{cell:,}" for cell in (*row, sum(row))] for row in counts)
    *body, sums = ([name, *row] for name, row in zip((*rows, "All"), cells, strict=True))
    return grid([activity.send[1].name, *columns, "All"], body, sums, class_="two-way")


def _bars(activity: Activity, layers: Sequence[Layer]) -> Html:
    plot = Plot(Scale.of_labels(activity.labels), Scale.ruled(0, _top(layers), percent=True))
    groups = []
    for at in range(len(activity.labels)):
        slots = [_slot(plot, layer.step, layer.values[at]) for layer in layers]
        groups.append(plot.column(at, slots, width=0.88))
    said = []
    for layer in layers:
        values = zip(activity.labels, layer.values, strict=True)
        listed = ", ".join(f"{label} {_written(value)}" for label, value in values)
        said.append(f"{layer.step.title(activity.tries)}: {listed}.")
    return plot.draw(groups, says=" ".join(said), data_plot="layers")


def _top(layers: Sequence[Layer]) -> float:
    """The scale stays at 50% unless a bar needs more. In the end, a wild guess or table runs off the top."""
    scaled = layers[2:] if layers[-1].step >= Step.COMPUTER else layers
    highest = max((value for layer in scaled for value in layer.values if value is not None), default=0)
    return next((top for top in (0.5, 0.8) if highest <= top - 0.03), 1)


def _slot(plot: Plot, step: Step, value: float | None) -> Html:
    layer = step.name.lower()
    if value is None:
        return slot(tag("span", "?"), data_layer=layer)
    if step is Step.EXACT:
        marks = joined(plot.level(value), plot.point(value), plot.note(value, _figure(value, digits=1)))
    else:
        _, color = LOOKS[step]
        marks = joined(plot.bar(value, color), plot.whisker(value), tag("span", _figure(value, digits=0)))
    return slot(marks, data_layer=layer, title=_written(value))


def _figure(share: float, digits: int) -> Html:
    return joined(decimal(100 * share, digits), tag("small", "%"))


def _written(value: float | None) -> str:
    if value is None:
        return "not known"
    return str(value) if isinstance(value, Estimate) else percent(value)


def poll(choices: Sequence[str], votes: Sequence[int]) -> Html:
    rows = []
    for choice, voters in zip(choices, votes, strict=True):
        share = voters / max(sum(votes), 1)
        written = tag("small", percent(share, 0)) if any(votes) else ""
        numbers = tag("span", tag("b", str(voters)), " ", written)
        rows.append(tag("li", tag("span", choice), track(share, "pink"), numbers))
    return tag("ul", rows, class_="poll")


def pretend_classes(verdict: Verdict) -> Html:
    """A histogram of the simulated classes, in which one bar starts exactly at the class's own result."""
    low, high = min(verdict.pretend.min(), verdict.ours), max(verdict.pretend.max(), verdict.ours)
    whole = bool((verdict.pretend % 1 == 0).all())
    width = ceil((high - low + 1) / 24) if whole else (high - low) / 22
    bins = np.floor((verdict.pretend - verdict.ours) / width + 1e-9).astype(int)  # Ours starts bin 0.
    first, last = min(bins.min(), 0), max(bins.max(), 0)
    filled, counts = np.unique(bins, return_counts=True)

    plot = Plot(Scale(first, last + 1), Scale(0, 1.25 * counts.max()))  # with room for the flag
    bars = (
        plot.column(at + 0.5, plot.bar(classes, "blue" if at >= 0 else "gray"))
        for at, classes in zip(filled.tolist(), counts.tolist(), strict=True)
    )
    ours = f"Our class: {decimal(verdict.ours, 0)}" if whole else "Our class"
    flag = plot.post(0, words=ours, before=bool(-first > last))
    says = f"{verdict.as_far:,} of {CLASSES:,} simulated classes reach our result."
    start, end = decimal(low, 0), decimal(high, 0)  # Beyond these, a value may be impossible.
    axis = tag("p", (tag("span", text) for text in (start, verdict.measure, end)), class_="axis")
    return joined(plot.draw(bars, flag, says=says, data_plot="luck"), axis)
