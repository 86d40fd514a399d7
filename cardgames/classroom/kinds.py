"""The kinds of activity that a lesson declares in a few lines: a dot plot, bars, or a two-way table."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from cardgames.analysis.estimate import Estimate
from cardgames.classroom.activity import Activity, Pretend, Values
from cardgames.classroom.boxes import Category, Number, Result

HOW_MANY = Number("How many", range(501), optional=True)  # of a pair of categories; 1 if it is left empty


def repeated(trial: Callable[[Random], tuple[Any, ...]]) -> Pretend:
    """For `pretend`, from a function that does once what a table does."""

    def pretend(times: int, seed: int) -> list[tuple[Any, ...]]:
        chance = Random(seed)
        return [trial(chance) for _ in range(times)]

    return pretend


@dataclass(frozen=True, kw_only=True)
class Dots(Activity):
    """A dot plot for each number that is sent, or for each category if it is a category and a number.

    Its values are means. `exact` gives each plot's distribution, or only its mean.
    """

    axis: range = range(0)  # It grows to take in the results.

    @property
    def labels(self) -> list[str]:
        first = self.send[0]
        return list(first.choices) if isinstance(first, Category) else [box.name for box in self.send]

    @property
    def in_percent(self) -> bool:
        return False

    def numbers(self, results: Sequence[Result]) -> list[list[float]]:
        """Those of each plot."""
        rows = [result.values for result in results]
        if isinstance(self.send[0], Category):
            return [[number for kind, number in rows if kind == label] for label in self.labels]
        return [[row[at] for row in rows if row[at] is not None] for at in range(len(self.send))]

    def observed(self, results: Sequence[Result]) -> Values:
        return [
            Estimate.mean(len(plot), sum(plot), sum(number**2 for number in plot)) if plot else None
            for plot in self.numbers(results)
        ]

    def distributions(self) -> list[Mapping[int, Any]]:
        return [one if isinstance(one, Mapping) else {} for one in self.exact()] if self.exact else []

    def solved(self) -> Values | None:
        return [_mean(one) for one in self.exact()] if self.exact else None


@dataclass(frozen=True, kw_only=True)
class Shares(Activity):
    """A bar for each number that is sent: so many hits, out of the most that its box allows.

    `pretend` makes single tries, each True or False.
    """

    @property
    def labels(self) -> list[str]:
        return [box.name for box in self.send]

    def counted(self, results: Sequence[Result]) -> list[tuple[int, int]]:
        most = [box.allowed[-1] for box in self.send if isinstance(box, Number) and box.allowed]
        return [(hits, sent * each) for (hits, sent), each in zip(self._sums(results), most, strict=True)]

    def observed(self, results: Sequence[Result]) -> Values:
        return _shares(self.counted(results))

    def simulated(self, seed: int) -> Values:
        return _shares(self._sums(self.pretended(seed)))

    def _sums(self, results: Sequence[Result]) -> list[tuple[int, int]]:
        columns = ([result.values[at] for result in results] for at in range(len(self.send)))
        return [(sum(filter(None, column)), len(column) - column.count(None)) for column in columns]


@dataclass(frozen=True, kw_only=True)
class TwoWay(Activity):
    """A pair of categories, and perhaps HOW_MANY. Bars show the first column's share of each row."""

    @property
    def sides(self) -> tuple[Sequence[str], Sequence[str]]:
        rows, columns = (box.choices for box in self.send if isinstance(box, Category))
        return rows, columns

    @property
    def labels(self) -> list[str]:
        return list(self.sides[0])

    def table(self, results: Sequence[Result]) -> list[list[int]]:
        seen = Counter[tuple[str, str]]()
        for row, column, *times in (result.values for result in results):
            seen[row, column] += 1 if times in ([], [None]) else times[0]
        return [[seen[row, column] for column in self.sides[1]] for row in self.sides[0]]

    def counted(self, results: Sequence[Result]) -> list[tuple[int, int]]:
        return [(row[0], sum(row)) for row in self.table(results)]

    def observed(self, results: Sequence[Result]) -> Values:
        return _shares(self.counted(results))


def _shares(counted: Sequence[tuple[int, int]]) -> Values:
    return [Estimate.share(hits, tries) if tries else None for hits, tries in counted]


def _mean(exact: Any) -> float:
    return float(
        sum(value * chance for value, chance in exact.items()) if isinstance(exact, Mapping) else exact
    )
