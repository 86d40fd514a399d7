"""Second routes for lesson 12's questions."""

from fractions import Fraction
from itertools import product

from tests.lessons.second_route.listing import chance, mean, paths, second, successes
from tests.lessons.second_route.reading import numbers_in


def perfect_champion(games, clones):
    scores = [sum(wins) for wins in product([0, 1], repeat=games)]
    return chance(lambda contest: max(contest) == games, paths(*[scores] * clones))


def after_the_crown(wins):
    scores = successes(100, 1 / 2)
    rematch = mean(second, paths({wins: scores[wins]}, scores))
    return f"About {rematch:.0f}"


def many_tries(ideas):
    return chance(lambda passed: passed > 0, successes(ideas, 1 / 40))


def perfect_forecasters(finals, ask):
    _, pets = numbers_in(ask)
    return pets * chance(all, product([True, False], repeat=finals))


def top_of_the_class(ask):
    """A score is the mean and ten equal swings, up or down. Those that are skill come again."""
    average, skill, score = numbers_in(ask)
    swing, lasting = Fraction(score - average, 2), int(10 * skill)
    pupils = [swings for swings in product([1, -1], repeat=10) if sum(swings) == 2]
    return mean(lambda swings: average + swing * sum(swings[:lasting]), pupils)
