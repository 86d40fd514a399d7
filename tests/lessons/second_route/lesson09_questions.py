"""Second routes for lesson 9's questions."""

from collections import Counter

from cardgames.course.lesson09 import pictures
from tests.lessons.second_route.listing import (
    chance,
    first,
    happens,
    marked,
    paths,
    percent,
    second,
    two_steps,
)
from tests.lessons.second_route.reading import numbers_in


def _taken(hidden, picked):
    return chance(lambda places: first(places) == second(places), paths(hidden, picked))


def mixing_against_a_die(fan):
    return _taken([0, fan // 2], range(fan))


def best_reply(fan, habit):
    middle, draws = fan // 2, paths(happens(habit), range(fan))
    return chance(lambda draw: (middle if first(draw) else second(draw)) == middle, draws)


def spot_the_habit():
    view = pictures.your_fan(0).view(1)
    picks = Counter(pictures.STRANGER.decide(view, seed=seed).move.number for seed in range(50))
    return {1: "first card", 3: "middle", 5: "last card"}[max(picks, key=picks.get)]


def found_out(ask):
    fan, middle, other = numbers_in(ask)
    hidden = dict.fromkeys(range(fan), other) | {fan // 2: middle}
    return min(_taken(hidden, [place]) for place in range(fan))


def late_bus(rain, if_wet, if_dry):
    return chance(second, two_steps(rain, if_wet, if_dry))


def penalty_kick(left, past_keeper):
    return chance(second, two_steps(left, past_keeper, 1))


def secret_survey(yes):
    def say_yes(copied):
        return chance(any, paths(marked(1, 2), happens(copied)))

    return next(copied for copied in map(percent, range(101)) if say_yes(copied) == percent(yes))
