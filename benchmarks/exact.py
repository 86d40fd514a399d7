"""`cg.exact` for four players beside a plain Python solver. Run `python -m benchmarks.exact`.

Each run has a fresh process, so that nothing is remembered. Times are CPU times, imports aside.
"""

import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product
from multiprocessing import get_context
from statistics import median
from time import process_time

import psutil

import cardgames as cg

SEATS = range(4)


def plain_openings(hand_sizes=(13, 12, 12, 12), ranks=12):
    """Deal the maid, then rank after rank. Each is held by a set of seats, written as bits."""
    one_rank = Counter(tuple(map(seats.count, SEATS)) for seats in product(SEATS, repeat=4))
    options = [
        (sum(n % 2 << seat for seat, n in enumerate(dealt)), dealt, ways) for dealt, ways in one_rank.items()
    ]

    @cache
    def fitting(room):
        left = (
            (seats, tuple(a - b for a, b in zip(room, dealt, strict=True)), n) for seats, dealt, n in options
        )
        return [option for option in left if min(option[1]) >= 0]

    deals = {((1 << s,), tuple(n - (s == seat) for seat, n in enumerate(hand_sizes))): 1 for s in SEATS}
    for _ in range(ranks):
        before, deals = deals, defaultdict(int)
        for (holders, room), ways in before.items():
            for seats, left, more_ways in fitting(room):
                deals[tuple(sorted((*holders, seats))) if seats else holders, left] += ways * more_ways
    total = sum(deals.values())
    return {holders: ways / total for (holders, _), ways in deals.items()}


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
    for holders, chance in plain_openings().items():
        layers[sum(seats.bit_count() for seats in holders)][holders, 0] += chance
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
