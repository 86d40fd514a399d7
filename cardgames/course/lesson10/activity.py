"""Lesson 10 with a class: how many of the hands that B might have hold a two?"""

from random import Random

from cardgames.analysis.closed_forms import at_least_one
from cardgames.classroom.activity import from_middle
from cardgames.classroom.boxes import Number
from cardgames.classroom.kinds import Shares, repeated
from cardgames.engine.cards import DECK
from cardgames.jacks_twos_eights.usual import HAND_SIZE

UNSEEN, DEALS = len(DECK) - HAND_SIZE - 1, 3
HANDS = DEALS * (UNSEEN // HAND_SIZE)
TWOS_LEFT = {"We hold one two": 3, "We hold two twos": 2}


def deal(chance: Random) -> tuple[bool, ...]:
    """The unseen cards are numbered, twos first."""
    return tuple(min(chance.sample(range(UNSEEN), HAND_SIZE)) < twos for twos in TWOS_LEFT.values())


ACTIVITY = Shares(
    about="Each pair deals hands for B, and counts those with a two.",
    task=f"Send how many of your {HANDS} hands held a two, each way.",
    measure="Share of B’s hands that hold a two",
    tries="hands",
    send=[
        Number(name, range(HANDS + 1), label=f"{name}: hands, of {HANDS}", optional=True)
        for name in TWOS_LEFT
    ],
    wording=dict(zip(("You hold one two", "You hold two twos"), TWOS_LEFT, strict=True)),
    line_sent="Our total",
    vote=from_middle(10, lambda chance: [chance, None]),
    pretend=repeated(deal),
    exact=lambda: [at_least_one(deck=UNSEEN, marked=twos, drawn=HAND_SIZE) for twos in TWOS_LEFT.values()],
)
