"""`cardgames.ask` beside icepool. Run `python -m benchmarks.ask`.

icepool remembers what it has worked out, so each timing has a process of its own, forked after a warm-up.
"""

import gc
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import geometric_mean, median
from time import process_time

from icepool import Deck, d

from tests.ask.peer import ANSWERS, KNOWN, LARGE, NAMES

REPEATS = 7


def of_ours(trial, question):
    """Compiled beforehand, as icepool's side is."""
    return eval(f"lambda: (lambda x: {question})({trial})", NAMES)


QUESTIONS = {
    (known["trial"], known["question"]): (of_ours(known["trial"], known["question"]), peer)
    for known, peer in zip(ANSWERS, KNOWN, strict=True)
}
DISTRIBUTIONS = {
    (trial, quantity): (of_ours(trial, f"distribution({quantity})"), peer)
    for (trial, quantity), peer in LARGE.items()
}


def once(name, side):
    of_ours("cards(2, deck='AH 2H 3S')", "chance(x.has('AH') & (x.total() > 1))")()
    (2 @ d(3) > Deck([1, 2, 3]).deal(2).sum()).probability(True)
    work = (QUESTIONS | DISTRIBUTIONS)[name][side]
    gc.collect()  # This copies the pages that the fork shares, which would otherwise be timed.
    began = process_time()
    work()
    return process_time() - began


def seconds(name, side):
    times = []
    while len(times) < REPEATS and sum(times) < 5:
        with ProcessPoolExecutor(1, get_context("fork")) as fresh:
            times.append(fresh.submit(once, name, side).result())
    return median(times)


def main():
    for names in QUESTIONS, DISTRIBUTIONS:
        print("| Question | ask, ms | icepool, ms | Times as fast |\n|---|--:|--:|--:|")
        ratios = []
        for name in names:
            ours, theirs = seconds(name, 0), seconds(name, 1)
            ratios.append(theirs / ours)
            print(f"| {': '.join(name)} | {1000 * ours:.2f} | {1000 * theirs:.2f} | {ratios[-1]:.1f} |")
        print(f"\nGeometric mean: {geometric_mean(ratios):.1f} times as fast.\n", flush=True)


if __name__ == "__main__":
    main()
