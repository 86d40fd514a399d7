"""Answering a question by playing many games."""

import pickle
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, Executor
from contextlib import closing
from itertools import islice
from typing import Any

import numpy as np

from cardgames.analysis.experiment import Experiment
from cardgames.analysis.outcomes import Outcomes
from cardgames.analysis.progress import reporter
from cardgames.analysis.simulation import Simulation
from cardgames.analysis.tally import Tally
from cardgames.engine import checks
from cardgames.engine.chance import some_seed
from cardgames.engine.game import Game, State, View, a_game
from cardgames.engine.playing import Player, company_of, seated
from cardgames.engine.words import count, quoted

MOST_GAMES = 10**10
KEPT_GAMES = 100_000  # Totals cover every game, but only this many keep a row of their own.
IN_FLIGHT = 256  # pieces handed to an executor at a time

Piece = tuple[Tally, Outcomes]


class Stopped(KeyboardInterrupt):
    """Ctrl-C during a run. `result` has the games that were done by then."""

    def __init__(self, result: Simulation) -> None:
        super().__init__(f"Stopped early, after {count(result.games, 'game')}.")
        self.result = result

    def _render_traceback_(self) -> list[str]:
        return [str(self), str(self.result)]  # A notebook shows this in place of a traceback.


class WorkerDied(ChildProcessError, BrokenExecutor):
    """One of an executor's processes is gone."""


def simulate(
    start: Game | State | View,
    games: int = 10_000,
    seed: int | None = None,
    bots: Player | Sequence[Player] | None = None,
    rotate: bool = False,
    executor: Executor | None = None,
    *,
    progress: bool | Callable[[int], object] = True,
) -> Simulation:
    """Play many games from a deal, a state or what one seat knows, and estimate how they end.

    With `rotate`, the bots take each seat in turn, and results run by bot. An executor spreads the work and
    gives the same result. `progress` is False for no bar, or a function that is told the games done so far.
    """
    if not isinstance(start, Game | State | View):
        raise ValueError(f"simulate needs a game such as {a_game()}, a state or a view, not {quoted(start)}.")
    if executor is not None and not hasattr(executor, "submit"):
        raise ValueError(f"executor must be one such as ProcessPoolExecutor(), not {quoted(executor)}.")
    games = checks.whole("games", games, 1, MOST_GAMES)
    players = seated(start if isinstance(start, Game) else start.game, bots)
    rotate = checks.switch("rotate", rotate)
    if isinstance(start, View) and bots is not None and not rotate:  # They made the moves so far, too.
        start = start.but(company=company_of(start.game, players, start.seat))
    experiment = Experiment(start, players, rotate, some_seed(seed))
    tally, kept = Tally(), list[Outcomes]()
    try:
        with reporter(progress, games) as report, closing(_pieces(experiment, games, executor)) as pieces:
            for more, rows in pieces:
                kept += [rows] if rows else []
                tally += more
                report(tally.played)
    except KeyboardInterrupt:
        if not tally.played:
            raise
        raise Stopped(Simulation(experiment, tally, _joined(kept))) from None
    return Simulation(experiment, tally, _joined(kept))


def _pieces(experiment: Experiment, games: int, executor: Executor | None) -> Generator[Piece, None, None]:
    """A run is cut the same way wherever it is played, and each piece has a seed of its own."""
    size = 25_000 if experiment.is_fast else 1 if experiment.looks_ahead else 25
    jobs = ((experiment, first, min(size, games - first)) for first in range(0, games, size))
    if executor is None:
        yield from (_piece(*job) for job in jobs)
        return
    waiting = deque[Any]()
    try:
        _check_it_travels(experiment, executor)
        while True:
            for job in islice(jobs, IN_FLIGHT - len(waiting)):
                waiting.append(executor.submit(_piece, *job))
            if not waiting:
                return
            yield waiting[0].result()
            waiting.popleft()
    except BrokenExecutor as fault:
        waiting.clear()  # The executor is failing these itself, and would trip over a cancelled one.
        raise WorkerDied(
            "A worker process died before its games were done. It may have run out of memory, or been ended "
            "by a bot or by another program. Try again with fewer workers, or with none."
        ) from fault
    finally:
        for future in waiting:
            future.cancel()


def _check_it_travels(experiment: Experiment, executor: Executor) -> None:
    """A function is sent by its name. A newly started process cannot find one that a notebook defined."""
    from concurrent.futures import ProcessPoolExecutor

    try:
        if isinstance(executor, ProcessPoolExecutor):
            executor.submit(pickle.loads, pickle.dumps(experiment)).result()
    except (pickle.PicklingError, AttributeError, ImportError, TypeError) as fault:
        raise ValueError(
            "A bot or game of your own cannot be sent to another process from here. Define it at the top "
            "level of a .py file and import it from there, or leave out the executor."
        ) from fault


def _piece(experiment: Experiment, first: int, games: int) -> Piece:
    outcomes = experiment.play(first, games)
    finished = outcomes.pop("finished")
    if not finished.all():
        outcomes = {name: column[finished] for name, column in outcomes.items()}
    return Tally.of(outcomes, games), outcomes if first < KEPT_GAMES else {}


def _joined(pieces: list[Outcomes]) -> Outcomes:
    return {name: np.concatenate([piece[name] for piece in pieces]) for name in pieces[0]}
