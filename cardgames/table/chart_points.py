"""The points of a chart over time. After a jump, the table does not wait for all of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from time import monotonic

from cardgames.engine.game import Record, State
from cardgames.table.customs import customs_of

MOST_POINTS = 2000
Point = Sequence[float]


@dataclass
class ChartPoints:
    patience: float = inf  # seconds that one drawing may spend on earlier points
    unfinished: bool = False
    # Equal states may have different pasts, so each is known by its identity, and kept alive for that.
    known: dict[tuple[int, int | None], tuple[State, Point]] = field(default_factory=dict)

    def points(self, record: Record, seat: int | None) -> Sequence[Point]:
        """The latest points: as many as are known in time, and at least one."""
        if len(self.known) > MOST_POINTS:
            self.known.clear()
        deadline, found = monotonic() + self.patience, list[Point]()
        for state in reversed(record.states):
            if (id(state), seat) not in self.known:
                if found and monotonic() >= deadline:
                    break
                self.known[id(state), seat] = state, customs_of(state.game).chart_point(state, seat)
            found.append(self.known[id(state), seat][1])
        self.unfinished = len(found) < len(record.states)
        return found[::-1]
