"""Second routes for lesson 4's questions."""

from itertools import product

from tests.lessons.second_route.listing import chance, first, itself, marked, paths, second


def _draws(*stages):
    """Each is the players left, and whether it was the maid."""
    return [(left, is_maid) for left, maids, draws in stages for is_maid in marked(maids, draws)]


def maid_given_stage(maids4, draws4, maids3, draws3, maids2, draws2):
    draws = _draws((4, maids4, draws4), (3, maids3, draws3), (2, maids2, draws2))
    return chance(second, draws, given=lambda draw: first(draw) == 3)


def stage_given_maid(maids4, draws4, maids3, draws3, maids2, draws2):
    draws = _draws((4, maids4, draws4), (3, maids3, draws3), (2, maids2, draws2))
    return chance(lambda draw: first(draw) == 2, draws, given=second)


def pooling(ana_maids, ana_draws, ben_maids, ben_draws):
    return chance(itself, marked(ana_maids, ana_draws) + marked(ben_maids, ben_draws))


def from_odds(against, favor):
    return chance(lambda card: card == "maid", ["other"] * against + ["maid"] * favor)


def late_by_bus(bus, by_bus, walk, on_foot):
    riders = [("bus", is_late) for is_late in marked(by_bus, bus)]
    walkers = [("walk", is_late) for is_late in marked(on_foot, walk)]
    return chance(lambda pupil: "bus" in pupil, riders + walkers, given=second)


def rain_and_wind(rain, wind, both):
    rainy, windy = range(rain), range(rain - both, rain - both + wind)
    assert windy.stop <= 100
    return chance(lambda day: day in windy, rainy)


def two_dice(total, face):
    rolls = paths(range(1, 7), range(1, 7))
    return chance(lambda roll: face in roll, rolls, given=lambda roll: sum(roll) == total)


def giver_has_her(fan):
    """She may be in any place of either hand, and you draw any place of the fan."""
    places = [("you", place) for place in range(fan - 1)] + [("fan", place) for place in range(fan)]
    outcomes = paths(places, places[-fan:])
    return chance(lambda both: first(both) == second(both), outcomes, given=lambda both: "fan" in first(both))


def as_the_drawer_sees_it(fan):
    hidden, taken = product("BC", range(fan)), product("C", range(fan))
    return chance(lambda both: first(both) == second(both), paths(hidden, taken))
