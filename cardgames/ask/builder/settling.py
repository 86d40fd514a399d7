"""A run that grows frame by frame, and the chart on which its estimate settles."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import isfinite, log10
from time import monotonic
from typing import NamedTuple

from cardgames.analysis.estimate import Estimate
from cardgames.analysis.report import written
from cardgames.display.html import Html, tag
from cardgames.display.plot import Color, Plot, Scale, key, legend

FRAME = 0.11  # seconds that each frame stays
GROWTH = 2.5  # Each frame has this many times the tries of the last, so every scale is seen going by.
LONGEST_SHOW = 4.0  # Seconds of frames after a click. Then the rest comes as fast as it can.
SLICE = 0.4  # Seconds of work between two looks at the page, so that a click is heard.
ZOOM = 0.4  # The chart's scale fits the intervals from try number tries ** ZOOM on.


@dataclass(kw_only=True)
class Growing(ABC):
    wanted: int = 0
    shown: int = 0
    show_ends: float = 0  # by the clock of `monotonic`

    @abstractmethod
    def reach(self, tries: int) -> int:
        """Work toward so many for a moment, and tell how many of them there are now."""

    @property
    def running(self) -> bool:
        return self.shown < self.wanted

    def grow_to(self, wanted: int) -> None:
        self.wanted, self.show_ends = wanted, monotonic() + LONGEST_SHOW

    def advance(self, at_once: bool = False) -> None:
        """One frame on. What is wanted by a link comes without frames."""
        frame = max(self.shown + 1, int(self.shown * GROWTH))
        is_late = at_once or monotonic() > self.show_ends
        self.shown = self.reach(self.wanted if is_late else min(self.wanted, frame))


class Line(NamedTuple):
    estimates: Mapping[int, Estimate]  # after so many tries
    name: str = "estimate, 95% interval"
    color: Color = "orange"


def chart(
    title: str,
    lines: Sequence[Line],
    exact: Sequence[float | Fraction],
    across: str,
    says: str,
    percent: bool = True,
) -> Html:
    """Each estimate with its interval, and each exact answer as a level."""
    tries = max((at for line in lines for at in line.estimates), default=0)
    recent = [found for line in lines for at, found in line.estimates.items() if at >= tries**ZOOM]
    powers = log10(max(tries, 10))  # Each step across is ten times as many.
    steps = Scale(0, powers, {power: f"{10**power:,}" for power in range(int(powers) + 1)})
    plot = Plot(steps, _scale(recent, [*map(float, exact)], percent))

    keys, marks = [], []
    for place, line in enumerate(lines):
        points = {log10(at): estimate for at, estimate in line.estimates.items()}
        marks.append(plot.line(points, line.color, dotted=place > 0))
        keys.append(key("dotted" if place else "line", line.color, line.name))
    marks += [plot.level(float(level)) for level in exact]
    if exact:
        keys.append(key("level", "ink", "exact" if exact[1:] else f"exact: {written(exact[0], percent)}"))
    return figure(title, keys, plot.draw(marks, says=f"{title}. {says}", data_plot="closing-in"), across)


def figure(title: str, keys: Sequence[Html], drawing: Html, across: str) -> Html:
    """It stands in an element of class `cg-plots`."""
    return tag("figure", tag("b", title), legend(keys), drawing, tag("p", across))


def _scale(recent: Sequence[Estimate], exact: Sequence[float], percent: bool) -> Scale:
    if percent:
        ends = [end for one in recent for end in (one.low, one.high)] or [0, 1]
    else:  # The first intervals of an average are far too wide to draw whole.
        ends = [min(max(end, 0), 2 * one) for one in recent for end in (one.low, one.high)]
        ends = ends or [0, 2 * max(exact, default=25)]
    ends = [*filter(isfinite, ends), *exact]
    if min(ends) == max(ends):
        ends = [0, 2 * max(ends) or 1]
    margin = (max(ends) - min(ends)) * 0.04
    return Scale.ruled(min(ends) - margin, max(ends) + margin, percent)
