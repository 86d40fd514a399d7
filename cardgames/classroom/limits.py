"""How much the app takes. A whole class may share one address, so an address is allowed far more."""

import time
from collections import deque
from collections.abc import Callable, Hashable
from math import ceil
from threading import Lock

from cardgames.engine.words import count

MOST_DEVICES = 300  # in one room
MOST_FROM_DEVICE = 100  # results, for one question
MOST_TABLES = 1_000  # among friends, in one app
IDLE_DAYS = 3  # whole days without a change, after which a table is removed

PER_MINUTE = {  # from one device, and from one address
    "wrong codes": (10, 300),
    "entries": (30, 1_500),
    "new rooms": (10, 30),
    "new tables": (10, 60),
}


class Limits:
    """Addresses are kept here for a minute or two, in memory, and never stored."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._lock = clock, Lock()
        self._recent: dict[Hashable, deque[float]] = {}

    def check(self, kind: str, device: str, address: str) -> None:
        with self._lock:
            now = self._clock()
            self._recent = {who: times for who, times in self._recent.items() if times[-1] > now - 60}
            for who, most in zip(_senders(kind, device, address), PER_MINUTE[kind], strict=True):
                times = self._recent.get(who, deque())
                if len(times) == most and times[0] > now - 60:
                    raise ValueError(
                        f"Too many {kind}: the limit is {most:,} a minute from one {who[0]}. "
                        f"Try again in {count(ceil(times[0] + 60 - now), 'second')}."
                    )

    def count(self, kind: str, device: str, address: str) -> None:
        self.check(kind, device, address)
        with self._lock:
            for who, most in zip(_senders(kind, device, address), PER_MINUTE[kind], strict=True):
                self._recent.setdefault(who, deque(maxlen=most)).append(self._clock())


def _senders(kind: str, device: str, address: str) -> list[tuple[str, str, str]]:
    return [("device", device, kind), ("address", address, kind)]
