"""The points of "Who has her?" for one visit. After a jump, the table does not wait for all of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from time import monotonic

from cardgames.engine.game import Record, State
from cardgames.old_maid.beliefs import maid_history

MOST_POINTS = 2000
Point = tuple[float, ...]  # by seat, the chance of holding a maid


@dataclass
class MaidChart:
    patience: float = inf  # seconds that one drawing may spend on earlier points
    unfinished: bool = False
    # Equal states may have different pasts, so each is known by its identity, and kept alive for that.
    known: dict[tuple[int, int | None], tuple[State, Point]] = field(default_factory=dict)

    def points(self, record: Record, seat: int | None) -> Sequence[Point]:
        """The end of `maid_history`: as many points as are known in time, and at least one."""
        if len(self.known) > MOST_POINTS:
            self.known.clear()
        deadline, found = monotonic() + self.patience, list[Point]()
        for state in reversed(record.states):
            if (id(state), seat) not in self.known:
                if found and monotonic() >= deadline:
                    break
                self.known[id(state), seat] = state, maid_history(Record((state,)), seat)[0]
            found.append(self.known[id(state), seat][1])
        self.unfinished = len(found) < len(record.states)
        return found[::-1]
