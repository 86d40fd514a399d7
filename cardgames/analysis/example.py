"""Finding a whole game, in the readable engine, that belongs in one bar of a chart."""

from typing import Any, NamedTuple

import numpy as np

from cardgames.analysis.experiment import Experiment, row
from cardgames.engine.chance import Die, die
from cardgames.engine.game import Record, State
from cardgames.engine.playing import play_on

MOST_MOVES = 600_000  # The search gives up after playing this many.
PLAIN_TRIES = 60  # A common bar gets an ordinary game, found by just playing.
NEAREST = 12


class Try(NamedTuple):
    miss: float
    start: State
    end: State


def find_example(experiment: Experiment, name: str, key: int, hit: bool) -> Record:
    """Waiting for a rare game would take too long, so the nearest misses are played again from partway."""
    roll = die(experiment.seed, f"example {name} {key}")
    nearest, tries, moves = list[Try](), 0, 0
    while moves < MOST_MOVES:
        if tries > PLAIN_TRIES and roll() < 0.7:
            _, start, end = near = nearest.pop(int(roll() * len(nearest)))
            since = end.record.states[len(start.record.states) - 1 :]
            branch = since[int(roll() * len(since))]
            rivals = [near]
        else:
            start = branch = _fresh_start(experiment, roll)
            rivals = []
        end = play_on(branch, experiment.bots, roll)
        miss = _miss(row(start, end), name, key, hit)
        if not miss:
            return end.record
        better = min([Try(miss, start, end), *rivals], key=_by_miss)
        nearest = sorted([better, *nearest], key=_by_miss)[:NEAREST]
        tries, moves = tries + 1, moves + len(end.record.states)
    raise ValueError(f"Such a game is too rare: {tries:,} tries found none. Pick a taller bar.")


def _fresh_start(experiment: Experiment, roll: Die) -> State:
    """A state keeps its own seed, so that its example can be saved. A deal's seed is short enough to copy."""
    if isinstance(experiment.start, State):
        return experiment.start
    return experiment.starts(1, roll, seeds_below=10**6)[0]


def _by_miss(one: Try) -> float:
    return one.miss


def _miss(outcomes: dict[str, Any], name: str, key: int, hit: bool) -> float:
    """How far a game is from the bar. At a stage, it needs a hit there, unless the run had none either."""
    value = np.array(outcomes[name])
    if not outcomes["finished"]:
        return np.inf
    if value.ndim == 0:
        return float(abs(value - key))
    if value.ndim == 1:
        return float(not value[key])
    hits, tries = value
    to_the_stage = np.abs(np.flatnonzero(tries) - key).min(initial=len(tries))
    return float(to_the_stage + (hit and not hits[key]))
