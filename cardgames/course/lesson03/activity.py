"""Lesson 3 with a class: the cards that each run keeps out of 12, and out of 24."""

from collections import Counter
from random import Random

from cardgames.classroom.activity import from_middle
from cardgames.classroom.boxes import Number
from cardgames.classroom.kinds import Dots, repeated
from cardgames.course.usual import FOUR
from cardgames.old_maid.pairs import cards_left

DEALT, KEPT = (12, 24), range(0, 13, 2)
RANKS = [card.rank for card in FOUR.deck]


def run(chance: Random) -> tuple[int, ...]:
    """A rank keeps a card if it came an odd number of times."""
    ranks = chance.sample(RANKS, max(DEALT))
    return tuple(sum(times % 2 for times in Counter(ranks[:dealt]).values()) for dealt in DEALT)


ACTIVITY = Dots(
    about="Each pair deals one long hand, and counts the cards that it keeps.",
    task="After each run, send how many cards you kept at 12 cards dealt, and at 24.",
    measure="Cards kept, once the pairs are laid",
    noun="run",
    tries="runs",
    send=[Number(f"Kept from {dealt}", KEPT) for dealt in DEALT],
    wording={f"Cards dealt {dealt}": f"Kept from {dealt}" for dealt in DEALT},
    axis=KEPT,
    vote=from_middle(3, lambda kept: [None, kept]),
    pretend=repeated(run),
    exact=lambda: [cards_left(dealt) for dealt in DEALT],
)
