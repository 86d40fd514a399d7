"""Second routes for lesson 7's practice sheet."""

from fractions import Fraction
from itertools import combinations, permutations
from statistics import mean

from tests.lessons.second_route.listing import chance, happens, itself, marked, paths
from tests.lessons.second_route.reading import numbers_in


def _points(hits, among):
    return 100 * chance(itself, marked(hits, among))


def _gap(shares):
    return max(one - other for one, other in permutations(shares, 2))


def rooting_powder(ask):
    _, treated, rooted, control, anyway = numbers_in(ask)
    return _points(rooted, treated) - _points(anyway, control)


def gap_of_a_table(ask):
    games, *losses = numbers_in(ask)
    assert sum(losses) == games
    return _gap(_points(lost, games) for lost in losses)


def text_reminders(ask):
    everyone, texted, came, both = numbers_in(ask)
    text, no_text = marked(both, texted), marked(came - both, everyone - texted)
    rows = [[row.count(True), row.count(False), len(row)] for row in (text, no_text, text + no_text)]
    effect = 100 * (chance(itself, text) - chance(itself, no_text))
    return *rows[0], *rows[1], *rows[2][:2], effect


def counts_or_shares(ask):
    rusty_coated, coated, rusty_bare, bare, *_ = numbers_in(ask)
    shares = chance(itself, marked(rusty_coated, coated)), chance(itself, marked(rusty_bare, bare))
    assert rusty_coated > rusty_bare and shares[0] < shares[1]
    return shares


def how_many_hatched(ask):
    hatched, old, effect, new = numbers_in(ask)
    return next(n for n in range(new + 1) if _points(n, new) - _points(hatched, old) == effect)


def tested_twice(recipes, one_in):
    tests = paths(*[happens(Fraction(1, one_in))] * 2)
    passed = recipes * chance(lambda both: both[0], tests)
    return passed, recipes - passed, recipes * tests[True, True], recipes * tests[True, False]


def does_it_carry_over(table):
    rows = [numbers_in(" ".join(row[1:5])) for row in table[1:]]
    assert all(sum(row) == 100 for row in rows)
    return [_gap(row) for row in rows]


def who_chose_the_course(table):
    def rate(column):
        drivers = [one for row in table[1:] for one in marked(*numbers_in(row[column]))]
        return 100 * chance(itself, drivers)

    return rate(1) - rate(2)


def every_assignment(p, q, r, s):
    plants = {p, q, r, s}
    effects = [mean(fed) - mean(plants - set(fed)) for fed in combinations([p, q, r, s], 2)]
    return effects[1:]
