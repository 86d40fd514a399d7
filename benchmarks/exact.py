"""`cg.exact` for four players beside a plain Python solver. Run `python -m benchmarks.exact`.

Each run has a fresh process, so that nothing is remembered. Times are CPU times, imports aside.
The plain solver works with dicts, and shares our count of the deals, which is plain Python already.
"""

import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from statistics import median
from time import process_time

import psutil

import cardgames as cg
from cardgames.old_maid.fast.openings import openings

SEATS = range(4)


def plain():
    """Push each position's chance through every draw, from the most cards to the fewest."""

    @cache
    def draws(holders, turn):
        around = [(turn + n) % 4 for n in SEATS if any(seats >> (turn + n) % 4 & 1 for seats in holders)]
        drawer, giver = around[0], around[-1]
        fan, following = [seats for seats in holders if seats >> giver & 1], []
        for seats, cards in Counter(fan).items():
            after = [*holders, seats ^ (1 << giver | 1 << drawer)]
            after.remove(seats)
            position = tuple(sorted(filter(None, after))), (drawer + 1) % 4
            following.append((position, cards / len(fan), seats >> drawer & 1))
        return following

    layers = defaultdict(lambda: defaultdict(float))
    deals = openings(cg.OldMaid(4))
    total = sum(deals.values())
    for holders, ways in deals.items():
        position = tuple(sorted(filter(None, holders))), 0
        layers[sum(seats.bit_count() for seats in holders)][position] += ways / total
    for cards in range(49, 1, -2):
        now = layers.pop(cards, {})
        while sum(now.values()) > 1e-13:
            before, now = now, defaultdict(float)
            for position, chance in before.items():
                for after, share, pairs in draws(*position):
                    (layers[cards - 2] if pairs else now)[after] += chance * share
    return [sum(p for (holders, _), p in layers[1].items() if holders == (1 << seat,)) for seat in SEATS]


def peak_megabytes():
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def measure(solver):
    exact, game = cg.exact, cg.OldMaid(4)
    game.part("exact")
    began = process_time()
    loses = plain() if solver == "plain Python" else exact(game).loses
    return process_time() - began, peak_megabytes(), loses


def main(runs=3):
    print("| Solver | Median time | Peak memory |\n|---|---|---|")
    times, answers = [], []
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for solver in "cg.exact", "plain Python":
            seconds, megabytes, loses = zip(*fresh.map(measure, [solver] * runs), strict=True)
            print(f"| {solver} | {median(seconds):.2f} s | {max(megabytes):.0f} MB |")
            times.append(median(seconds))
            answers.append(loses[0])
    assert all(abs(ours - theirs) < 1e-9 for ours, theirs in zip(*answers, strict=True)), answers
    print(f"\nThe answers agree, and cg.exact is {times[1] / times[0]:.0f} times as fast.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
