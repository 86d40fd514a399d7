"""Lesson 16 with a class: the same test, between equal players and with a better one."""

from fractions import Fraction
from random import Random

from cardgames.analysis.closed_forms import binomial
from cardgames.classroom.boxes import Number
from cardgames.classroom.kinds import Dots, repeated

GAMES = 20
FACES = {"Equal players": 3, "Ada is better": 4}  # of the die, on which Ada wins


def both_tests(chance: Random) -> tuple[int, ...]:
    return tuple(sum(chance.randint(1, 6) <= faces for _ in range(GAMES)) for faces in FACES.values())


ACTIVITY = Dots(
    about="Each pair rolls a die for two tests: one between equal players, and one in which Ada is better.",
    task=f"Roll {GAMES} games each way, and send Ada’s wins in each test.",
    measure=f"Ada’s wins in {GAMES} games",
    noun="test",
    tries="tests",
    send=[Number(name, range(GAMES + 1)) for name in FACES],
    line_sent="Ada’s wins",
    axis=range(GAMES + 1),
    pretend=repeated(both_tests),
    exact=lambda: [binomial(GAMES, Fraction(faces, 6)) for faces in FACES.values()],
)
