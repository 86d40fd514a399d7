"""How long a review takes, and what it finds. Run `python -m benchmarks.review`."""

from statistics import mean, median
from time import process_time

import cardgames as cg

GAMES = 10
TABLES = (
    (cg.OldMaid(4), "random"),
    (cg.OldMaid(6), "random"),
    (cg.JacksTwosEights(2), "random"),
    (cg.JacksTwosEights(2), "saver"),
    (cg.JacksTwosEights(4), "random"),
    (cg.JacksTwosEights(7), "random"),
    (cg.JacksTwosEights(2, multi_card=True, draw_by_choice=True), "random"),
)


def timed_review(record):
    began = process_time()
    return cg.review(record, 0), process_time() - began


def main():
    print(f"{GAMES} games each, reviewed for A. Seconds are CPU time.\n")
    print("| Game | Bots | Median s | Slowest s | Mean skill | Mistakes a game |\n|---|---|---|---|---|---|")
    for game, bot in TABLES:
        records = (cg.play(game, bot, seed) for seed in range(GAMES))
        reviews, seconds = zip(*map(timed_review, records), strict=True)
        skill, mistakes = mean(one.skill for one in reviews), mean(len(one.mistakes) for one in reviews)
        switches = "".join(f", {name}" for name in ("multi_card", "draw_by_choice") if game.options.get(name))
        figures = f"{median(seconds):.1f} | {max(seconds):.1f} | {skill:+.1%} | {mistakes:.1f}"
        print(f"| {game.title}, {game.players} players{switches} | {bot} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
