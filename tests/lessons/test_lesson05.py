from fractions import Fraction

import pytest

from cardgames.course.lesson05 import pictures
from cardgames.notebook.practice import deal
from cardgames.notebook.script import script_of
from tests.lessons.prose import code_of, numbers_in_prose
from tests.lessons.whole_notebook import defined_in

SCRIPT = script_of(5)
EXERCISES = SCRIPT.questions("questions.toml")


def test_two_thirds_after_two_draws():
    wins, draws = pictures.three_ways().rows
    for (_, by_hand, played, exact), truth in ((wins, Fraction(2, 3)), (draws, 2)):
        assert by_hand == exact == truth and played.low < truth < played.high
    assert SCRIPT.verdict().right == "2 draws"
    assert "wins 2/3 of the time" in SCRIPT.findings()[2]


def test_the_tree_is_the_real_game():
    games = pictures.many_games()
    for draw in range(1, 7):
        assert games.lengths[draw] / games.games == pytest.approx(pictures.ends_on(draw), abs=0.005)
    for seed in range(20):
        state = pictures.last_three(seed)
        while not state.over:
            state = state.play("draw 1")
        assert state.winners == ((len(state.record.moves) - 1) % 2,)


def test_the_fan_is_shuffled_for_each_new_game():
    assert {pictures.last_three(seed).hands[1][0] for seed in range(10)} == {"7S", "QC"}


def test_it_is_never_due():
    for streak in range(9):
        began, ended = pictures.after_a_streak(streak)
        assert abs(ended / began - 1 / 2) < 2 / began**0.5  # four standard errors


def test_the_square_and_the_ruler_add_up():
    assert [row[2] for row in pictures.square(3)[1].rows] == ["62.5%", "25.0%", "12.5%"]
    assert (
        "= **1.75**. That leaves a gap of 1/4 before 2"
        in pictures.ruler([1, *map(pictures.ends_on, (1, 2))])[1]
    )
    assert pictures.ruler([Fraction(1), Fraction(1, 3)])[1] == "1 + 1/3 = **1.333**."


def test_the_exercises():
    assert f"1 in {2**20:,}" in deal(EXERCISES["forever"]).solution


def test_the_notebooks_simulation_and_formula_are_the_real_game():
    notebook = defined_in(5)
    chart, _ = notebook["experiment"](games=20_000)
    for draw in range(1, 6):
        assert notebook["chance_of"](draw, Fraction(1, 2)) == pictures.ends_on(draw)
        assert chart.data[0].y[draw - 1] / 20_000 == pytest.approx(pictures.ends_on(draw), abs=0.015)
    assert sum(n * notebook["chance_of"](n, 1 / 6) for n in range(1, 200)) == pytest.approx(6)
    assert "**25/216**" in notebook["waiting"](6)[1] and "**6** tries" in notebook["waiting"](6)[1]


def test_the_numbers_in_the_prose():
    halving = {80 * pictures.MISS**draws for draws in range(3)}
    assert numbers_in_prose(5) == {1, 6, pictures.many_games().games} | halving
    assert "one_chance_in=[2, 3, 4, 6, 10]" in code_of(5)
