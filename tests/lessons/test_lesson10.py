from collections import Counter
from fractions import Fraction
from math import comb

import pytest

import cardgames as cg
from cardgames.course.lesson10 import pictures
from cardgames.jacks_twos_eights.usual import points
from cardgames.notebook.practice import deal
from cardgames.notebook.script import script_of
from tests.lessons.one_cell import shown_by
from tests.lessons.prose import code_of, numbers_in_prose
from tests.lessons.whole_notebook import defined_in

SCRIPT = script_of(10)
QUESTIONS = SCRIPT.questions("questions.toml")


def duel(state):
    """Both lay twos while they can. Gives the state in which somebody must pick up."""
    while twos := pictures.twos_in(state.view(state.turn).playable):
        state = state.play(twos[0])
    return state


def test_the_chance_of_an_answer():
    assert SCRIPT.verdict().right == "About 40%" and "**41.3%**" in SCRIPT.verdict().words
    assert "**41.3%**" in shown_by(10, "def no_two")
    for twos in pictures.HANDS:
        view = pictures.position(twos=twos).view(0)
        assert len(pictures.twos_in(view.hand)) == twos
        assert cg.beliefs(view).holds_any(1, cg.Rank.TWO) == pytest.approx(float(pictures.danger(twos)))


@pytest.mark.parametrize("twos", pictures.HANDS)
@pytest.mark.slow
def test_the_expected_pick_up_is_the_engines(twos):
    deals = 2000
    ends = [duel(pictures.position(seed, twos)) for seed in range(deals)]
    seen, exact = Counter(end.penalty for end in ends), pictures.duels(twos, 7)
    assert {penalty: seen[penalty] / deals for penalty in seen} == pytest.approx(exact, abs=0.03)
    assert all((pictures.gain(end.penalty) > 0) == (end.turn == 1) for end in ends)
    gained = sum((2 * end.turn - 1) * sum(map(points, end.stock[: end.penalty])) for end in ends)
    assert gained / deals == pytest.approx(float(pictures.mean_gain_in_points(twos)), abs=1.2)


def test_a_lone_two_usually_works_and_loses_on_average():
    assert pictures.danger() < Fraction(1, 2)
    assert (
        pictures.mean_gain()
        == 2 * (1 - pictures.danger()) - 4 * pictures.danger()
        < 0
        < pictures.mean_gain(2)
    )
    assert "0.48 cards" in SCRIPT.findings()[2] and "5 cards or fewer" in SCRIPT.findings()[2]
    assert "too close to call" in SCRIPT.findings()[2]


def test_the_table_says_how_the_dare_went():
    for seed in range(8):
        end = duel(pictures.position(seed))
        assert ("backfired" in pictures.how_it_went(end.play("draw"))) == (end.turn == 0)
    assert "safe" in pictures.how_it_went(pictures.position().play("5H"))


def test_a_guess_that_is_said_to_pay_does():
    assert all(deal(QUESTIONS["worth_a_guess"], seed).answer > 0 for seed in range(100))


def test_the_points_are_explained_by_what_the_stock_holds():
    words = pictures.balance()[-1]
    assert "**0.48 cards more**" in words and "**3.8**" in words
    assert "1.17 cards at 7.2" in words and "1.65 cards at 7.4" in words
    assert "You pick" not in pictures.in_points(3, 7)


def test_the_notebooks_expected_value_is_the_engines():
    names = defined_in(10)
    assert names["expected_value"](names["dare"]) == pytest.approx(float(pictures.mean_gain()))


def test_the_exercises():
    assert "your hand" in deal(QUESTIONS["first_card"]).judge("4/52").words


def test_the_tasks_name_the_likely_mistake():
    path, dare = deal(QUESTIONS["write_the_path"]), deal(QUESTIONS["simulate_the_dare"])
    assert path.judge(lambda things, marked, taken: comb(marked, taken) / comb(things, taken)).mark == "right"
    assert "puts each thing back" in path.judge(defined_in(10)["all_marked"]).words
    assert dare.judge(lambda cards: pictures.mean_gain(1, cards)).mark == "right"
    assert "Nothing is added" in dare.judge(defined_in(10)["average_gain"]).words


def test_the_numbers_in_the_prose():
    state, penalties = pictures.GAME.setup(["2H 2C 5H 6H", "2D 2S 5C 6C"], top="9H"), set()
    for two in "2H", "2D", "2C", "2S":
        state = state.play(two)
        penalties.add(state.penalty)
    unseen = pictures.unseen()
    twos = len(pictures.twos_in(unseen))
    assert numbers_in_prose(10) == penalties | {1}
    assert comb(len(unseen), 7) > 2_000_000  # "millions of hands"
    for line in f"cards={len(unseen)}, twos={twos}", f'* {twos} + ["other"] * {len(unseen) - twos}':
        assert line in code_of(10)


def test_the_simulations_hint_names_only_what_its_starter_has():
    assert "unseen" in deal(QUESTIONS["simulate_the_dare"]).hint
    assert len(defined_in(10)["unseen"]) == pictures.UNSEEN


@pytest.mark.parametrize(
    ("typed", "mark"), [("$0.75", "right"), ("$.75 a ticket", "right"), ("$150", "wrong")]
)
def test_the_raffle_reads_a_dollar_sign(typed, mark):
    assert deal(QUESTIONS["raffle_ticket"], 0).judge(typed).mark == mark
