"""Time and memory of long runs, each in a fresh process. Run `python -m benchmarks.long_runs`."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from time import process_time

import psutil

import cardgames as cg

SIZES = (1_000_000, 10_000_000)


def peak_megabytes():
    if psutil.WINDOWS:
        return psutil.Process().memory_info().peak_wset / 1e6
    from resource import RUSAGE_SELF, getrusage

    return getrusage(RUSAGE_SELF).ru_maxrss / (1e6 if psutil.MACOS else 1e6 / 1024)


def measured(game, games):
    cg.simulate(game, 1, seed=0)  # Loading is no part of the run.
    began = process_time()
    cg.simulate(game, games, seed=1, progress=False)
    return process_time() - began, peak_megabytes()


def main():
    print("| Four players | Games | CPU seconds | Peak MB |\n|---|---|---|---|")
    for game in cg.OldMaid(4), cg.JacksTwosEights(4):
        for games in SIZES:
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                seconds, megabytes = fresh.submit(measured, game, games).result()
            print(f"| {game.title} | {games:,} | {seconds:.1f} | {megabytes:.0f} |", flush=True)


if __name__ == "__main__":
    main()
