"""How good and how quick beliefs are in Jacks, Twos and Eights. Run `python -m benchmarks.hand_beliefs`.

Each view of the seat to move is scored on every other hand's chance of each suit, a two and a jack. The naive
guess is the blind count. Calibration is given for all chances, and for those of a player who has just
named a suit, drawn, or called "last card".
"""

import json
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from time import process_time

import numpy as np

import cardgames as cg
from cardgames.engine.game import replay
from cardgames.jacks_twos_eights.beliefs.kinds import kinds_in

REFERENCE = Path(__file__).parents[1] / "tests" / "data" / "hand_beliefs.json"
# Players, who they are, whether the viewer is told, and the share of the games
TABLES = [
    (2, "saver", True, 1),
    (2, "saver", False, 1),
    (2, "random", False, 1),
    (2, "expert", False, 1 / 4),
    (4, "saver", True, 1 / 4),
    (4, "random", False, 1 / 4),
    (7, "saver", True, 1 / 12),
]
MOMENTS = ("any time", "a named suit", "a draw", "a call")
BINS = 10


def moments_of(state, seat):
    move = state.last_move if state.previous and state.previous.turn == seat else None
    happened = True, move and move.suit, move == "draw", move and move.call
    return [moment for moment, now in zip(MOMENTS, happened, strict=True) if now]


def guesses(game, bot, told, games):
    """By moment, rows of (our chance, the naive chance, the truth). And each call's time."""
    rows, times = defaultdict(list), []
    for seed in range(10**6, 10**6 + games):
        for state in cg.play(game, bot, seed).states[:-1]:
            view = state.view(state.turn)
            others = [seat for seat in range(game.players) if seat != view.seat]
            began = process_time()
            beliefs = cg.beliefs(view, bot if told else None)
            outlooks = {seat: beliefs.outlook(seat) for seat in others}
            times.append(process_time() - began)
            for seat in others:
                for kind, cards in kinds_in(game).items():
                    truth = not set(cards).isdisjoint(state.hands[seat])
                    for moment in moments_of(state, seat):
                        rows[moment].append((outlooks[seat][kind], beliefs.blind_count(seat, cards), truth))
    return {moment: np.array(found) for moment, found in rows.items()}, times


def gaps(rows):
    """In each tenth of the scale: how many guesses, and how far the truth's share is from their mean."""
    bins = np.minimum(rows[:, 0] * BINS, BINS - 1).astype(int)
    counts = np.bincount(bins, minlength=BINS)
    return counts, np.bincount(bins, rows[:, 2] - rows[:, 0], BINS) / np.maximum(counts, 1)


def calibration(rows):
    counts, gap = gaps(rows)
    return np.average(abs(gap), weights=counts)


def against_the_reference():
    errors, times = [], []
    for position in json.loads(REFERENCE.read_bytes())["positions"]:
        start = cg.JacksTwosEights(position["players"]).deal(position["seed"])
        view = replay(start, position["moves"].split(",")).view(0)
        began = process_time()
        beliefs = cg.beliefs(view, position["bot"])
        for seat, true in position["holds_any"].items():
            errors += list(abs(np.subtract(list(beliefs.outlook(int(seat)).values()), list(true.values()))))
        times.append(process_time() - began)
    errors = 100 * np.array(errors)
    print(f"Of {len(errors):,} reference chances, {(errors <= 4).mean():.1%} are within 4 points.", end=" ")
    print(
        f"Mean error {errors.mean():.1f}, worst {errors.max():.1f}. Median {1000 * median(times):.0f} ms.\n"
    )


def main(games=600):
    against_the_reference()
    print(f"| Table | Games | Brier below naive | {' | '.join(MOMENTS)} | Median call |\n{'|---' * 8}|")
    for players, bot, told, share in TABLES:
        rows, times = guesses(cg.JacksTwosEights(players), bot, told, round(games * share))
        every = rows[MOMENTS[0]]
        assert (abs(every[:, 0] - every[:, 2]) < 1).all(), "The truth was ruled out."
        ours, naive = ((every[:, :2] - every[:, 2:]) ** 2).mean(0)
        gaps = " | ".join(f"{100 * calibration(rows[moment]):.1f}" for moment in MOMENTS)
        table = f"{players} {bot}, {'known' if told else 'unknown'} | {round(games * share)}"
        print(f"| {table} | {1 - ours / naive:.0%} | {gaps} | {1000 * median(times):.0f} ms |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
