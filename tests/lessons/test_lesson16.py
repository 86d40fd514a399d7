import json
import random
from itertools import product

import numpy as np
import pytest

from cardgames.analysis.closed_forms import at_least, binomial
from cardgames.analysis.estimate import Z
from cardgames.classroom.printables import quiz
from cardgames.course.lesson14 import nights
from cardgames.course.lesson15 import rounds
from cardgames.course.lesson15.pictures import scouts
from cardgames.course.lesson16 import pictures, proof
from cardgames.notebook.contents import entry
from cardgames.notebook.finish import Finish
from cardgames.notebook.practice import deal, exercises_of
from cardgames.notebook.progress import Progress
from cardgames.notebook.script import script_of
from tests.browsing import ROOT
from tests.lessons.prose import numbers_in_prose
from tests.lessons.whole_notebook import defined_in
from tests.notebook.test_answers import answer

SCRIPT = script_of(16)
QUESTIONS = SCRIPT.questions("questions.toml")
MOVED = [(14, 4, 3), (15, 4, 4), (15, 5, 5), (15, 7, 7), (15, 8, 8), (15, 9, 9)]  # from, as, and as now


def test_a_small_edge_takes_hundreds_of_games():
    assert round(rounds.ada_wins(1), 2) == proof.ADA and f"{proof.ADA:.0%}" in entry(16).question
    assert SCRIPT.verdict().right == "About 450" and proof.games_needed() == 440
    assert at_least(proof.critical(440), binomial(440, "0.56")) > 0.8


@pytest.mark.parametrize(("games", "null", "level"), list(product([3, 20, 100], [0.25, 0.5], [0.01, 0.05])))
def test_the_critical_region_is_the_largest_below_the_level(games, null, level):
    line, hill = proof.critical(games, null, level), binomial(games, null)
    assert at_least(line, hill) < level <= at_least(line - 1, hill)


def test_real_games_pass_as_often_as_the_power_says():
    wins = proof.play(4000, 100, seed=2)
    passed = sum(each >= 59 for each in wins)
    assert passed / 4000 == pytest.approx(proof.power(100, rounds.ada_wins(1)), abs=0.025)
    chart, words = pictures.tests(wins, 100)
    assert sum(chart.data[1].y) == passed and f"**{passed} of these" in words


def test_the_notebooks_tests_agree_with_exact_fractions():
    words = defined_in(16)["the_test"](100, 0.05)[1]
    false_alarm, power = (float(at_least(59, binomial(100, p))) for p in ("0.5", "0.56"))
    assert all(part in words for part in ("**59 or more**", f"{false_alarm:.1%}", f"{power:.1%}"))
    words = defined_in(16)["tell_apart"](80)[1]
    power = float(at_least(27, binomial(80, nights.chance_to_lose())))
    assert "**27 or more**" in words and f"{power:.1%}" in words


def test_the_notebooks_interval_catches_the_mean_19_times_in_20():
    interval, picker, truth = defined_in(16)["interval"], random.Random(1), rounds.edge()
    found = np.array([interval(picker.choices(rounds.leads(), k=100)) for _ in range(1500)])
    assert np.mean((found[:, 0] <= truth) & (truth <= found[:, 1])) == pytest.approx(0.95, abs=0.02)
    drawing, words = scouts([(1, 5), (4, 8), (-3, 3)], truth=2)
    assert drawing.html.count("✗") == 1 and "**2 of the 3" in words and words.endswith("**2**.")


def test_the_example_in_symbols():
    assert "X ≥ 113" in pictures.in_symbols() and "51% to 65%" in pictures.in_symbols()


def test_the_textbooks_multiplier_passes_too():
    assert deal(QUESTIONS["a_scouts_interval"]).judge("4 - 1.96 × 30/20").mark == "right"
    assert deal(QUESTIONS["a_polls_margin"]).judge("3.92%").mark == "right"
    margin = deal(QUESTIONS["write_the_margin"])
    assert margin.judge(lambda yes, n: Z * (yes * (n - yes) / n**3) ** 0.5).mark == "right"


def test_the_tasks_name_the_likely_mistake():
    assert (
        "the share itself" in deal(QUESTIONS["write_the_margin"]).judge(defined_in(16)["poll_margin"]).words
    )
    assert "more than half" in deal(QUESTIONS["code_the_region"]).judge(defined_in(16)["wins_needed"]).words


def test_the_numbers_in_the_prose():
    by_hand, steps, lessons = {proof.SHORT, 2**proof.SHORT}, {0, 1, 2, 3, 4}, {14, 15}
    percents = {5, 56, 80, 95, 38, 6, 25}
    assert numbers_in_prose(16) == by_hand | steps | lessons | percents | {100, round(100 * (Z - 1))}


@pytest.mark.parametrize(("lesson", "identifier", "now"), MOVED)
def test_a_moved_exercise_is_the_same_question_and_a_quiz_asks_it_only_here(lesson, identifier, now):
    practice, taught = (deal(one, 3) for one in (exercises_of(lesson)[identifier], exercises_of(16)[now]))
    assert practice.ask == taught.ask and not practice.on_paper
    assert practice.hint not in [item.versions[0].hint for item in quiz.items(lesson, None, seed=1)]


@pytest.mark.slow
@pytest.mark.parametrize("number", [14, 15])
def test_release_2s_notebook_runs_and_what_moved_is_only_practice(number, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for cell in json.loads((ROOT / "tests/data/release-2/notebooks.json").read_bytes())[str(number)]:
        exec(cell, names)
    assert isinstance(names["lesson"]._panels[-1], Finish)
    answer(names["lesson"].exercise(1), "1/2")
    assert Progress.of(entry(number), tmp_path) == Progress(started=True, answered=0, asked=7)
