"""Who plays a long run's games: this process, several processes, or a Dask cluster."""

import os
import signal
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from threading import Thread, Timer
from typing import Any

from cardgames.engine import checks
from cardgames.engine.own_games import load_games
from cardgames.engine.words import quoted

MOST_JOBS = 61  # Windows allows no more in one pool.
GRACE = 0.5  # seconds in which the workers may end by themselves


def workers(jobs: int, scheduler: str | None, game_files: list[Path]) -> AbstractContextManager[Any]:
    """An executor for `simulate`, or None."""
    if checks.whole("--jobs", jobs, 1, MOST_JOBS) > 1 and scheduler:
        raise ValueError("Give --jobs for this computer or --scheduler for a cluster, not both.")
    if scheduler and game_files:
        raise ValueError("A cluster's workers do not have the file of --game. Use --jobs.")
    if scheduler:
        return _cluster(scheduler)
    return _processes(jobs, game_files) if jobs > 1 else nullcontext()


@contextmanager
def _processes(jobs: int, game_files: list[Path]) -> Iterator[Any]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children

    def end_the_workers() -> None:
        for worker in set(active_children()) - others:
            worker.terminate()

    others = set(active_children())
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(game_files,))
    try:
        yield pool
    finally:  # After Ctrl-C, the pool would wait for the games that are under way, perhaps for minutes.
        deadline = Timer(GRACE, end_the_workers)
        deadline.start()
        pool.shutdown(cancel_futures=True)
        deadline.cancel()


def _start_worker(game_files: list[Path]) -> None:
    """A worker leaves Ctrl-C to its parent, and ends with it, however that ends."""
    from multiprocessing import parent_process

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
    for file in game_files:
        load_games(file)


@contextmanager
def _cluster(address: str) -> Iterator[Any]:
    try:
        distributed = import_module("distributed")
        client = distributed.Client(address, timeout=10)
    except ImportError:
        raise ValueError('--scheduler needs Dask: pip install "dask[distributed]".') from None
    except (OSError, ValueError):
        raise ValueError(f"No Dask scheduler answers at {quoted(address)}.") from None
    try:
        with client:
            yield client.get_executor()
    except distributed.KilledWorker:
        raise ChildProcessError("The cluster's workers died while they played. Their logs say why.") from None
