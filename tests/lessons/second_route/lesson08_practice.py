"""Second routes for lesson 8's practice."""

from fractions import Fraction

from tests.lessons.second_route.listing import (
    HUNDREDTHS,
    chance,
    crowd,
    first,
    happens,
    marked,
    paths,
    percent,
    second,
    the_one,
    two_steps,
    two_way,
)
from tests.lessons.second_route.reading import numbers_in


def _tree(counts):
    """The counts of a frequency tree, stage by stage."""
    (*top, top_total), (*bottom, bottom_total), _ = two_way(counts)
    return top_total, bottom_total, *top, *bottom


def a_junk_filter():
    return chance(first, two_steps(percent(20), percent(90), percent(15)), given=second)


def who_finished(runners, adults, adults_in, children_out):
    finishes = marked(adults_in, adults), marked(runners - adults - children_out, runners - adults)
    race = crowd(*(group.count(finished) for group in finishes for finished in (True, False)))
    return *_tree(race), chance(second, race)


def tulip_bulbs(bulbs, flowers, red):
    return bulbs * chance(all, two_steps(flowers, red, 0))


def the_bag_scanner(bags, rate, caught, if_not):
    scans = two_steps(rate, caught, if_not)
    return *(bags * share for share in _tree(scans)), chance(first, scans, given=second)


def two_piles(left, right):
    cards = [(True, red) for red in marked(left, 10)] + [(False, red) for red in marked(right, 10)]
    return chance(first, cards, given=second)


def lights_and_crashes(ask):
    lit, lit_crashes, unlit, unlit_crashes = numbers_in(ask)
    town = crowd(lit_crashes, lit - lit_crashes, unlit_crashes, unlit - unlit_crashes)
    risks = chance(second, town, given=first), chance(second, town, given=lambda one: not first(one))
    assert risks[0] < risks[1] and chance(first, town, given=second) > 1 / 2
    return risks


def back_up_the_tree(ask):
    ratio, _, share, cones, cups = numbers_in(ask)
    large = the_one(lambda large: large * ratio * share == cones, range(99))
    sold = crowd(cones, large * ratio - cones, large - cups, cups)
    small, _, _, small_cups, large_cones, _ = _tree(sold)
    large_cup = chance(lambda one: not first(one), sold, given=lambda one: not second(one))
    return sum(sold.values()), small, large, small_cups, large_cones, large_cup


def knew_or_guessed(knows, options):
    answers = two_steps(1 - knows, Fraction(1, options), 1)
    return 200 * chance(second, answers), chance(first, answers, given=second)


def a_second_opinion(rate, caught, if_not):
    trees = {
        (sick, tests): weight * then
        for sick, weight in happens(rate).items()
        for tests, then in paths(*[happens(caught if sick else if_not)] * 2).items()
    }
    return chance(first, trees, given=lambda tree: all(second(tree)))


def a_secret_survey(ask):
    asked, yes = numbers_in(ask)
    return the_one(lambda p: asked * chance(any, paths(marked(1, 2), happens(p))) == yes, HUNDREDTHS)
