"""The lab's two charts and its table. Each takes a list with one entry for each run."""

from collections.abc import Mapping, Sequence
from math import ceil

from cardgames.analysis.estimate import Estimate
from cardgames.analysis.questions import Bar
from cardgames.analysis.report import written
from cardgames.ask.builder import settling
from cardgames.display.html import Content, Html, grid, tag
from cardgames.display.plot import Color, Plot, Scale, key, slot
from cardgames.engine.rounding import percent
from cardgames.engine.words import count
from cardgames.screens.odds_lab.lab import RULES, Lab

COLORS: tuple[Color, Color] = ("blue", "orange")  # of two runs. In a lone run, the bar looked at is orange.


def bar_chart(lab: Lab, runs: Sequence[Sequence[Bar]], looked_at: Bar) -> Html:
    question, fair = lab.question, _fair_share(lab)
    every = [bar for bars in runs for bar in bars]
    labelled = ceil(len(runs[0]) / 5) if question.is_histogram else 1
    labels = ["" if at % labelled else bar.label for at, bar in enumerate(runs[0])]
    plot = Plot(Scale.of_labels(labels), Scale.ruled(0, _top(every, fair), percent=True))
    is_crowded = question.is_histogram or len(every) > 10
    digits = 1 if lab.shown >= 100 and len(every) <= 5 else 0

    def drawn(run: int, bar: Bar) -> Html:
        found = bar.estimate
        marks: list[Content] = []
        if bar.has_data:
            color = "orange" if bar == looked_at and not lab.usual else COLORS[run]
            marks += [plot.bar(found, color), plot.whisker(found)]
        if bar.has_data and not is_crowded:
            marks.append(plot.note(found.high, tag("b", percent(found, digits))))
        if bar.exact is not None:
            marks.append(plot.point(float(bar.exact)))
        return slot(marks, action=f"example:{run} {bar.label}", title=f"{bar.name}: {found}")

    marks = []
    for at, bars in enumerate(zip(*runs, strict=True)):
        slots = [drawn(run, bar) for run, bar in enumerate(bars)]
        marks.append(plot.column(at, slots, width=1 if question.is_histogram else 0.84))
    keys = [key("bar", COLORS[run], name) for run, name in enumerate(_names(runs)) if name]
    if any(bar.exact is not None for bar in every):
        keys.append(key("diamond", "ink", "exact"))
    if fair:
        marks.append(plot.level(fair))
        keys.append(key("level", "ink", "a fair share"))
    title = question.heading(lab.setup.game)
    kind = "histogram" if question.is_histogram else "bars"
    drawing = plot.draw(marks, says=title, role="group", data_plot=kind)
    return settling.figure(title, keys, drawing, question.across)


def closing_in(followed: Sequence[Bar], running: Sequence[Mapping[int, Estimate]]) -> Html:
    """The estimate of each run after each game."""
    lines = [settling.Line(running[0])]
    if running[1:]:
        lines = list(map(settling.Line, running, RULES, COLORS))
    games = max((at for one in running for at in one), default=0)
    exact = [bar.exact for bar in followed if bar.exact is not None]
    says = f"After {count(games, 'game')}: {_estimates(followed)}."
    title, is_share = f"Closing in: {followed[0].name}", followed[0].estimate.percent
    return settling.chart(title, lines, exact, "Games played", says, is_share)


def _fair_share(lab: Lab) -> float | None:
    """None if it is not the same in both runs."""
    question, games = lab.question, [run.setup.game for run in lab.runs]
    is_alike = len({(question.column(game), question.fair_share(game)) for game in games}) == 1
    return question.fair_share(lab.setup.game) if is_alike else None


def _top(bars: Sequence[Bar], fair: float | None) -> float:
    """A multiple of 5%, which leaves room for the numbers."""
    heights = [bar.estimate.high for bar in bars if bar.has_data]
    heights += [float(bar.exact) for bar in bars if bar.exact is not None]
    if not any(heights):
        return 1
    return ceil(max(*heights, fair or 0) * 23) / 20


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
