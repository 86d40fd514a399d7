"""Our speed beside OpenSpiel's and RLCard's: four players, one core. Run `python -m benchmarks.speed`.

It needs the two peers, `open_spiel` and `rlcard`. Ours and theirs take turns, so that a busy moment hits
both, and each figure is the median over the rounds. All times are CPU time.
"""

import subprocess
import sys
from random import Random
from statistics import median
from time import process_time

import numpy as np
import pyspiel
from rlcard.games.uno.game import UnoGame

import cardgames as cg

ROUNDS = 7
PLAYERS = 4


def open_spiel_games(seed, games=10_000):
    """Crazy Eights as near to our rules as it gets, played inside C++ by bots that lay whenever they can."""
    rules = {"use_special_cards": True, "reshuffle": True, "max_draw_cards": 1, "max_turns": 10_000}
    game = pyspiel.load_game("crazy_eights", {"players": PLAYERS} | rules)
    lay_first = pyspiel.PreferredActionPolicy(list(range(game.num_distinct_actions())))
    bots = [pyspiel.make_policy_bot(game, seat, seed, lay_first) for seat in range(PLAYERS)]
    for number in range(games):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed * games + number)
    return games


def rlcard_decisions(seed, games=1_000):
    """Uno's raw game loop, with no environment around it."""
    game, pick, decisions = UnoGame(num_players=PLAYERS), Random(seed).choice, 0
    game.np_random = np.random.RandomState(seed)
    for _ in range(games):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(pick(state["legal_actions"]))
            decisions += 1
    return decisions


def shedding_games(seed):
    return cg.simulate(cg.JacksTwosEights(PLAYERS), 100_000, seed, progress=False).games


def old_maid_games(seed):
    return cg.simulate(cg.OldMaid(PLAYERS), 300_000, seed, progress=False).games


def played_decisions(seed, games=500):
    game = cg.JacksTwosEights(PLAYERS)
    return sum(len(cg.play(game, seed=seed * games + number).states) - 1 for number in range(games))


def rate(work, seed):
    began = process_time()
    return work(seed) / (process_time() - began)


def import_milliseconds(module):
    timed = f"from time import thread_time as now; began = now(); import {module}; print(now() - began)"
    return 1000 * float(subprocess.check_output([sys.executable, "-c", timed]))


def main():
    works = (open_spiel_games, shedding_games, old_maid_games, rlcard_decisions, played_decisions)
    rounds = [
        [rate(work, seed) for work in works] + [import_milliseconds(name) for name in ("cardgames", "numpy")]
        for seed in range(ROUNDS)
    ]
    open_spiel, shedding, old_maid, rlcard, played, ours, numpy = map(median, zip(*rounds, strict=True))
    print("| Measure | Ours | Baseline | Times as fast | Target |\n|---|---|---|---|---|")
    for measure, our, baseline, their, times, target in (
        ("`simulate`, Jacks, Twos and Eights, games/s", shedding, "OpenSpiel", open_spiel, None, 4),
        ("`simulate`, Old Maid, games/s", old_maid, "OpenSpiel", open_spiel, None, 12),
        ("`play`, Jacks, Twos and Eights, decisions/s", played, "RLCard Uno", rlcard, None, 0.4),
        ("`import cardgames`, ms", ours, "`import numpy`", numpy, numpy / ours, 1),
    ):
        print(
            f"| {measure} | {our:,.0f} | {baseline}: {their:,.0f} | {times or our / their:.2f} | {target} |"
        )


if __name__ == "__main__":
    main()
