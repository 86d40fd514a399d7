"""How good and how quick beliefs are in Jacks, Twos and Eights. Run `python -m benchmarks.hand_beliefs`.

Each view of the seat to move is scored on every card that the seat cannot see, in every other hand.
The naive guess gives each such card to a hand in proportion to its size.
"""

import sys
from statistics import median
from time import process_time

import numpy as np

import cardgames as cg
from cardgames.jacks_twos_eights.beliefs import KINDS

TABLES = [(2, "random"), (2, "saver"), (4, "random"), (7, "random")]
BINS = 10


def guesses(players, bot, games):
    """Rows of (our chance, the naive chance, the truth) for cards and for kinds, and each call's time."""
    cards, kinds, times = [], [], []
    for seed in range(10**6, 10**6 + games):
        for state in cg.play(cg.JacksTwosEights(players), bot, seed).states[:-1]:
            view = state.view(state.turn)
            began = process_time()
            beliefs = cg.beliefs(view)
            beliefs.holds(0, "AS")
            times.append(process_time() - began)
            unseen = [card.order for card in beliefs.unseen]
            for seat in set(range(players)) - {view.seat}:
                hand = set(state.hands[seat])
                naive, truth = len(hand) / len(unseen), [card in hand for card in beliefs.unseen]
                cards.append(np.column_stack([beliefs.held[seat, unseen], [naive] * len(unseen), truth]))
                if len(times) % 7 == 0:
                    outlook = beliefs.outlook(seat).items()
                    kinds += [(chance, 0, not hand.isdisjoint(KINDS[kind])) for kind, chance in outlook]
    return np.concatenate(cards), np.array(kinds), times


def gaps(rows):
    """In each tenth of the scale: how many guesses, and how far the truth's share is from their mean."""
    bins = np.minimum(rows[:, 0] * BINS, BINS - 1).astype(int)
    counts = np.bincount(bins, minlength=BINS)
    return counts, np.bincount(bins, rows[:, 2] - rows[:, 0], BINS) / np.maximum(counts, 1)


def main(games=1_000):
    print(
        "| Players | Bots | Games | Brier below naive | Worst bin, cards | Worst bin, kinds | Median call |"
    )
    print("|---|---|---|---|---|---|---|")
    for players, bot in TABLES:
        played = games * 4 // players**2
        cards, kinds, times = guesses(players, bot, played)
        assert (abs(cards[:, 0] - cards[:, 2]) < 1).all(), "The truth was ruled out."
        ours, naive = ((cards[:, :2] - cards[:, 2:]) ** 2).mean(0)
        worst = [max(zip(abs(gap), counts, strict=True)) for counts, gap in map(gaps, (cards, kinds))]
        bins = " | ".join(f"{gap:.3f} ({count:,} guesses)" for gap, count in worst)
        gain, time = 1 - ours / naive, median(times) * 1000
        print(f"| {players} | {bot} | {played:,} | {gain:.1%} | {bins} | {time:.1f} ms |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
