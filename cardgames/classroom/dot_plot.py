"""Dot plots: the class's dots, and under them the computer's and the exact distribution, on one axis."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import floor, log10, sqrt
from typing import NamedTuple, Self

from cardgames.classroom.kinds import Dots
from cardgames.classroom.layers import Layer, Step
from cardgames.display.html import Html, tag
from cardgames.engine.rounding import percent

MOST_STACKS = 40


class Axis(NamedTuple):
    """Each stack holds the numbers nearest to a multiple of `width`."""

    width: float
    stacks: range

    @classmethod
    def over(cls, numbers: Sequence[float], usual: range) -> Self:
        numbers = [*numbers, *usual] or [0, 10]
        low, high = min(numbers), max(numbers)
        width = _round_up((high - low) / MOST_STACKS or abs(high) / 100 or 1)
        if usual or all(number % 1 == 0 for number in numbers):
            width = max(width, usual.step)
        spare = 0 if usual else 1
        return cls(width, range(floor(low / width + 0.5) - spare, floor(high / width + 0.5) + 1 + spare))

    def stacked(self, amounts: Mapping[float, float]) -> list[float]:
        found = dict.fromkeys(self.stacks, 0.0)
        for number, amount in amounts.items():
            if (stack := floor(number / self.width + 0.5)) in found:
                found[stack] += float(amount)
        return list(found.values())

    def place(self, number: float) -> float:
        """From 0 to 1."""
        return min(max((number / self.width - self.stacks[0] + 0.5) / len(self.stacks), 0), 1)

    def ticks(self) -> list[float]:
        longest = max(len(plain(self.width * end)) for end in (self.stacks[0], self.stacks[-1]))
        every = max(_round_up(self.width * len(self.stacks) * max(longest + 1, 3) / 48), self.width)
        every = every if round(every / self.width, 6) % 1 == 0 else 2 * every
        return [stack * self.width for stack in self.stacks if stack % round(every / self.width) == 0]


def plain(number: float) -> str:
    return f"{number:z,.12f}".rstrip("0").rstrip(".") if abs(number) < 1 else f"{number:,.13g}"


def dot_plots(activity: Dots, layers: Sequence[Layer]) -> Html:
    found = {layer.step: activity.numbers(layer.results) for layer in layers}
    nothing: list[list[float]] = [[] for _ in activity.labels]
    table, computer = found.get(Step.TABLE, nothing), found.get(Step.COMPUTER, nothing)
    everyone = found.get(Step.CLASS, table)
    exact = activity.distributions() if Step.EXACT in found else [{} for _ in nothing]
    axis = Axis.over([number for plot in everyone for number in plot], activity.axis)
    tallest = max(max(axis.stacked(Counter(plot))) for plot in everyone)
    crowded = tallest * len(nothing) > 15
    abreast = max(round(sqrt(tallest * 2.5 * len(nothing) / len(axis.stacks))), 1) if crowded else 1
    plots = []
    for at, label in enumerate(activity.labels):
        means = {layer.step: value for layer in layers if (value := layer.values[at]) is not None}
        means.pop(Step.TABLE if Step.CLASS in found else Step.VOTE, None)
        said = [
            tag("span", tag("span", class_=f"key {step.name.lower()}"), plain(_rounded(mean, axis)))
            for step, mean in means.items()
        ]
        lines = (
            tag("i", class_=f"mean {step.name.lower()}", style=f"--at:{axis.place(mean):.2%}")
            for step, mean in means.items()
        )
        head = tag("p", tag("b", label), ["Mean:", said] if said else None)
        pictures = _dots(axis, everyone[at], table[at]), _distribution(axis, computer[at], exact[at])
        ticks = (tag("span", plain(tick), style=f"--at:{axis.place(tick):.2%}") for tick in axis.ticks())
        plots += [head, tag("div", pictures, lines, class_="dot-plot"), tag("div", ticks, class_="ticks")]
    size = f"--stacks:{len(axis.stacks)};--abreast:{abreast};--rows:{-(-tallest // abreast) + 1:g}"
    return tag("div", plots, class_="dot-plots", style=size)


def _dots(axis: Axis, everyone: list[float], table: list[float]) -> Html:
    heights, stacks = axis.stacked(Counter(everyone)), []
    for dots, of_table in zip(map(int, heights), map(int, axis.stacked(Counter(table))), strict=True):
        drawn = tag("i", class_="table") * of_table + tag("i", class_="class") * (dots - of_table)
        stacks.append(tag("div", tag("small", str(dots)) if dots > 4 else None, tag("div", drawn)))
    spoken = (
        f"{dots:g} at {plain(at * axis.width)}" for at, dots in zip(axis.stacks, heights, strict=True) if dots
    )
    return tag(
        "div", stacks, class_="dots", role="img", aria_label=f"Dots: {', '.join(spoken) or 'none yet'}."
    )


def _distribution(axis: Axis, computer: list[float], exact: Mapping[int, float]) -> Html | None:
    if not computer:
        return None
    shares = [times / len(computer) for times in axis.stacked(Counter(computer))]
    chances = axis.stacked({float(number): chance for number, chance in exact.items()})
    top, bars = max(*shares, *chances), []
    for share, chance in zip(shares, chances, strict=True):
        mark = tag("b", style=f"--at:{chance / top:.1%}") if chance else None
        title = f"{percent(share)}" + (f", exactly {percent(chance)}" if chance else "")
        bars.append(
            tag("div", tag("i", class_="computer", style=f"--at:{share / top:.1%}"), mark, title=title)
        )
    return tag("div", bars, class_="distribution")


def _rounded(mean: float, axis: Axis) -> float:
    return round(float(mean), max(1, 2 - floor(log10(axis.width * len(axis.stacks) / 2))))


def _round_up(least: float) -> float:
    """To 1, 2 or 5 times a power of ten."""
    power = 10.0 ** floor(log10(least))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= least * (1 - 1e-9))
