from fractions import Fraction
from itertools import permutations, product

import pytest

from cardgames.analysis.closed_forms import binomial, hypergeometric
from cardgames.course.lesson13 import pictures
from cardgames.engine.cards import DECK
from cardgames.notebook.practice import deal
from cardgames.notebook.script import script_of
from tests.lessons.prose import numbers_in_prose
from tests.lessons.whole_notebook import answers, defined_in

SCRIPT = script_of(13)
QUESTIONS = SCRIPT.questions("questions.toml")


def test_ben_gets_five_hearts_about_twice_as_often():
    verdict = SCRIPT.verdict()
    assert verdict.right == "Ben, about twice as often"
    assert "**1,024**" in verdict.words and "**2,019**" in verdict.words
    assert "1/17 if the first stays out, and 1/16" in SCRIPT.findings()[0]


@pytest.mark.parametrize(("length", "decks"), [(2, 1), (5, 1), (13, 1), (5, 8)])
def test_the_notebooks_products_agree_with_counting_hands(length, decks):
    chance_of_run = defined_in(13)["chance_of_run"]
    kept = hypergeometric(deck=52 * decks, marked=13 * decks, drawn=length)[length]
    assert chance_of_run(length, decks, put_back=False) == kept
    assert chance_of_run(length, decks, put_back=True) == binomial(length, Fraction(1, 4))[length]


def test_a_bigger_heap_remembers_less():
    assert "**1.97 times**" in defined_in(13)["compare"](5, 1)[-1]
    assert "**1.006 times**" in defined_in(13)["compare"](5, 100)[-1]


@pytest.mark.parametrize("put_back", [False, True])
@pytest.mark.parametrize("length", [2, 5])
def test_the_contest_comes_near_the_exact_chance(length, put_back):
    expected = float(200_000 * pictures.run_of_hearts(length, put_back))
    assert abs(pictures.runs_seen(length, 200_000, put_back, seed=1) - expected) < 4 * expected**0.5


def test_the_grid_holds_what_the_exercises_count():
    for put_back, outcomes, both in (True, 64, 4), (False, 56, 2):
        html = pictures.every_two_draws(put_back)[0].html
        assert (html.count("</b>"), html.count(">both</b>")) == (outcomes, both)
    second = [card in pictures.HEARTS for _, card in permutations(pictures.TINY, 2)]
    assert answers(13)[:2] == [Fraction(2, 56), Fraction(sum(second), len(second))]


def test_only_anas_chances_move():
    hers, his = pictures.one_try()[0].html.split(pictures.BEN)
    assert (hers.count("13/52"), his.count("13/52")) == (1, 5) and "/48<" in hers


def test_suit_and_rank_are_independent_in_52_cards_but_not_in_49():
    one_card = defined_in(13)["one_card"]
    for clue, guess in product(["A heart", "A club", "A red card"], ["A king", "A queen"]):
        assert "**independent**" in one_card("All 52", clue, guess)[-1]
        assert "**dependent**" in one_card("Old Maid's 49", clue, guess)[-1]
    assert "mutually exclusive" in one_card("All 52", "A heart", "A spade")[-1]
    assert [row[-1] for row in pictures.side_by_side_rules().rows] == ["yes", "no", "no"]


def test_the_exercises():
    assert "{}/{}".format(*pictures.steps(4, put_back=False)[-1]) in deal(QUESTIONS["who_is_right"]).solution


def test_the_numbers_in_the_prose():
    assert numbers_in_prose(13) == {len(DECK), len(pictures.HEARTS), pictures.RUN, 2, 30}
    assert 4 * len(pictures.HEARTS.intersection(pictures.TINY)) == len(pictures.TINY)


def test_the_notebooks_own_experiment_comes_near_the_exact_chances():
    words = defined_in(13)["two_hearts"](tries=20_000)
    assert list(map(int, words.split("**")[1::2])) == pytest.approx([20_000 / 17, 20_000 / 16], abs=140)
