import re
from fractions import Fraction
from math import comb, perm

import pytest

from cardgames.analysis.closed_forms import hypergeometric, mean
from cardgames.course.lesson03 import pictures
from cardgames.notebook.practice import deal
from cardgames.notebook.script import script_of
from cardgames.old_maid.pairs import cards_left
from tests.lessons.prose import code_of, numbers_in_prose
from tests.lessons.whole_notebook import defined_in

SCRIPT = script_of(3)


def test_twice_the_cards_leave_about_as_many():
    twice, at_least_one, _ = SCRIPT.findings()
    assert "leave 5.99" in twice and "leave 6.48" in twice and "50.8%" in at_least_one
    assert SCRIPT.verdict().right == "About 6"


def test_the_opening_question_is_true():
    assert round(pictures.mean_kept(12)) == len(pictures.GAME.sort_out(pictures.FIRST_HAND)[1]) == 6


@pytest.mark.parametrize("cards", [0, 5, 12, 24, 36, 49])
def test_one_rank_at_a_time_agrees_with_counting_whole_hands(cards):
    expected = float(mean(cards_left(cards)))
    assert pictures.mean_kept(cards) == pytest.approx(expected)
    chances = hypergeometric(deck=49, marked=4, drawn=cards)
    assert f"**{expected:.2f}**" in pictures.sevens([float(chances.get(n, 0)) for n in range(5)], cards)[1]


def test_the_pictures_hold_what_the_exercises_count():
    staircase = pictures.every_two_cards().html
    assert (staircase.count("</b>"), staircase.count(">pair</b>")) == pictures.tiny_hands(2) == (36, 12)
    assert pictures.hands_without_a_pair().html.count('class="cg-row"') == 84 - 68
    assert pictures.in_the_deck(pictures.FIRST_HAND).html.count(">keep<") == 6


def test_the_chart_counts_the_deals():
    chart, caption = pictures.distribution([4, 6, 6, 8], cards=12)
    assert dict(zip(chart.data[0].x, chart.data[0].y, strict=True))[6] == 0.5
    assert "**6.0 ±" in caption and "3.0 pairs" in caption
    assert sum(chart.data[-1].y) == pytest.approx(1)


@pytest.mark.parametrize("cards", range(2, 8))
def test_the_notebook_counts_the_tiny_deck_as_the_engine_does(cards):
    exact = cards_left(cards, pictures.TINY)
    hands, grid, average = defined_in(3)["tiny_deck"](cards)
    assert f"**{comb(9, cards)}** hands" in hands and f"**{float(mean(exact)):.2f}**" in average
    assert dict(zip(map(int, grid.header[1:]), map(Fraction, grid.rows[1][1:]), strict=True)) == exact


def test_the_numbers_in_the_prose():
    game, tiny_hands, odd_counts, certain = pictures.GAME, {2, 3}, {1, 3}, {1}
    counting = {9, 8, 7, perm(9, 3), perm(3), comb(len(pictures.TINY.deck), 3)}
    hands, paired = pictures.tiny_hands(3)
    counting |= {paired, hands - paired}
    dealt = {len(game.deck[1::players]) for players in (4, 2)}
    assert (
        numbers_in_prose(3)
        == {len(game.deck), game.ranks} | dealt | tiny_hands | odd_counts | certain | counting
    )
    assert dealt == {12, 24} and "cards=12" in code_of(3)


def test_one_goal_is_called_the_likeliest_only_where_it_is():
    for seed in range(40):
        question = deal(SCRIPT.questions("questions.toml")["goals"], seed)
        none, one, *more = map(int, re.findall(r"(\d+)%", question.ask))
        assert ("likeliest" in question.wrong[1]) == (one > max(none, *more))
