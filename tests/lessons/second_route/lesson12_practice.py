"""Second routes for lesson 12's practice sheet."""

from itertools import count, product

from tests.lessons.second_route.listing import chance, happens, itself, mean, successes
from tests.lessons.second_route.reading import numbers_in


def _spins(sides, spins):
    return list(product(range(1, sides + 1), repeat=spins))


def _forecast(middle, skill, score):
    """A score comes again with chance r. Otherwise the next is an ordinary one."""
    return mean(lambda again: score if again else middle, happens(skill))


def best_of_four_spins():
    return chance(lambda spins: max(spins) == 5, _spins(5, 4))


def lucky_guessers(people, tosses):
    return people * chance(all, product([True, False], repeat=tosses))


def the_higher_spin(sides):
    winners = [max(spins) for spins in _spins(sides, 2)]
    return *winners[2:], mean(itself, winners)


def two_archers(ask):
    middle, skill, *scores = numbers_in(ask)
    return [_forecast(middle, skill, score) for score in scores]


def many_bots(bots, fluke):
    return chance(lambda lucky: lucky > 0, successes(bots, fluke))


def how_much_is_skill(ask):
    middle, score, then = numbers_in(ask)
    return next(r / 100 for r in range(101) if abs(_forecast(middle, r / 100, score) - then) < 1e-9)


def exactly_the_best(dice, best):
    return chance(lambda roll: max(roll) == best, _spins(6, dice))


def a_crowd_of_forecasters(days, sure):
    perfect = chance(all, product([True, False], repeat=days))
    return next(people for people in count(1) if chance(itself, successes(people, perfect)) > sure)
