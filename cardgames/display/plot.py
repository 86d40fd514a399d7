"""Every chart of the app: HTML that needs no script, and grows with the type. Show it with `CSS`.

    plot = Plot(Scale.of_labels(["A", "B"]), Scale.ruled(0, 1, percent=True))
    bars = plot.column(0, plot.bar(0.6)), plot.column(1, plot.bar(0.4))
    plot.draw(bars, plot.level(0.5), says="A loses 60% of the games, and B 40%.")

A mark stands in the whole plot, in a column of it, or in a slot of a column, and takes its width from there.
The lessons' charts are Plotly's, which takes a slow laptop seconds to load: see charts.py.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil, floor, isnan, log10
from typing import Literal, NamedTuple, Self

from cardgames.analysis.estimate import Estimate
from cardgames.display.forms import bare_button
from cardgames.display.html import Content, Html, tag
from cardgames.display.package_files import css_of

CSS = css_of("display/assets/plot.css")
FAR = 5  # A line that strays further from the plot, by so many times its size, is brought nearer.

Color = Literal["blue", "orange", "green", "pink", "red", "gold", "gray", "ink"]
Shape = Literal["bar", "whisker", "dot", "square", "diamond", "cross", "line", "dotted", "level"]


@dataclass(frozen=True)
class Scale:
    """The numbers that an axis runs between, and the words that stand at some of them."""

    low: float
    high: float
    ticks: Mapping[float, str] = field(default_factory=dict)

    @classmethod
    def ruled(cls, low: float, high: float, percent: bool = False, steps: int = 6) -> Self:
        """With ticks at round numbers, which cut it into at most so many steps."""
        step = round_up((high - low) / steps)
        values = [count * step for count in range(ceil(low / step), floor(high / step + 1e-9) + 1)]
        ticks = {value: f"{plain(100 * value)}%" if percent else plain(value) for value in values}
        return cls(low, high, ticks)

    @classmethod
    def of_labels(cls, labels: Sequence[str]) -> Self:
        """With room for a column at 0, 1, 2 and so on. An empty label gets no tick."""
        ticks: dict[float, str] = {at: label for at, label in enumerate(labels) if label}
        return cls(-0.5, max(len(labels), 1) - 0.5, ticks)

    def share(self, value: float) -> float:
        """0 at the low end, and 1 at the high end."""
        return (value - self.low) / (self.high - self.low)

    def place(self, value: float) -> str:
        """For CSS. What lies beyond an end is put at that end."""
        return f"{_between(0, self.share(value), 1):.2%}"


class Plot(NamedTuple):
    across: Scale
    up: Scale

    def draw(self, *marks: Content, says: str, role: str = "img", **more: object) -> Html:
        """The axes and these marks. `says` is for a screen reader. Buttons need the role "group"."""
        rules = (
            tag("span", tag("span", words), data_tick="up", style=f"bottom:{self.up.place(y)}")
            for y, words in self.up.ticks.items()
        )
        labels = (
            tag("span", tag("span", words), data_tick="across", style=f"left:{self.across.place(x)}")
            for x, words in self.across.ticks.items()
        )
        look = {"class_": "cg-plot", "style": f"--ticks:{len(self.across.ticks)}"}
        return tag("div", rules, labels, marks, role=role, aria_label=says, **look, **more)

    def column(self, x: float, *inside: Content, width: float = 1, **more: object) -> Html:
        """A strip of the plot around `x`. Slots in it stand side by side."""
        left = self.across.place(x - width / 2)
        wide = self.across.place(self.across.low + width)
        return tag("div", inside, class_="cg-column", style=f"left:{left};width:{wide}", **more)

    def bar(self, y: float, color: Color = "blue") -> Html:
        """One that is too tall fades out at the top."""
        return _mark("bar", color, y, style=f"height:{self.up.place(y)}", data_cut=bool(y > self.up.high))

    def whisker(self, y: float) -> Html | None:
        """The interval of an estimate. Any other number has none."""
        if not isinstance(y, Estimate) or y.low >= self.up.high:
            return None
        reach = f"bottom:{self.up.place(y.low)};top:calc(100% - {self.up.place(y.high)})"
        return _mark("whisker", "ink", y, style=reach, data_cut=bool(y.high > self.up.high))

    def point(self, y: float, shape: Shape = "diamond", color: Color = "ink") -> Html:
        """In the middle of its column. A diamond of ink always stands for the exact answer."""
        return _mark(shape, color, y, style=f"bottom:{self.up.place(y)}")

    def note(self, y: float, *words: Content) -> Html:
        """Words above a height."""
        return tag("span", words, data_shape="note", style=f"bottom:{self.up.place(y)}")

    def level(self, y: float) -> Html:
        """A dashed line to compare with."""
        return _mark("level", "ink", y, style=f"bottom:{self.up.place(y)}")

    def post(
        self, x: float, color: Color = "ink", words: str = "", before: bool = False, row: int = 0
    ) -> Html:
        """An upright line. It starts so many rows of text from the top, with words after or `before` it."""
        flag = words and tag("span", words, data_before=before)
        return _mark("post", color, x, flag, style=f"left:{self.across.place(x)};--row:{row}")

    def dots(self, dots: Sequence[tuple[Shape, Color]], abreast: int = 1) -> Html:
        """A stack for a column. Its dots are sized so that a stack as high as the scale would just fit."""
        rows = ceil(self.up.high / abreast) + 1  # One is for the count.
        count = tag("small", str(len(dots))) if len(dots) > 4 else None
        stack = tag("div", (swatch(shape, color) for shape, color in dots))
        return _mark("stack", "ink", len(dots), count, stack, style=f"--abreast:{abreast};--rows:{rows}")

    def line(self, points: Mapping[float, float], color: Color = "blue", dotted: bool = False) -> Html:
        """From each x to its y. The intervals of estimates make a band around it."""
        middle = [self._corner(x, y) for x, y in points.items() if not isnan(y)]
        lows = [self._corner(x, y.low) for x, y in points.items() if isinstance(y, Estimate)]
        highs = [self._corner(x, y.high) for x, y in points.items() if isinstance(y, Estimate)]
        band = tag("polygon", points=" ".join(lows + highs[::-1]))
        stroke = tag("polyline", points=" ".join(middle[:1] + middle))  # So one point alone is a dot.
        look = {"data_shape": "dotted" if dotted else "line", "data_color": color}
        return tag("svg", band, stroke, viewBox="0 0 100 100", preserveAspectRatio="none", **look)

    def _corner(self, x: float, y: float) -> str:
        down = 1 - _between(-FAR, self.up.share(y), FAR)
        return f"{100 * self.across.share(x):.2f},{100 * down:.2f}"


def slot(*inside: Content, action: str | None = None, **more: object) -> Html:
    """A place for one bar of several in a column. A click on it sends the `action`, but no key reaches it."""
    if action:
        return bare_button(inside, action, class_="cg-slot", tabindex=-1, **more)
    return tag("div", inside, class_="cg-slot", **more)


def track(share: float, color: Color = "blue") -> Html:
    """One bar that lies in a line of text, from 0 to 1. Its number belongs beside it."""
    whisker = None
    if isinstance(share, Estimate):
        whisker = tag("i", style=f"left:{share.low:.1%};right:{1 - share.high:.1%}")
    return tag("span", whisker, class_="cg-track", data_color=color, style=f"--share:{share:.1%}")


def legend(*keys: Content, **more: object) -> Html:
    return tag("div", keys, class_="cg-legend", **more)


def key(shape: Shape, color: Color, *words: Content, **more: object) -> Html:
    """One entry of a legend."""
    return tag("span", swatch(shape, color), words, **more)


def swatch(shape: Shape, color: Color) -> Html:
    return tag("i", data_shape=shape, data_color=color)


def plain(number: float) -> str:
    """With no exponent, and none of the noise in the last digits of a float."""
    return f"{number:z,.12f}".rstrip("0").rstrip(".") if abs(number) < 1 else f"{number:,.13g}"


def round_up(least: float) -> float:
    """To 1, 2 or 5 times a power of ten."""
    power = 10.0 ** floor(log10(least))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= least * (1 - 1e-9))


def _mark(shape: str, color: Color, value: float, *inside: Content, **more: object) -> Html:
    return tag("div", inside, data_shape=shape, data_color=color, data_value=f"{float(value):.4g}", **more)


def _between(low: float, value: float, high: float) -> float:
    return min(max(value, low), high)
