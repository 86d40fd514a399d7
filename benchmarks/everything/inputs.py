"""The files that the cases read. Each game is the first of its length from a seed that nothing else uses."""

from itertools import count
from random import Random

import cardgames as cg
from benchmarks.everything.cases import CLASSES, GAMES, TALLIES
from benchmarks.marks import write_class
from cardgames.notebook.contents import LESSONS

FIRST_SEED = 7 * 10**6
HEADINGS = "table,loser,draws 4,maid 4,draws 3,maid 3,draws 2,maid 2"


def write(folder):
    for name, (game, bot, length) in GAMES.items():
        records = (played(game, bot, seed) for seed in count(FIRST_SEED))
        record = next(one for one in records if length <= len(one.moves) <= 1.1 * length)
        (folder / f"{name}.json").write_text(cg.dumps(record), encoding="utf-8")
    for name, (pupils, lessons) in CLASSES.items():
        write_class(folder / f"{name}.zip", LESSONS[:lessons], pupils)
    for name, games in TALLIES.items():
        (folder / f"{name}.csv").write_text(tally(games), encoding="utf-8")


def played(game, bot, seed):
    """Without a bot, everyone makes any legal move."""
    pick = Random(seed).choice
    return cg.play(game, bot or (lambda view: pick(view.moves())), seed)


def tally(games):
    random, rows = Random(FIRST_SEED), [HEADINGS]
    for number in range(games):
        stages = (f"{random.randint(4, 20)},{random.randint(1, 2)}" for _ in range(3))
        rows.append(",".join([f"Table {number // 5 + 1}", random.choice("ABCD"), *stages]))
    return "\n".join(rows)
