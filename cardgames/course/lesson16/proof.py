"""The binomial test that Ada and Bo agree on in lesson 16. It has one tail: only many wins count."""

from functools import cache
from itertools import count

import numpy as np

from cardgames.course.lesson06.counting import RARE
from cardgames.course.lesson14.nights import at_least, exactly
from cardgames.course.lesson15 import rounds

ADA, EQUAL = 0.56, 0.5  # her chance to win a game, as she says and as Bo says
ENOUGH = 0.8  # the power that scientists like
SHORT = 10  # games in the test that is worked by hand


def critical(games: int, null: float = EQUAL, level: float = RARE) -> int:
    """The fewest wins in the critical region. If it is empty, that is one more than the games."""
    tail = 0.0
    for wins in range(games, 0, -1):
        tail += exactly(wins, games, null)
        if tail >= level:
            return wins + 1
    return 1


def power(games: int, chance: float, null: float = EQUAL) -> float:
    return at_least(critical(games, null), games, chance)


@cache
def games_needed() -> int:
    """To the next ten."""
    return next(games for games in count(10, 10) if power(games, ADA) >= ENOUGH)


def play(tests: int, games: int, seed: int) -> list[int]:
    """Ada's wins in each test. Its games are picked at random from lesson 15's real rounds."""
    leads = np.random.default_rng(seed).choice(rounds.leads(), (tests, games))
    return [int(wins) for wins in (leads > 0).sum(axis=1)]
