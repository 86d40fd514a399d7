"""Lesson 5 with a class: how many draws did each endgame take?"""

from fractions import Fraction
from itertools import count

from cardgames.classroom.activity import from_middle
from cardgames.classroom.boxes import Number
from cardgames.classroom.kinds import Frequencies, repeated

FAN = ("seven", "maid")
ENDS = Fraction(FAN.count("seven"), len(FAN))
USUAL = range(1, 6)  # Each has a column on the worksheet.

ACTIVITY = Frequencies(
    about="Each pair plays the three-card endgame, and counts its draws.",
    task="Send your tally: how many of your games took each number of draws.",
    measure="How long is the endgame?",
    noun="game",
    tries="games",
    send=[Number("Draws", range(1, 41), several=True)],
    usual=USUAL,
    unit="draw",
    axis=range(1, 11),
    vote=from_middle(5, lambda draws: [draws]),
    pretend=repeated(lambda chance: (next(draw for draw in count(1) if chance.choice(FAN) == "seven"),)),
    exact=lambda: [{draws: (1 - ENDS) ** (draws - 1) * ENDS for draws in range(1, 100)}],
)
