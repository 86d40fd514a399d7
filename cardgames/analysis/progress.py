"""Telling how far a run has got, and how long a long one will take."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

from cardgames.engine.words import count

PATIENCE = 2.0  # seconds before a progress bar shows
TRIAL, LONG = 6.0, 60.0  # seconds after which the whole time is estimated, and from which it is worth saying
UNITS = {"day": 86_400, "hour": 3_600, "minute": 60}


@contextmanager
def reporter(progress: bool | Callable[[int], object], games: int) -> Iterator[Callable[[int], object]]:
    """Gives the function to tell of the games done so far."""
    if callable(progress):
        yield progress
    elif not progress or sys.platform == "emscripten":
        yield lambda done: None
    else:
        bar = _Bar(games)
        try:
            yield bar.show
        finally:
            bar.close()


class _Bar:
    """Quick runs stay quiet, and do not even load the library."""

    def __init__(self, games: int) -> None:
        self.games, self.began = games, monotonic()
        self.drawn: Any = None
        self.has_estimated = False

    def show(self, done: int) -> None:
        seconds = monotonic() - self.began
        if self.drawn is None:
            if done == self.games or seconds <= PATIENCE:
                return
            from tqdm import tqdm

            self.drawn = tqdm(total=self.games, initial=done, unit=" games", unit_scale=True, leave=False)
        self.drawn.update(done - self.drawn.n)
        if seconds > TRIAL and not self.has_estimated:
            self.has_estimated = True
            self._estimate(seconds * self.games / done)

    def close(self) -> None:
        if self.drawn is not None:
            self.drawn.close()

    def _estimate(self, seconds: float) -> None:
        if seconds >= LONG:
            unit = next((unit for unit, size in UNITS.items() if seconds >= 2 * size), "minute")
            time = count(round(seconds / UNITS[unit]), unit)
            said = f"{self.games:,} games will take roughly {time}. Ctrl-C stops, and keeps the games so far."
            self.drawn.write(said, file=sys.stderr)
