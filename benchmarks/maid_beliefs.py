"""How good and how quick beliefs are in Old Maid. Run `python -m benchmarks.maid_beliefs`.

A view is scored if three or more players are left, and the viewer is one of them (or a spectator) and does
not hold the maid. The score is the Brier score for the maid's seat, over the other hands. The naive guess
gives her to each of them in proportion to its size. The last column is for the draws in which a `hider` holds
out its fan to a bot with a habit: how often they take the maid, by the beliefs and in fact.
"""

import sys
from itertools import pairwise
from statistics import median
from time import process_time

import numpy as np

import cardgames as cg
from benchmarks.hand_beliefs import gaps
from cardgames.engine.playing import company_of
from cardgames.old_maid.beliefs import OldMaidBeliefs

HABITS = ["middle", "hider"]
# The game, its bots, whether a spectator looks on, and its share of the games.
TABLES = [
    (cg.OldMaid(4), None, False, 1),
    (cg.OldMaid(4, tells=(0.6, 0.1)), None, False, 1 / 4),
    (cg.OldMaid(4), None, True, 1 / 8),
    (cg.OldMaid(6), None, False, 1 / 8),
    (cg.OldMaid(4), HABITS * 2, False, 1 / 4),
    (cg.OldMaid(6), HABITS * 3, False, 1 / 8),
]


def guesses(game, bots, spectator, games):
    """Rows of (our chance, the naive chance, the truth), and for each call its time and if it was exact.

    Then rows of (our chance, the truth) for the draws that habits bear on.
    """
    rows, calls, draws = [], [], []
    for seed in range(10**6, 10**6 + games):
        states = cg.play(game, bots, seed).states[-1].in_company(company_of(game, bots)).record.states
        before_a_draw = [(state, later) for state, later in pairwise(states) if not later.was_arranged]
        # Views of one game are much alike, so every third view of more games tells more.
        for number, (state, later) in list(enumerate(before_a_draw))[seed % 3 :: 3]:
            playing = [seat for seat, hand in enumerate(state.hands) if hand]
            viewer = None if spectator else (seed + number // 3) % game.players
            if len(playing) < 3 or not (spectator or viewer in playing) or "QC" in state.view(viewer).hand:
                continue
            view, began = state.view(viewer), process_time()
            believed = OldMaidBeliefs(view)  # not cg.beliefs, which remembers
            calls.append((process_time() - began, believed.exact))
            hidden = sum(view.hand_sizes) - len(view.hand)
            rows += [
                (believed.holds(seat, "QC"), view.hand_sizes[seat] / hidden, "QC" in state.hands[seat])
                for seat in playing
                if seat != viewer
            ]
            if bots and [bots[state.turn], bots[state.giver]] == HABITS:
                draws.append(
                    (believed.next_maid, state.hands[state.giver][later.last_move.number - 1] == "QC")
                )
    return np.array(rows), calls, np.array(draws)


def main(games=4_000):
    titles = (
        "Table | Games | Exact views | Brier below naive | Worst bin | Median call | Slowest call | Next draw"
    )
    print(f"| {titles} |\n{'|---' * 8}|")
    for game, bots, spectator, share in TABLES:
        played = int(games * share)
        rows, calls, draws = guesses(game, bots, spectator, played)
        assert rows[rows[:, 2] == 1, 0].min() > 0, "The truth was ruled out."
        ours, naive = ((rows[:, :2] - rows[:, 2:]) ** 2).mean(axis=0)
        counts, gap = gaps(rows)
        worst, (times, exact) = abs(gap).argmax(), zip(*calls, strict=True)
        table = f"{game.players} players" + ", tells" * bool(game.tells) + ", spectator" * spectator
        table += ", habits" * bool(bots)
        next_draw = "{:.1%} and {:.1%} in {:,}".format(*draws.mean(axis=0), len(draws)) if bots else ""
        print(
            f"| {table} | {played:,} | {np.mean(exact):.1%} | {1 - ours / naive:.1%} "
            f"| {abs(gap[worst]):.3f} ({counts[worst]:,} guesses) "
            f"| {median(times) * 1000:.1f} ms | {max(times) * 1000:.0f} ms | {next_draw} |",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
