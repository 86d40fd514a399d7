"""The expert against the baseline bots: two players, seats alternated. Run `python -m benchmarks.expert`.

It prints the figures so far every 500 games. Times are CPU time, for decisions with more than one move.
"""

import sys
from statistics import median
from time import process_time

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.jacks_twos_eights.expert import Expert
from cardgames.jacks_twos_eights.fast.search import worth_weighing

TARGETS = {"saver": 0.6, "random": 0.7}


class TimedExpert(Expert):
    def __init__(self):
        self.times = []

    def choose(self, view, roll):
        began = process_time()
        move = super().choose(view, roll)
        if len(worth_weighing(view)) > 1:
            self.times.append(process_time() - began)
        return move


def main(games=4_000, first_seed=10**6):
    game, expert, wins = cg.JacksTwosEights(2), TimedExpert(), dict.fromkeys(TARGETS, 0)
    for played in range(1, games + 1):
        seat = played % 2
        for opponent, target in TARGETS.items():
            bots = [opponent, expert] if seat else [expert, opponent]
            wins[opponent] += seat in cg.play(game, bots, first_seed + played).states[-1].winners
            if played % 500 == 0 or played == games:
                share, time = Estimate.share(wins[opponent], played), median(expert.times) * 1000
                print(f"{played:,} games against {opponent}: {share} (target {target:.0%})", end=", ")
                print(f"median {time:.0f} ms a decision", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
