"""How fast Old Maid is simulated with habits, and from a view. Run `python -m benchmarks.maid_speed`.

Times are CPU time, as medians. Each run is paired with one of `random` bots from the deal, made just before
it, so that a busy moment hits both. A view's time includes working out its beliefs.
"""

import sys
from statistics import median
from time import process_time

import cardgames as cg
from cardgames.old_maid.beliefs import beliefs

FIRST_SEED = 3 * 10**6
ROUNDS = 9
BOTS = ["middle", "edge", "hider", ["hider", "middle", "hider", "edge"]]
# The game, its bots, and whether a spectator looks on.
VIEWS = [
    (cg.OldMaid(2), "random", False),
    (cg.OldMaid(4), "random", False),
    (cg.OldMaid(4), "random", True),
    (cg.OldMaid(4), ["middle", "hider", "middle", "hider"], False),
    (cg.OldMaid(6), "random", False),
    (cg.OldMaid(6, maids=2, color_pairs=True), "random", True),
]


def seconds(work, *arguments, **options):
    beliefs.cache_clear()
    began = process_time()
    work(*arguments, **options)
    return process_time() - began


def against_the_deal(start, bots, games, seed):
    """The time for a game, and how many times that of `random` bots from the deal it is."""
    game = getattr(start, "game", start)
    usual = seconds(cg.simulate, game, games, seed, progress=False)
    ours = seconds(cg.simulate, start, games, seed, bots, progress=False)
    return ours / games, ours / usual


def views(game, bots, spectator):
    """From the deal to late in a game, each from a game of its own."""
    for number in range(ROUNDS):
        states = cg.play(game, bots, FIRST_SEED + number).states
        state = states[len(states) * number // ROUNDS]
        yield state.view(None if spectator else state.turn)


def named(bots):
    return bots if isinstance(bots, str) else ", ".join(bots)


def main(games=10_000):
    cg.simulate(cg.OldMaid(4), 100)  # It loads what the others need.
    print(
        f"{games:,} games a run.\n\n| Bots, 4 players | Games/s | Share of `random`'s speed |\n|---|---|---|"
    )
    for bots in BOTS:
        runs = [against_the_deal(cg.OldMaid(4), bots, games, seed) for seed in range(ROUNDS)]
        each, times = map(median, zip(*runs, strict=True))
        print(f"| {named(bots)} | {1 / each:,.0f} | {1 / times:.3f} |", flush=True)
    print("\n| From a view | Bots | Times as long as from the deal | Slowest view |\n|---|---|---|---|")
    for game, bots, spectator in VIEWS:
        times = [against_the_deal(view, bots, games, 0)[1] for view in views(game, bots, spectator)]
        table = ", ".join([f"{game.players} players", *game.changed_options, *["spectator"] * spectator])
        print(f"| {table} | {named(bots)} | {median(times):.1f} | {max(times):.1f} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
