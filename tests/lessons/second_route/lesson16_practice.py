"""Second routes for lesson 16's practice sheet."""

from itertools import count

from pytest import approx

from tests.lessons.second_route.listing import chance, happens, itself, mean, paths, successes
from tests.lessons.second_route.reading import numbers_in, states
from tests.lessons.second_route.swings import of_mean, of_share, tries_for


def _tail(least, tries, likelihood):
    return chance(lambda hits: hits >= least, successes(tries, likelihood))


def _line(tries, likelihood):
    return next(least for least in count() if _tail(least, tries, likelihood) < 0.05)


def a_test_and_an_interval():
    error = of_share(600, 0.6)
    return _tail(9, 12, 0.5), _tail(10, 12, 0.5), _line(12, 0.5), error, 0.6 - 2 * error, 0.6 + 2 * error


def in_the_region(ask):
    games, least, wins = numbers_in(ask)
    assert least == _line(games, 1 / 2)
    return "too little evidence" if wins < least else "good evidence"


def a_mean_journey(ask):
    pupils, middle, spread, errors, _ = numbers_in(ask)
    margin = errors * of_mean(pupils, spread)
    return margin, middle - margin, middle + margin


def add_up_the_tail(tries):
    def adds_up_to(tail):
        """A sum of rounded terms may be off in its last place."""
        return lambda blank: float(blank) == approx(tail, abs=0.0015)

    return *(adds_up_to(_tail(least, tries, 1 / 4)) for least in (4, 5, 6)), _line(tries, 1 / 4)


def a_better_glue(joints, p):
    return chance(lambda held: held.count(False) <= 1, paths(*[happens(p)] * joints))


def one_bar_is_no_tail(ask):
    heads, tosses, _, exactly, level = numbers_in(ask)
    assert states(ask, [successes(tosses, 1 / 2)[heads]]) and exactly < level
    return _tail(heads, tosses, 1 / 2)


def the_mayors_claim(ask):
    asked, yes, errors, _ = numbers_in(ask)
    margin = errors * of_share(asked, yes)
    return margin, yes - margin, yes + margin


def a_class_of_samplers(pupils):
    return pupils - mean(itself, successes(pupils, 0.95))


def size_and_power(shots, better):
    return chance(lambda scored: scored < shots, successes(shots, better))


def planning_a_poll(wanted):
    """The widest margin is for an even split, where each answer is 1/2 from the mean."""
    return tries_for(wanted / 2, 1 / 2)
