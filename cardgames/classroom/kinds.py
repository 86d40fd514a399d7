"""The kinds of activity that a lesson declares in a few lines: a dot plot, bars, or a two-way table."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, product
from math import inf
from random import Random
from typing import Any

from cardgames.analysis.estimate import Estimate
from cardgames.classroom.activity import Activity, Pretend, Values
from cardgames.classroom.boxes import HOW_MANY, Box, Category, Number, Result
from cardgames.classroom.cells import BadCell, Cells, table_name
from cardgames.classroom.headings import Column
from cardgames.engine.words import count

TALLY_MARKS = range(501)  # in one cell of a worksheet
LONGER = "Longer"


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
        boxes = [box for box in self.send if isinstance(box, Number)]
        plots = zip(self.numbers(results), cycle(boxes))  # Categories share one box.
        return [_estimated_mean(plot, box.allowed) if plot else None for plot, box in plots]

    def distributions(self) -> list[Mapping[int, Any]]:
        return [one if isinstance(one, Mapping) else {} for one in self.exact()] if self.exact else []

    def solved(self) -> Values | None:
        return [_mean(one) for one in self.exact()] if self.exact else None


@dataclass(frozen=True, kw_only=True)
class Frequencies(Dots):
    """Dots that a table tallies: how often each usual number came, and the longer ones one by one."""

    usual: range
    unit: str  # what the numbers count

    @property
    def form(self) -> list[Box]:
        names = [count(number, self.unit) for number in self.usual]
        plural = f"{self.noun.title()}s"
        counts = [Number(name, TALLY_MARKS, label=f"{plural} of {name}", optional=True) for name in names]
        return [*counts, self._longer]

    @property
    def _longer(self) -> Number:
        assert isinstance(self.outcome, Number) and self.outcome.allowed
        lengths = range(self.usual.stop, self.outcome.allowed.stop)
        label = f"{LONGER}: the {self.unit}s of each {self.noun}"
        return Number(LONGER, lengths, label=label, several=True, optional=True)

    def read_form(self, cells: Cells) -> list[Result]:
        results = []
        for number, box in zip(self.usual, self.form, strict=False):
            results += self.times(Result(table_name(cells), (number,)), _marks(box, cells))
        return _some(results + self._read_longer(cells), self.form)

    def read(self, cells: Cells) -> list[Result]:
        return self._read_longer(cells) if LONGER in cells else super().read(cells)

    def _read_longer(self, cells: Cells) -> list[Result]:
        try:
            lengths = self._longer.read(cells.get(LONGER, ""))
        except BadCell as mistake:
            advice = f"Write how many {self.unit}s each longer {self.noun} took."
            raise BadCell(LONGER, f"{mistake.why} {advice}") from None
        return [Result(table_name(cells), (length,)) for length in lengths if length]

    def described(self, result: Result) -> str:
        return count(result.values[0], self.unit)

    def columns_under(self, row: list[str], above: list[str]) -> list[Column]:
        columns = zip(row, super().columns_under(row, above), strict=True)
        longer = Column(LONGER, own=True)
        return [longer if cell.strip().title().startswith(LONGER) else column for cell, column in columns]


@dataclass(frozen=True, kw_only=True)
class Shares(Activity):
    """A bar for each number that is sent: so many hits, out of the most that its box allows.

    `pretend` makes single tries, each True or False.
    """

    @property
    def labels(self) -> list[str]:
        return [box.name for box in self.send]

    @property
    def _most(self) -> list[int]:
        return [box.allowed[-1] for box in self.send if isinstance(box, Number) and box.allowed]

    def described(self, result: Result) -> str:
        shares = zip(self.labels, result.values, self._most, strict=True)
        return ", ".join(f"{label}: {hits} of {most}" for label, hits, most in shares if hits is not None)

    def counted(self, results: Sequence[Result]) -> list[tuple[int, int]]:
        sums = zip(self._sums(results), self._most, strict=True)
        return [(hits, sent * each) for (hits, sent), each in sums]

    def observed(self, results: Sequence[Result]) -> Values:
        return _shares(self.counted(results))

    def simulated(self, seed: int) -> Values:
        return _shares(self._sums(self.pretended(seed)))

    def _sums(self, results: Sequence[Result]) -> list[tuple[int, int]]:
        columns = ([result.values[at] for result in results] for at in range(len(self.send)))
        return [(sum(filter(None, column)), len(column) - column.count(None)) for column in columns]


@dataclass(frozen=True, kw_only=True)
class TwoWay(Activity):
    """A pair of categories. With HOW_MANY, a table sends a count for each pair at once.

    Bars show the first column's share of each row.
    """

    turned_on_sheet: bool = False  # The worksheet's rows are our columns, and so are the form's.

    @property
    def sides(self) -> tuple[Sequence[str], Sequence[str]]:
        rows, columns = (box.choices for box in self.send if isinstance(box, Category))
        return rows, columns

    @property
    def labels(self) -> list[str]:
        return list(self.sides[0])

    @property
    def form(self) -> Sequence[Box]:
        return list(self._counts.values()) or self.send

    @property
    def _counts(self) -> dict[tuple[str, str], Box]:
        """A box for each pair, placed as on the worksheet, because pupils copy by place."""
        if HOW_MANY not in self.send or self.drawn:
            return {}
        pairs = list(product(*self.sides))
        if self.turned_on_sheet:
            pairs = [(row, column) for column in self.sides[1] for row in self.sides[0]]
        boxes: dict[tuple[str, str], Box] = {}
        for pair in pairs:
            group, label = pair[::-1] if self.turned_on_sheet else pair
            boxes[pair] = Number(f"{group}, {label}", TALLY_MARKS, label=label, group=group, optional=True)
        return boxes

    def read_form(self, cells: Cells) -> list[Result]:
        if not self._counts:
            return self.read(cells)
        results = []
        for pair, box in self._counts.items():
            results += self.times(Result(table_name(cells), pair), _marks(box, cells))
        return _some(results, self.form)

    def read(self, cells: Cells) -> list[Result]:
        """A list that has no counts has a row for each try."""
        return super().read({HOW_MANY.name: "1", **cells})

    def times(self, result: Result, times: int) -> list[Result]:
        if HOW_MANY in self.send and times:
            return [Result(result.table, (*result.values[:2], times))]
        return super().times(result, times)

    def cells(self, result: Result) -> dict[str, str]:
        cells = super().cells(result)
        return cells | {HOW_MANY.name: str(_times(result))} if HOW_MANY in self.send else cells

    def described(self, result: Result) -> str:
        row, column, *times = result.values
        return f"{row}, {column}: {_times(result)}" if times else f"{row}: {column}"

    def table(self, results: Sequence[Result]) -> list[list[int]]:
        seen = Counter[tuple[str, str]]()
        for result in results:
            seen[result.values[:2]] += _times(result)
        return [[seen[row, column] for column in self.sides[1]] for row in self.sides[0]]

    def counted(self, results: Sequence[Result]) -> list[tuple[int, int]]:
        return [(row[0], sum(row)) for row in self.table(results)]

    def observed(self, results: Sequence[Result]) -> Values:
        return _shares(self.counted(results))


def _times(result: Result) -> int:
    """A stored result may have None, which was counted once."""
    times: int | None = result.values[2] if len(result.values) > 2 else None
    return 1 if times is None else times


def _marks(box: Box, cells: Cells) -> int:
    """An empty cell of a tally has no marks."""
    [marks] = box.read(cells.get(box.name, ""))
    return marks or 0


def _some(results: list[Result], form: Sequence[Box]) -> list[Result]:
    if not results:
        raise BadCell(form[0].name, "every count is empty or 0.")
    return results


def _shares(counted: Sequence[tuple[int, int]]) -> Values:
    return [Estimate.share(hits, tries) if tries else None for hits, tries in counted]


def _estimated_mean(numbers: Sequence[float], possible: range | None) -> Estimate:
    """Its range keeps to the possible values. Numbers that are all alike say nothing of their spread."""
    if len(set(numbers)) == 1:
        return Estimate(numbers[0], -inf, inf, percent=False)
    mean = Estimate.mean(len(numbers), sum(numbers), sum(number**2 for number in numbers))
    if not possible:
        return mean
    return Estimate(mean, max(mean.low, possible[0]), min(mean.high, possible[-1]), percent=False)


def _mean(exact: Any) -> float:
    return float(
        sum(value * chance for value, chance in exact.items()) if isinstance(exact, Mapping) else exact
    )
