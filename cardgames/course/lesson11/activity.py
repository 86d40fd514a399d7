"""Lesson 11 with a class: one ending, played with the jack saved and with it spent."""

import numpy as np

from cardgames.classroom.boxes import HOW_MANY, Category
from cardgames.classroom.kinds import TwoWay
from cardgames.course.lesson11.trials import SAVE, SPEND, position
from cardgames.engine.moves import Move
from cardgames.jacks_twos_eights.fast.batch import make_move, play_out
from cardgames.jacks_twos_eights.fast.search import imagined

MOVES, ENDS = {"Save": SAVE, "Spend": SPEND}, ("A wins", "A loses")
DEALS = 50_000  # that a seed picks from


def pretend(endings: int, seed: int) -> list[tuple[str, str]]:
    deals, chance, found = imagined(position().view(0), DEALS), np.random.default_rng(seed), []
    for name, move in MOVES.items():
        tables = deals.chosen(chance.choice(DEALS, endings // len(MOVES), replace=False))
        make_move(tables, 0, np.arange(len(tables.turn)), Move(move))
        play_out(tables)
        found += [(name, ENDS[winner != 0]) for winner in tables.winner.tolist()]
    return found


ACTIVITY = TwoWay(
    about="Each pair plays one ending both ways, and notes who won.",
    task="For each move, send how many endings A won (W), and how many A lost (L).",
    measure="Share of the endings that A wins",
    noun="count",
    tries="endings",
    send=[Category("Move", tuple(MOVES)), Category("Ending", ENDS), HOW_MANY],
    wording=dict(zip("WL", ENDS, strict=True)),
    pretend=pretend,
)
