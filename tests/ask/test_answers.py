"""What an answer shows, how a simulation stands in for counting, and what each slip is told."""

import copy
import csv
import pickle
import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import inf

import numpy as np
import pytest

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.ask import bag, cards, chance, coins, dice, distribution, games
from tests.ask.peer import NAMES
from tests.ask.pencil import follow

NIGHT = games(cg.OldMaid(4))


def near(estimate, truth):
    """Within twice its 95% margin, which luck misses once in 10,000."""
    return abs(estimate - truth) <= estimate.high - estimate.low


def test_the_grid_fades_what_is_ruled_out_and_lights_what_is_favorable():
    roll = dice(2)
    html = chance(roll.has(6), given=roll.total() == 8).working._repr_html_()
    marks = re.findall(r'<td(?: data-mark="(\w+)")?>(\d+)', html)
    assert len(marks) == 36
    assert sorted(mark for mark, total in marks if total == "8") == ["", "", "", "lit", "lit"]
    assert {mark for mark, total in marks if total != "8"} == {"out"}


def test_the_pencil_catches_a_wrong_sum():
    working = chance(cards(7).count("J") >= 3).working
    working.steps[0] = working.steps[0]._replace(equation="C(52, 7) = 133,784,561")
    with pytest.raises(AssertionError):
        follow(working)


def test_an_answer_says_whether_it_is_exact():
    assert "Exact" in chance(coins(2).has("heads"))._repr_html_()
    assert "simulation" in chance(cards(9).measure(len) == 9, tries=10)._repr_html_()
    assert "Exact" in distribution(dice(2).total())._repr_html_()
    assert "simulate 10 tries" in distribution(cards(9).measure(min), tries=10)._repr_html_()


@pytest.mark.parametrize("draws", [1, 2, 5, 400])
def test_a_users_words_stay_text(draws):
    drawn = bag({"<u>": 3, "b": 5}, draws, replace=True)
    answers = chance(drawn.called("<u>").count("<u>") == 1), distribution(drawn[0].measure(min))
    assert all("<u>" not in one._repr_html_() and "&lt;u&gt;" in one._repr_html_() for one in answers)


def test_a_tiny_chance_is_never_shown_as_none_nor_a_large_one_as_all():
    tossed = coins(1000)
    assert str(chance(tossed.count("heads") == 1000).working).endswith("≈ 9.33 × 10⁻³⁰⁰%")
    assert not str(chance(tossed.has("heads")).working).endswith("100%")
    assert str(chance(coins(12).has("heads")).working).endswith("≈ 99.98%")


def test_a_measure_too_large_to_list_is_simulated_with_its_condition():
    hand = cards(7)
    jacks = hand.measure(lambda held: sum(card.rank == cg.Rank.JACK for card in held))
    found = chance(jacks >= 2, given=hand[0].has("J"), tries=10_000, seed=1)
    assert isinstance(found, Estimate)
    assert near(found, chance(hand.count("J") >= 2, given=hand[0].has("J")))
    assert found == chance(jacks >= 2, given=hand[0].has("J"), tries=10_000, seed=1)
    assert near(distribution(jacks, tries=5_000, seed=2).mean, 7 / 13)


def test_an_answer_can_be_kept():
    for answer in chance(dice(1).has(6)), chance(cards(9).measure(len) == 9, tries=10):
        for kept in copy.copy(answer), copy.deepcopy(answer), pickle.loads(pickle.dumps(answer)):
            assert (kept, str(kept.working)) == (answer, str(answer.working))


def test_games_agree_with_the_exact_solver_by_either_path():
    game = cg.OldMaid(3, ranks=4)
    night, truth = games(game), cg.exact(game)
    assert near(chance(night["loser"] == "A", seed=1), truth.loses[0])
    assert near(chance(night["winner"].has("B"), seed=1), truth.wins[1])
    assert near(distribution(night["draws"], seed=1).mean, truth.mean_draws)
    dealt = night.measure(lambda record: len(record.states[0].hands[0]))
    assert chance(dealt == night["start_hand_A"], tries=100, seed=1) == 1


@pytest.mark.parametrize("game", [cg.OldMaid(4), cg.JacksTwosEights(3)], ids=str)
def test_every_column_of_the_csv_can_be_asked(game):
    _, *names = next(csv.reader(cg.simulate(game, 200, seed=1).to_csv(per_game=True).splitlines()))
    assert all(sum(distribution(games(game)[name], tries=3).values()) == pytest.approx(1) for name in names)


def test_numpys_numbers_count_like_pythons():
    one, five = np.array([1, 5])
    assert distribution(bag({one: 2, five: 1}, 40, replace=True).total()).mean == Fraction(280, 3)
    assert distribution(dice(30).total() * five).mean == 525
    assert distribution(dice(2).measure(lambda roll: np.sum(roll) > 7)).mean == Fraction(5, 12)
    assert chance(dice(3)[one].has(np.arange(1, 3))) == Fraction(1, 3)
    assert chance(cards(3)[:one].has(five)) == Fraction(1, 13)


@pytest.mark.parametrize("sum_", ["a / b", "7 / a", "a // b", "a**b", "2**a", "-a", "sum([a, b, a])"])
def test_quantities_do_pythons_arithmetic(sum_):
    first, second = dice(2)
    times = Counter(eval(sum_, {"a": a, "b": b}) for a, b in product(range(1, 7), repeat=2))
    found = distribution(eval(sum_, {"a": first.total(), "b": second.total()}))
    assert found == {value: Fraction(many, 36) for value, many in times.items()}


def test_the_bars_of_a_working_go_on_past_the_number_that_is_asked_about():
    bars = chance(coins(40).count("heads") >= 20).working.steps[1].figure
    assert bars.count('data-color="gold"') == 21


def test_a_grid_rounds_long_decimals():
    first, second = dice(2)
    assert ">0.333<" in chance(first.total() / second.total() > 1).working._repr_html_()


def test_a_distribution_with_no_mean_is_drawn_without():
    endless = dice(1).measure(lambda roll: inf if roll == (1,) else 1)
    assert "The mean" not in distribution(endless)._repr_html_()


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ("dice(1).total() > dice(1, 8).total()", "the die is more than the 8-sided die"),
        ("dice(2).called('mine').total() > dice(2, 8).total()", "the total of mine is more than the total"),
        ("bag({1: 2, 2: 1}, 1).called('Al').has(1) & coins(1).has('heads')", "Follow Al and then the coin"),
        ("~cards(7).has('2H 2S')", "there are no cards from {2♥, 2♠}"),
        ("bag(dict.fromkeys(range(49), 1), 6).has(range(20))", "a bag of 49, and put none back"),
        ("dice(2, 99).has(range(1, 50))", "one number from {1, 2, 3, …, 49}"),
        ("cards(2).most_alike() == 2", "the cards are alike"),
        ("cards(2)[1].has('ace')", "Nothing is known about the other cards"),
        ("(x := cards(2))[1].has('ace'), given=x[0].has('ace')", "leaves 51 cards: 3 aces and 48 others"),
        ("(x := cards(2))[0].has('red'), given=x[1].has('red')", "(650/2652) ÷ (1326/2652)"),
        ("(x := coins(9))[1].has('heads') & (x.count('heads') > 7)", "in all but the second coin"),
        ("night['loser'] == 'A', given=night['start_hand_A'] == 7", "A loses, given that A has exactly 7"),
        ("~night['loser'].has('A') & (night['draws'] < 9)", "A does not lose and the game has fewer than 9"),
        ("night['winner'].has('A')", "“winner” names A"),
    ],
)
def test_a_working_says_what_it_means(asked, words):
    assert words in str(eval(f"chance({asked}, tries=50, seed=1)", NAMES | {"night": NIGHT}).working)


def test_a_value_that_never_comes_has_no_chance():
    assert distribution(dice(2).total())[13] == Fraction(0)


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        ("roll.has(6) and roll.has(1)", "a & b"),
        ("not roll.has(6)", "~a"),
        ("1 < roll.total() < 3", r"\(1 < x\) & \(x < 3\)"),
        ("roll.total() == 8 & roll.has(6)", "brackets"),
        ("roll.has(6) | roll.total() == 8", "brackets"),
        ("roll.total() > 3 & roll.total() < 8", "brackets"),
        ("6 in roll", r"\.has\(6\)"),
        ("chance(roll.total())", "Compare the total"),
        ("chance(roll[0] == 6)", "needs an event"),
        ("chance(roll.has(6), given=True)", "given needs an event"),
        ("distribution(roll)", "needs a quantity"),
        ("chance(roll.has(6), given=roll.total() == 13)", "cannot happen that the total is 13"),
        ("chance(roll.has(6), given=dice(2).total() == 8)", "two separate trials"),
        ("roll[0] > roll[1]", r"first die as a number, add \.total"),
        ("chance(roll.total() / roll.count(6) > 3)", "can divide by 0"),
        ("roll.measure(tuple) == [1, 2]", "a number, a word or a tuple"),
        ("cards(2).has(14)", "not a card"),
        ("roll.has(7)", "1 to 6"),
        ("roll[2]", "no such part"),
        ("roll[:3]", "no such part"),
        ("roll.total() == 'eight'", "no number"),
        ("chance(roll.measure(list) == 1)", "a number, a word or a tuple"),
        ("coins(2).has('head')", "'heads' or 'tails'"),
        ("coins(2).total()", "whole numbers"),
        ("cards(2, deck='JOKER 2H').total()", "whole numbers"),
        ("cards(2).has('jak')", "not a card"),
        ("cards(53)", "1 to 52"),
        ("dice(10**9)", "1 to 1,000"),
        ("dice(2, sides=10**9)", "2 to 10,000"),
        ("bag({'red': 3}, 1).has('rde')", "The bag has 'red'"),
        ("bag({}, 1)", "1 to 10,000"),
        ("bag(['red'], 1)", "Write a bag as"),
        ("chance(cards(9).measure(len) == 9, tries=10**12)", "tries must be"),
        ("distribution(coins(1).measure(min)).mean", "needs numbers"),
        ("games(OldMaid)", "needs a game"),
        ("night['looser']", "Did you mean 'loser'"),
        ("night['loser'] == 0", "no seat 0"),
        ("night['winner'] == 'A'", r"\.has\('A'\)"),
        ("chance(night['loser'] == 'A', given=night['draws'] < 0, tries=10)", "never happened"),
    ],
)
def test_a_slip_is_told_what_to_write(slip, told):
    with pytest.raises((TypeError, ValueError, IndexError), match=told):
        eval(slip, NAMES | {"roll": dice(2), "night": NIGHT})
