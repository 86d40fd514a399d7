"""Dot plots: the class's dots, and under them the computer's and the exact distribution, on one axis."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import floor, log10, sqrt
from typing import NamedTuple, Self

from cardgames.classroom.kinds import Dots
from cardgames.classroom.layers import DOTS, LOOKS, Layer, Step, layer_key
from cardgames.display.html import Html, joined, tag
from cardgames.display.plot import Plot, Scale, legend, plain, round_up
from cardgames.engine.rounding import percent

MOST_STACKS = 40
LETTERS_ACROSS = 48  # as many as fit under a plot

Means = dict[Step, float]


class Stacks(NamedTuple):
    """Each stack holds the numbers nearest to a multiple of `width`."""

    width: float
    multiples: range

    @classmethod
    def over(cls, numbers: Sequence[float], usual: range) -> Self:
        numbers = [*numbers, *usual] or [0, 10]
        low, high = min(numbers), max(numbers)
        width = round_up((high - low) / MOST_STACKS or abs(high) / 100 or 1)
        if usual or all(number % 1 == 0 for number in numbers):
            width = max(width, usual.step)
        spare = 0 if usual else 1
        return cls(width, range(floor(low / width + 0.5) - spare, floor(high / width + 0.5) + 1 + spare))

    def filled(self, amounts: Mapping[float, float]) -> dict[float, float]:
        """From the middle of each stack to all that it holds."""
        found = dict.fromkeys(self.multiples, 0.0)
        for number, amount in amounts.items():
            if (multiple := floor(number / self.width + 0.5)) in found:
                found[multiple] += float(amount)
        return {multiple * self.width: amount for multiple, amount in found.items()}

    def scale(self) -> Scale:
        """With as many ticks as their words allow, but at most one for each stack."""
        first, last = self.width * self.multiples[0], self.width * self.multiples[-1]
        letters = max(len(plain(first)), len(plain(last)), 3) + 1
        steps = min(LETTERS_ACROSS // letters, len(self.multiples))
        return Scale.ruled(first - self.width / 2, last + self.width / 2, steps=steps)


def dot_plots(activity: Dots, layers: Sequence[Layer]) -> Html:
    found = {layer.step: activity.numbers(layer.results) for layer in layers}
    nothing: list[list[float]] = [[] for _ in activity.labels]
    table, computer = found.get(Step.TABLE, nothing), found.get(Step.COMPUTER, nothing)
    everyone = found.get(Step.CLASS, table)
    exact = activity.distributions() if Step.EXACT in found else [{} for _ in nothing]

    stacks = Stacks.over([number for numbers in everyone for number in numbers], activity.axis)
    tallest = max(max(stacks.filled(Counter(numbers)).values()) for numbers in everyone)
    crowded = tallest * len(everyone) > 15
    abreast = max(round(sqrt(tallest * 2.5 * len(everyone) / len(stacks.multiples))), 1) if crowded else 1
    parts = []
    for at, label in enumerate(activity.labels):
        means = _means(layers, at)
        # Only the lower of two plots has ticks.
        across = replace(stacks.scale(), ticks={}) if computer[at] else stacks.scale()
        plot = Plot(across, Scale(0, max(tallest, 1)))
        parts.append(_heading(label, means, across))
        parts.append(_dots(plot, stacks, everyone[at], table[at], abreast, means))
        if computer[at]:
            parts.append(_distribution(stacks, computer[at], exact[at], means))
    return joined(parts)


def _means(layers: Sequence[Layer], at: int) -> Means:
    """One table's gives way to the whole class's."""
    means = {layer.step: value for layer in layers if (value := layer.values[at]) is not None}
    if any(layer.step is Step.CLASS for layer in layers):
        means.pop(Step.TABLE, None)
    return means


def _heading(label: str, means: Means, across: Scale) -> Html:
    digits = max(1, 2 - floor(log10((across.high - across.low) / 2)))
    keys = [layer_key(step, plain(round(float(mean), digits)), dots=True) for step, mean in means.items()]
    return legend(tag("b", label), keys and ["Mean:", keys], data_means=True)


def _dots(
    plot: Plot, stacks: Stacks, everyone: list[float], table: list[float], abreast: int, means: Means
) -> Html:
    of_table, columns, said = stacks.filled(Counter(table)), [], []
    for x, height in stacks.filled(Counter(everyone)).items():
        if height:
            dots = [DOTS[Step.TABLE]] * int(of_table[x]) + [DOTS[Step.CLASS]] * int(height - of_table[x])
            columns.append(plot.column(x, plot.dots(dots, abreast), width=stacks.width))
            said.append(f"{height:g} at {plain(x)}")
    posts = _posts(plot, {step: mean for step, mean in means.items() if step is not Step.COMPUTER})
    return plot.draw(posts, columns, says=f"Dots: {', '.join(said) or 'none yet'}.", data_plot="dots")


def _distribution(stacks: Stacks, computer: list[float], exact: Mapping[int, float], means: Means) -> Html:
    shares = {x: times / len(computer) for x, times in stacks.filled(Counter(computer)).items()}
    chances = stacks.filled({float(number): chance for number, chance in exact.items()})
    plot = Plot(stacks.scale(), Scale(0, 1.05 * max(*shares.values(), *chances.values())))
    columns, said = [], []
    for x, share in shares.items():
        marks, words = [plot.bar(share, "green")], percent(share)
        if chances[x]:
            marks.append(plot.point(chances[x]))
            words += f", exactly {percent(chances[x])}"
        columns.append(plot.column(x, marks, width=stacks.width, title=words))
        if share:
            said.append(f"at {plain(x)}, {words}")
    says = f"The computer: {'; '.join(said)}."
    return plot.draw(columns, _posts(plot, means), says=says, data_plot="distribution")


def _posts(plot: Plot, means: Means) -> list[Html]:
    return [plot.post(mean, LOOKS[step][1]) for step, mean in means.items()]
