"""Chances from lists of outcomes, with none of the product's formulas.

Outcomes are a list of equally likely ones, or a dictionary from each to its weight.
"""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod, sqrt
from operator import itemgetter

import numpy as np

LONGEST_WAIT = 3000  # Even at 1 in 50, a longer one has a chance below 1e-26.
HUNDREDTHS = [Fraction(top, 100) for top in range(1, 100)]

first, second = itemgetter(0), itemgetter(1)


def mean(value, outcomes, given=lambda outcome: True):
    kept = [(one, weight) for one, weight in _weighed(outcomes).items() if given(one)]
    total = sum(value(one) * weight for one, weight in kept)
    return total / (Fraction(0) + sum(weight for _, weight in kept))


def chance(event, outcomes, given=lambda outcome: True):
    return mean(lambda one: bool(event(one)), outcomes, given)


def deviation(value, outcomes):
    middle = mean(value, outcomes)
    return sqrt(mean(lambda one: (value(one) - middle) ** 2, outcomes))


def itself(outcome):
    return outcome


def _weighed(outcomes):
    return outcomes if isinstance(outcomes, Mapping) else Counter(outcomes)


def percent(number):
    return Fraction(number, 100)


def marked(hits, among):
    """So many things, of which `hits` are True."""
    assert 0 <= hits <= among
    return [True] * hits + [False] * (among - hits)


def happens(likelihood):
    return {True: likelihood, False: 1 - likelihood}


def paths(*forks):
    """Every path through a tree whose forks are independent."""
    branches = product(*(_weighed(fork).items() for fork in forks))
    return {tuple(map(first, path)): prod(map(second, path)) for path in branches}


def two_steps(cause, if_so, if_not):
    """Whether the first thing happens, and whether the second does, whose chance depends on it."""
    return {
        (one, other): weight * then
        for one, weight in happens(cause).items()
        for other, then in happens(if_so if one else if_not).items()
    }


def successes(tries, likelihood):
    """The chance of each number of hits in independent tries."""
    return dict(enumerate(_added_up(tries, float(likelihood)).tolist()))


@cache
def _added_up(tries, likelihood):
    if tries == 1:
        return np.array([1 - likelihood, likelihood])
    half = tries // 2
    return np.convolve(_added_up(half, likelihood), _added_up(tries - half, likelihood))


def waits(likelihood):
    """The chance that each try is the first hit."""
    ended, waiting = {}, 1.0
    for tries in range(1, LONGEST_WAIT):
        ended[tries] = waiting * float(likelihood)
        waiting -= ended[tries]
    return ended


def drawn(cards, hits, among):
    """The chance of each number of hits in a hand, which is dealt card by card."""
    hands = {0: Fraction(1)}
    for gone in range(cards):
        longer = Counter()
        for held, weight in hands.items():
            for is_hit, then in happens(Fraction(hits - held, among - gone)).items():
                longer[held + is_hit] += weight * then
        hands = +longer
    return hands


def the_one(fits, candidates):
    """For a question that works backward: try them all, and see that just one fits."""
    (found,) = filter(fits, candidates)
    return found


def crowd(both, first_only, second_only, neither):
    """For each member, whether it is in the first set, and whether in the second."""
    return {
        (True, False): first_only,
        (True, True): both,
        (False, True): second_only,
        (False, False): neither,
    }


def crowds(size, firsts, seconds):
    """Every way in which two sets of these sizes can overlap."""
    for both in range(min(firsts, seconds) + 1):
        if (neither := size - firsts - seconds + both) >= 0:
            yield crowd(both, firsts - both, seconds - both, neither)


def two_way(counts):
    """The rows of a crowd's table, with their totals."""
    rows = [[counts[one, True], counts[one, False]] for one in (True, False)]
    rows.append(list(map(sum, zip(*rows, strict=True))))
    return [[*row, sum(row)] for row in rows]
