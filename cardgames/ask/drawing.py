"""Answers and workings as HTML that needs no script. A screen shows them with `CSS`."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import ceil
from typing import Any

from cardgames.analysis.estimate import Estimate
from cardgames.ask.steps import Step, Working, as_percent, number, sign_before_percent
from cardgames.display import diagrams, plot
from cardgames.display.html import Content, Html, grid, joined, tag
from cardgames.display.package_files import css_of
from cardgames.engine.rounding import significant

CSS = plot.CSS + diagrams.CSS + css_of("display/assets/working.css")
COLORS: dict[diagrams.Mark, plot.Color] = {"": "blue", "lit": "gold", "out": "gray"}
MOST_BARS, MOST_TICKS = 200, 8


def standing_alone(*content: Content) -> Html:
    return joined(tag("style", Html(CSS)), tag("div", content, class_="cg-asked"))


def working(shown: Working, with_question: bool = True) -> Html:
    """Where something is given, what it rules out fades before the rest lights up."""
    question = tag("p", shown.question, class_="cg-asks") if with_question else None
    method = tag("p", shown.method, class_="cg-method")
    return tag("div", question, method, tag("ol", map(_step, shown.steps)), class_="cg-steps")


def answer(shown: Working) -> Html:
    is_exact = not isinstance(shown.answer, Estimate)
    how = "Exact, by counting." if is_exact else "An estimate from a simulation, with its 95% interval."
    bar = plot.track(float(shown.answer) if is_exact else shown.answer)  # type: ignore[arg-type]
    return standing_alone(
        tag("p", shown.question, class_="cg-asks"),
        tag("p", tag("b", written(shown.answer)), " ", bar, " ", how),
        tag("details", tag("summary", "The working"), working(shown, with_question=False)),
    )


def distribution(title: str, chances: Mapping[Any, Any], mean: Any, method: str) -> Html:
    shown = list(chances.items())[:MOST_BARS]
    rows = grid(["Value", "Chance"], ([str(value), written(chance)] for value, chance in shown))
    more = f"These are the first {MOST_BARS} of {len(chances):,}." if len(chances) > MOST_BARS else None
    return standing_alone(
        tag("p", title, class_="cg-asks"),
        bars({value: [(chance, "")] for value, chance in chances.items()}, says=title),
        tag("p", None if mean is None else ("The mean is ", tag("b", _mean(mean)), ". "), method),
        tag("details", tag("summary", "The numbers"), rows, more),
    )


def bars(layers: Mapping[Any, Sequence[tuple[Any, diagrams.Mark]]], says: str) -> Html | None:
    """Each value has bars in front of each other, from the tallest to the shortest."""
    tallest = max(float(getattr(height, "high", height)) for ones in layers.values() for height, _ in ones)
    layers = _without_tails(layers, tallest / 1000)
    if len(layers) > MOST_BARS:
        return None
    every = ceil(len(layers) * max(2, *(len(str(value)) for value in layers)) / 2 / MOST_TICKS)
    labels = ["" if place % every else str(value) for place, value in enumerate(layers)]
    chart = plot.Plot(plot.Scale.of_labels(labels), plot.Scale.ruled(0, 1.05 * tallest, True, steps=4))
    columns = (
        chart.column(place, (_bar(chart, height, mark) for height, mark in ones if height), width=0.9)
        for place, ones in enumerate(layers.values())
    )
    return tag("div", chart.draw(columns, says=says), class_="cg-spread")


def written(chance: Fraction | float) -> str:
    """Such as "2/5 = 40%", or an estimate with its interval."""
    if isinstance(chance, float):
        return str(chance)
    fraction, percent = number(chance), as_percent(chance)
    if fraction.is_rounded:
        return f"about {percent}"
    return f"{fraction.text} {sign_before_percent(chance)} {percent}"


def _step(step: Step) -> Html:
    equation = step.equation and tag("span", step.equation, class_="cg-equation")
    figure = step.figure and tag("div", step.figure, class_="cg-figure")
    return tag("li", step.words, " ", equation, figure, data_mark=step.mark or None)


def _bar(chart: plot.Plot, height: Any, mark: diagrams.Mark) -> Content:
    return chart.bar(float(height), COLORS[mark]), chart.whisker(height)


def _without_tails(layers: Mapping[Any, Any], least: float) -> dict[Any, Any]:
    """Of a long row, leave out the ends that are too low to see."""
    if len(layers) <= MOST_BARS // 2:
        return dict(layers)
    seen = [place for place, ones in enumerate(layers.values()) if ones[0][0] >= least]
    return dict(list(layers.items())[seen[0] : seen[-1] + 1])


def _mean(mean: Fraction | float) -> str:
    if isinstance(mean, Estimate):
        return str(mean)
    digits = significant(mean, 6)
    if Fraction(digits) == mean:
        return digits
    is_short = isinstance(mean, Fraction) and mean.denominator < 10_000
    return f"{mean} ≈ {digits}" if is_short else f"about {digits}"
