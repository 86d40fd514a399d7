import numpy as np
import pytest

import cardgames as cg
from cardgames.course.lesson01 import pictures
from cardgames.notebook.practice import deal
from cardgames.notebook.script import script_of
from tests.lessons.prose import code_of, numbers_in_prose
from tests.lessons.whole_notebook import defined_in

SCRIPT = script_of(1)
EXERCISES = SCRIPT.questions("questions.toml")


def test_the_deck_and_the_length_of_a_game():
    assert "49 cards:** 24 pairs" in SCRIPT.findings()[0]
    assert len(cg.play(pictures.GAME, seed=1).states[-1].pairs) == pictures.ALL_PAIRS
    assert SCRIPT.verdict().right == "About 30" and "**29.4**" in SCRIPT.verdict().words


def test_pairs_at_the_deal_are_the_engines():
    laid = [len(pictures.GAME.deal(seed).pairs) for seed in range(600)]
    assert pictures.pairs_at_the_deal() == pytest.approx(np.mean(laid), abs=0.25)


def test_the_columns_are_the_hands():
    record = cg.play(pictures.GAME, seed=1)
    chart, caption = pictures.melting_hands(record)
    assert [sum(bar.y[step] for bar in chart.data) for step in (0, -1)] == [
        49 - 2 * len(record.states[0].pairs),
        1,
    ]
    assert f"**{len(chart.data[0].y) - 1} draws**" in caption


def test_the_coach_names_the_next_click():
    states = cg.play(cg.OldMaid(players=3, ranks=4), seed=4).states
    assert "your turn" in pictures.coach(states[0]) and "Next move" in pictures.coach(states[1])
    assert ("You lost" in pictures.coach(states[-1])) == ("QC" in states[-1].hands[0])


def test_the_coach_does_not_count_arranging_a_fan_as_a_draw():
    record = cg.play(pictures.GAME, "hider", seed=1)
    draws = sum(move.verb == "draw" for move in record.moves)
    assert draws < len(record.moves) and f"after {draws} draws" in pictures.coach(record.states[-1])


@pytest.mark.parametrize("variant", pictures.VARIANTS)
def test_only_reverse_leaves_the_length_alone(variant):
    options, example, _ = pictures.VARIANTS[variant]
    assert set(example.split()) <= set(cg.OldMaid(**options).deck)
    rows = pictures.other_rules(variant)[-1].rows
    as_long = "The usual game", deal(EXERCISES["same_length"]).answer
    assert (rows[0][-1] == rows[-1][-1]) == (variant in as_long)


def test_the_exercises():
    assert "three friends" in deal(EXERCISES["raffle"]).judge("1/3").words
    assert cg.simulate(pictures.GAME, games=1000, seed=1).lengths[45], "Jo's game can happen."


def test_the_numbers_in_the_prose():
    assert numbers_in_prose(1) == {len(pictures.GAME.deck), 0, 1, 2, 5, 8} and "seed = 1\n" in code_of(1)
    assert len(pictures.ONE_DRAW.moves()) == 5
    assert "2 of the 5 cards make a pair: 8♠ and 5♦" in deal(EXERCISES["chance_of_a_pair"]).solution
    assert 52 - len(pictures.GAME.deck) == 3, "Three queens are removed."


def test_the_notebook_counts_each_event():
    sums = [defined_in(1)["one_card"](event)[1] for event in pictures.EVENTS]
    for words, outcomes in zip(sums, (12, 13, 1, 0, 45), strict=True):
        assert f"= {outcomes} ÷ 49, or **{outcomes / 49:.1%}**" in words
