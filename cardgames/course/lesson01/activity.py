"""Lesson 1 with a class: how many draws did each game take?"""

import cardgames as cg
from cardgames.classroom.activity import from_middle
from cardgames.classroom.boxes import Number
from cardgames.classroom.kinds import Dots
from cardgames.course.usual import FOUR

ACTIVITY = Dots(
    about="Each table counts the draws in its games.",
    task="Play in fours, and make a mark for every draw. Send each game’s number of draws.",
    measure="How long is a game?",
    noun="game",
    tries="games",
    send=[Number("Draws", range(1, 201), several=True)],
    axis=range(0, 61, 2),
    vote=from_middle(1, lambda draws: [draws]),
    pretend=lambda games, seed: [
        (draws,) for draws in cg.simulate(FOUR, games, seed, progress=False).per_game["draws"].tolist()
    ],
    exact=lambda: [cg.exact(FOUR).mean_draws],
)
