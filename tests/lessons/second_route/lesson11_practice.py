"""Second routes for lesson 11's practice sheet."""

from statistics import mean

from tests.lessons.second_route.listing import chance, happens, itself, marked, paths, percent
from tests.lessons.second_route.reading import numbers_in
from tests.lessons.second_route.swings import of_mean, tries_for


def two_keyboards(ask):
    people, effect, spread = numbers_in(ask)
    margin = 2 * of_mean(people, spread)
    return margin, effect - margin, effect + margin


def extra_wins(ask):
    wins, games, every = numbers_in(ask)
    return every * (chance(itself, marked(wins, games)) - chance(itself, [True, False]))


def the_better_spinner(good, poor):
    return paths(happens(percent(good)), happens(percent(poor)))[False, True]


def five_swimmers(table):
    without, with_cap = ([int(time) for time in row[1:]] for row in table[1:3])
    saved = [one - other for one, other in zip(without, with_cap, strict=True)]
    return *saved, mean(without) - mean(with_cap)


def three_fuel_savers(table):
    return [int(row[1]) + side * int(row[2]) for row in table[1:] for side in (-1, 1)]


def the_same_deals(saving, spending, both):
    deals = set(range(200))
    saved, spent = set(range(saving)), set(range(saving - both, saving - both + spending))
    regions = saved - spent, saved & spent, spent - saved, deals - saved - spent
    return *map(len, regions), chance(lambda deal: (deal in saved) != (deal in spent), deals)


def two_headlines(pedals, tires):
    def prevented(cases, cut):
        return cases * chance(itself, marked(cut, among=100))

    assert prevented(tires, 20) > prevented(pedals, 75)
    return prevented(tires, 20), prevented(pedals, 75)


def earplugs(ask):
    people, _, spread = numbers_in(ask)
    return 2 * of_mean(people, spread)


def how_many_pairs(spread, wanted):
    return tries_for(wanted / 2, spread)


def what_pairing_saves(ask):
    fences, paired, separate = numbers_in(ask)
    return tries_for(of_mean(fences, paired), separate)
