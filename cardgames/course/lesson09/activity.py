"""Lesson 9 with a class: does hiding help against a person, and against the cards?"""

from fractions import Fraction

from cardgames.classroom.boxes import Number
from cardgames.classroom.kinds import Shares, repeated

FAN, DRAWS = 5, 15

ACTIVITY = Shares(
    about="Each pair counts how often the hidden maid is taken.",
    task=f"After each round, send how many of its {DRAWS} draws were the maid.",
    measure="Share of the draws that take the maid",
    tries="draws",
    send=[
        Number(name, range(DRAWS + 1), label=f"{name}: maids, of {DRAWS}", optional=True)
        for name in ("Round 2", "Round 3")
    ],
    wording={"Round 2: a person": "Round 2", "Round 3: the cards": "Round 3"},
    line_sent="Our maids",
    # In round 2 a person picks, which no computer can stand in for.
    pretend=repeated(lambda chance: (None, chance.randrange(FAN) == 0)),
    exact=lambda: [None, Fraction(1, FAN)],
)
