"""What an answer shows, how a simulation stands in for counting, and what each slip is told."""

import copy
import csv
import pickle
import re
from fractions import Fraction

import pytest

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.ask import bag, cards, chance, coins, dice, distribution, games
from tests.ask.peer import NAMES
from tests.ask.pencil import follow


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
        eval(slip, NAMES | {"roll": dice(2), "night": games(cg.OldMaid(4))})
