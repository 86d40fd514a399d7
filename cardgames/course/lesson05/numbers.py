"""What lesson 5's text files need from the engine, and the answers to its coding tasks."""

from collections.abc import Iterable
from fractions import Fraction


def path(tries: int, hit: Fraction) -> list[Fraction]:
    """The chance at each fork, if the first hit comes on the last of so many tries."""
    return [1 - hit] * (tries - 1) + [hit]


def ends_on(tries: int, hit: Fraction) -> Fraction:
    return (1 - hit) ** (tries - 1) * hit


def expected_tally(games: int, lengths: Iterable[int], hit: Fraction) -> list[Fraction]:
    """How many games take each of these lengths, and how many take any other."""
    tally = [games * ends_on(length, hit) for length in lengths]
    return [*tally, games - sum(tally, Fraction(0))]


def mean_so_far(terms: int, hit: Fraction) -> Fraction:
    return sum((length * ends_on(length, hit) for length in range(1, terms + 1)), Fraction(0))


def average_wait(p: float, games: int) -> float:
    return 1 / p


def first_player_wins(p: float, tries: int) -> float:
    return (1 - (1 - p) ** (tries + tries % 2)) / (2 - p)
