import pickle
from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

import cardgames as cg
from cardgames.analysis.closed_forms import (
    at_least,
    at_least_one,
    binomial,
    geometric_sum,
    hypergeometric,
    mean,
)
from cardgames.old_maid.pairs import cards_left, pairs_dealt


def test_the_figures_of_the_lessons():
    assert f"{mean(cards_left(12)):.2f} and {mean(cards_left(24)):.2f}" == "5.99 and 6.48"
    assert round(1 - pairs_dealt(5)[0], 3) == Fraction("0.508")
    assert pairs_dealt(49) == {24: 1}
    assert f"{at_least_one(deck=51, marked=18, drawn=7):.1%}" == "96.3%"
    assert f"{at_least_one(deck=44, marked=3, drawn=7):.1%}" == "41.3%"
    assert geometric_sum("1/2", "1/4") == Fraction(2, 3)


def shares(outcomes):
    times = Counter(outcomes)
    return {outcome: Fraction(n, times.total()) for outcome, n in times.items()}


@pytest.mark.parametrize("game", [cg.OldMaid(ranks=3), cg.OldMaid(ranks=2, maids=2, color_pairs=True)])
@pytest.mark.parametrize("cards", [0, 1, 4, 7])
def test_pairs_agree_with_listing_every_hand(game, cards):
    hands = [game.sort_out(hand) for hand in combinations(game.deck, cards)]
    assert pairs_dealt(cards, game) == shares(len(pairs) for pairs, _ in hands)
    assert cards_left(cards, game) == shares(len(left) for _, left in hands)


@pytest.mark.parametrize(("marked", "drawn"), [(0, 3), (3, 0), (3, 4), (7, 5)])
def test_hypergeometric_agrees_with_listing_every_hand(marked, drawn):
    hits = shares(sum(card < marked for card in hand) for hand in combinations(range(9), drawn))
    assert hypergeometric(deck=9, marked=marked, drawn=drawn) == hits
    assert at_least_one(deck=9, marked=marked, drawn=drawn) == 1 - hits.get(0, 0)


@pytest.mark.parametrize("third", [Fraction(1, 3), "1/3", 1 / 3, np.float64(1 / 3)])
def test_a_chance_can_be_written_in_any_way(third):
    assert binomial(2, third) == {0: Fraction(4, 9), 1: Fraction(4, 9), 2: Fraction(1, 9)}


@pytest.mark.parametrize("ratio", [0, 1, 2, Fraction(-1, 3)])
def test_a_finite_geometric_sum(ratio):
    assert geometric_sum(3, ratio, terms=5) == sum(3 * ratio**n for n in range(5))


def test_a_fraction_shows_plainly_and_survives_pickling():
    third = pickle.loads(pickle.dumps(geometric_sum("1/4", "1/4")))
    assert f"{third!r} {third} {third:>5} {third:.2f}" == "1/3 1/3   1/3 0.33"


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: pairs_dealt(50), "from 0 to 49"),
        (lambda: pairs_dealt(5, cg.JacksTwosEights()), "OldMaid"),
        (lambda: hypergeometric(deck=5, marked=6, drawn=1), "marked"),
        (lambda: geometric_sum(1, 1), "between -1 and 1"),
        (lambda: geometric_sum("1/0", 0.5), "first must be a number"),
        (lambda: binomial(3, 1.5), "between 0 and 1"),
        (lambda: binomial(3, float("nan")), "must be a number"),
        (lambda: binomial(10**9, 0.5), "tries"),
    ],
)
def test_mistakes_are_named(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()


def test_a_tail_includes_its_first_outcome():
    assert at_least(8, binomial(10, "1/2")) == Fraction(45 + 10 + 1, 1024)
