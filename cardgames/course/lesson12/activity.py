"""Lesson 12 with a class: everyone's score in the clone cup, and in the rematch."""

from cardgames.analysis.closed_forms import binomial
from cardgames.classroom.boxes import Category, Number
from cardgames.classroom.kinds import Dots, repeated

GAMES, ROUNDS = 10, ("The cup", "The rematch")

ACTIVITY = Dots(
    about="Each pupil tosses a coin for the clone cup, and again for the rematch.",
    task=f"Toss a coin {GAMES} times: each head is a win. Send everyone’s score.",
    measure=f"Wins in {GAMES} games, with no skill at all",
    noun="score",
    tries="scores",
    send=[Category("Round", ROUNDS), Number("Wins", range(GAMES + 1), several=True)],
    line_sent="Mine",
    axis=range(GAMES + 1),
    pretend=repeated(lambda chance: (chance.choice(ROUNDS), sum(chance.randrange(2) for _ in range(GAMES)))),
    exact=lambda: [binomial(GAMES, "1/2") for _ in ROUNDS],
)
