from statistics import NormalDist

import numpy as np
import pytest

import cardgames as cg
from cardgames.analysis.closed_forms import binomial
from cardgames.course.lesson15 import numbers, pictures, rounds
from cardgames.notebook.contents import entry
from cardgames.notebook.practice import deal
from cardgames.notebook.script import script_of
from tests.lessons.prose import numbers_in_prose
from tests.lessons.whole_notebook import defined_in

SCRIPT = script_of(15)
QUESTIONS = SCRIPT.questions("questions.toml")


def test_a_small_edge_wins_most_long_matches():
    assert f"about {rounds.ada_wins(1):.0%} of her rounds" in entry(15).question
    assert SCRIPT.verdict().right == "About 85%"
    shares = [rounds.ada_wins(length) for length in (1, 4, 25, 100, 400)]
    assert shares == sorted(shares)
    assert (round(rounds.edge()), round(rounds.spread(), -1)) == (3, 30)  # as the exercises have them


def test_the_leads_are_those_of_the_readable_engine():
    ends = [cg.play(rounds.GAME, [rounds.ADA, rounds.BO], seed).states[-1] for seed in range(400)]
    assert all(end.points[end.winners[0]] == 0 for end in ends)
    leads = [end.points[1] - end.points[0] for end in ends]
    assert np.std(leads) == pytest.approx(rounds.spread(), abs=3)


@pytest.mark.parametrize("length", [25, 100, 400])
def test_the_notebooks_bell_curve_agrees_with_the_matches(length):
    names = defined_in(15)
    totals = names["totals"](rounds.leads(), length)
    assert names["chance_ahead"](length) == pytest.approx(rounds.ada_wins(length), abs=0.03)
    assert names["luck"](length) == pytest.approx(np.std(totals), rel=0.1)
    assert str(rounds.ada_wins(length)) in pictures.who_is_ahead(totals, length)[1]


def test_a_tie_is_plotted_as_no_win():
    chart, words = pictures.who_is_ahead([0, 0, 0, 1], 1)
    assert [sum(bars.y) for bars in chart.data] == [0.75, 0.25] and "25.0%" in words


def test_rounds_are_lopsided_and_their_sums_are_not():
    def skew(length):
        totals = np.reshape(rounds.adas_points(), (-1, length)).sum(axis=1)
        return np.mean((totals - totals.mean()) ** 3) / totals.std() ** 3

    assert skew(1) > 1.5 and abs(skew(100)) < 0.4


def test_the_pictures_and_the_hospitals_agree_with_the_exercises():
    answer = deal(QUESTIONS["best_of_three"]).answer
    assert answer == sum(row[2] for row in pictures.three_rounds().rows[:4])
    assert numbers.wins_most(pictures.TINY, 3) == pytest.approx(answer)
    small, big = (sum(p for boys, p in binomial(n, 0.5).items() if boys > 0.6 * n) for n in (16, 100))
    assert small > big and deal(QUESTIONS["two_hospitals"]).answer == "The small hospital"


def test_when_skill_catches_up():
    assert [numbers.rounds_to_catch_up(3, 30), numbers.rounds_to_catch_up(4, 30)] == [100, 57]


def test_the_tasks_name_the_likely_mistake():
    def at_least_half(chance, length):
        return sum(p for wins, p in binomial(length, chance).items() if wins >= length / 2)

    assert "a tie" in deal(QUESTIONS["simulate_a_match"]).judge(at_least_half).words
    assert "whole matches" in deal(QUESTIONS["simulate_a_match"]).judge(defined_in(15)["match_chance"]).words


def test_the_numbers_in_the_prose():
    die, within_two = set(range(1, 7)), round(100 * (1 - 2 * NormalDist().cdf(-2)))
    assert numbers_in_prose(15) == die | {0, rounds.ROUNDS, within_two, 16}  # a lesson
