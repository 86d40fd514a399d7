"""Lesson 11 with a class: one ending, played with the jack saved and with it spent."""

import numpy as np

from cardgames.classroom.boxes import Category
from cardgames.classroom.kinds import HOW_MANY, TwoWay
from cardgames.course.lesson11.trials import SAVE, SPEND, position
from cardgames.engine.moves import Move
from cardgames.jacks_twos_eights.bots import Saver
from cardgames.jacks_twos_eights.fast.batch import make_move, play_out
from cardgames.jacks_twos_eights.fast.search import imagined

MOVES, ENDS = {"Save": SAVE, "Spend": SPEND}, ("A wins", "A loses")
DEALS = 50_000  # that a seed picks from


def pretend(endings: int, seed: int) -> list[tuple[str, str]]:
    deals, chance, found = imagined(position().view(0), DEALS), np.random.default_rng(seed), []
    for name, move in MOVES.items():
        tables = deals.chosen(chance.choice(DEALS, endings // len(MOVES), replace=False))
        make_move(tables, 0, np.arange(len(tables.turn)), Move(move))
        play_out(tables, [Saver, Saver])
        found += [(name, ENDS[winner != 0]) for winner in tables.winner.tolist()]
    return found


ACTIVITY = TwoWay(
    about="Each pair plays one ending both ways, and notes who won.",
    task="Send each ending as you finish it, or say how many ended the same way.",
    measure="Share of the endings that A wins",
    tries="endings",
    send=[Category("Move", tuple(MOVES)), Category("Ending", ENDS), HOW_MANY],
    pretend=pretend,
)
