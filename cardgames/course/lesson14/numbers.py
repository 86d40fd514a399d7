"""What lesson 14's text files need from the engine, and the answers to its coding tasks."""

from fractions import Fraction
from itertools import product
from math import comb, sqrt

from cardgames.course.lesson14.nights import chance_to_lose, exactly
from cardgames.engine.rounding import half_up, percent


def rounded_chances(games: int) -> list[Fraction]:
    """By losses, and rounded as the question shows them, so that they add up to its answer."""
    return [half_up(exactly(losses, games, chance_to_lose()), 4) for losses in range(games + 1)]


def labelled(chances: list[Fraction], label: str) -> list[str]:
    """Each as a percentage, with a label in which # stands for its losses."""
    return [f"{percent(chance, 2)} {label.replace('#', str(lost))}" for lost, chance in enumerate(chances)]


def orders(games: int) -> list[int]:
    """By losses."""
    return [comb(games, losses) for losses in range(games + 1)]


def repeated(factor: str, times: int) -> list[str]:
    return [factor] * times


def squares(losses: list[int]) -> float:
    """The squared distances from the mean, added up."""
    mean = sum(losses) / len(losses)
    return sum((night - mean) ** 2 for night in losses)


def standard_deviation(losses: list[int]) -> float:
    return sqrt(squares(losses) / len(losses))


def orders_written(games: int, losses: int) -> list[str]:
    return ["".join(night) for night in product("LW", repeat=games) if night.count("L") == losses]
