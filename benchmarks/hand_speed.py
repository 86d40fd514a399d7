"""How fast Jacks, Twos and Eights is simulated by a rule of one's own, and from a view.

Run `python -m benchmarks.hand_speed`. As in `maid_speed`, times are medians of CPU time, and each run is
paired with one from the deal. An own rule changes how long a game is, so its speed is also given by the card.
"""

import sys
from statistics import median
from time import process_time

import cardgames as cg
from benchmarks.maid_speed import ROUNDS, against_the_deal, views
from tests.engine.own_rules import WildThrees

# The players, their bot, and whether a spectator looks on.
VIEWS = [(2, "saver", False), (4, "random", False), (4, "saver", True), (7, "saver", False)]


def speeds(game, games, seed):
    """Games, and cards laid, in a second."""
    began = process_time()
    result = cg.simulate(game, games, seed, progress=False)
    speed = games / (process_time() - began)
    return speed, speed * result.mean_cards_laid


def own_rule(players, games, seed):
    """Games in a second, and the share of the built-in speed by games and by cards."""
    usual_games, usual_cards = speeds(cg.JacksTwosEights(players), games, seed)
    own_games, own_cards = speeds(WildThrees(players), games, seed)
    return own_games, own_games / usual_games, own_cards / usual_cards


def main(games=10_000):
    cg.simulate(cg.JacksTwosEights(4), 100)  # It loads what the others need.
    print(f"{games:,} games a run.\n")
    print("| Wild threes | Games/s | Share of the built-in speed (target: 0.5) | By cards laid |")
    print("|---|---|---|---|")
    for players in 2, 4, 7:
        runs = [own_rule(players, games, seed) for seed in range(ROUNDS)]
        speed, by_games, by_cards = map(median, zip(*runs, strict=True))
        print(f"| {players} players | {speed:,.0f} | {by_games:.2f} | {by_cards:.2f} |", flush=True)
    print("\n| From a view | Bots | Times as long as from the deal (target: 4) | Slowest view |")
    print("|---|---|---|---|")
    for players, bot, spectator in VIEWS:
        starts = views(cg.JacksTwosEights(players), bot, spectator)
        times = [against_the_deal(view, bot, games, 0)[1] for view in starts]
        table = f"{players} players" + ", spectator" * spectator
        print(f"| {table} | {bot} | {median(times):.1f} | {max(times):.1f} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
