"""Totals over any number of games, in a fixed amount of memory. Whole numbers, so that they add exactly."""

from collections import Counter
from dataclasses import dataclass, field
from math import cbrt, sqrt
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from cardgames.analysis.estimate import Estimate, student
from cardgames.analysis.outcomes import START, Outcomes


@dataclass
class Tally:
    played: int = 0
    finished: int = 0
    seats: dict[str, NDArray[np.int64]] = field(default_factory=dict)  # games with a yes, for each seat
    values: dict[str, Counter[int]] = field(default_factory=dict)  # games with each value of a count
    stages: dict[str, NDArray[np.int64]] = field(default_factory=dict)  # the rows of `_moments`

    @classmethod
    def of(cls, finished: Outcomes, played: int) -> Self:
        tally = cls(played, len(next(iter(finished.values()))))
        for name, column in finished.items():
            if name.startswith(START):
                continue
            if column.ndim == 1:
                values, games = np.unique(column, return_counts=True)
                tally.values[name] = Counter(dict(zip(values.tolist(), games.tolist(), strict=True)))
            elif column.ndim == 2:
                tally.seats[name] = np.array([np.count_nonzero(seat) for seat in column.T], np.int64)
            else:
                tally.stages[name] = _moments(column)
        return tally

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.played + other.played,
            self.finished + other.finished,
            _added(self.seats, other.seats),
            _added(self.values, other.values),
            _added(self.stages, other.stages),
        )

    def estimates(self) -> dict[str, Any]:
        """The fields of a result."""
        fields: dict[str, Any] = {}
        for name, seats in self.seats.items():
            fields[name] = tuple(Estimate.share(hits, self.finished) for hits in seats.tolist())
        for name, values in self.values.items():
            fields[f"mean_{name}"] = _mean(values)
        for name in self.stages:
            fields[name] = {stage: _rate(*moments) for stage, moments in self._reached(name).items()}
        return fields

    def counts(self) -> dict[str, dict[int, Any]]:
        """The counts behind the estimates: games by seat, games by value, or (hits, tries) by stage."""
        return {
            **{name: dict(enumerate(seats.tolist())) for name, seats in self.seats.items()},
            **{name: dict(sorted(values.items())) for name, values in self.values.items()},
            **{
                name: {at: (row[1], row[2]) for at, row in self._reached(name).items()}
                for name in self.stages
            },
        }

    def _reached(self, name: str) -> dict[int, list[int]]:
        """The stages that came up, in order of play: from the most players or cards left to the fewest."""
        return {stage: row for stage, row in reversed(list(enumerate(self.stages[name].tolist()))) if row[0]}


def _moments(column: NDArray[Any]) -> NDArray[np.int64]:
    """For each stage: the games that reached it, and the sums of hits, tries and their three products."""
    moments = np.zeros((column.shape[2], 6), np.int64)
    for stage in np.flatnonzero(column[:, 1].any(axis=0)):
        hits, tries = column[:, :, stage].T.astype(np.int64)
        moments[stage] = (
            np.count_nonzero(tries),
            hits.sum(),
            tries.sum(),
            hits @ hits,
            hits @ tries,
            tries @ tries,
        )
    return moments


def _mean(values: Counter[int]) -> Estimate:
    games = values.total()
    total, squares = (sum(value**power * times for value, times in values.items()) for power in (1, 2))
    plain = Estimate.mean(games, total, squares)
    if games < 2:
        return plain
    if len(values) == 1:  # Games that were all alike do not show that every game is.
        margin = student(games) / games
        return Estimate(plain, max(plain - margin, 0), plain + margin, percent=False)
    # Lengths have a long tail, so a few games mostly fall short of the mean. This is Willink's allowance.
    spread = sqrt((squares - total * plain) / (games - 1))
    skew = sum(((value - plain) / spread) ** 3 * times for value, times in values.items()) / games
    lean, t = skew / 6 / sqrt(games), student(games)
    ends = [
        (cbrt(1 + 6 * lean * (end - lean)) - 1) / 2 / lean if abs(lean) > 1e-6 else end for end in (t, -t)
    ]
    low, high = (plain - end * spread / sqrt(games) for end in ends)
    return Estimate(plain, max(min(low, plain.low), 0), max(high, plain.high), percent=False)


def _rate(games: int, hits: int, tries: int, hits_hits: int, hits_tries: int, tries_tries: int) -> Estimate:
    misfit = (hits_hits * tries**2 - 2 * hits_tries * hits * tries + tries_tries * hits**2) / tries**2
    return Estimate.ratio(games, hits, tries, misfit)


def _added(one: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
    return {name: one[name] + total if name in one else total for name, total in other.items()} or one
