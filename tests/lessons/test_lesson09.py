from fractions import Fraction

import pytest

import cardgames as cg
from cardgames.course.lesson09 import exercises, games, pictures
from cardgames.old_maid.bots import Edge, Hider, Middle, RandomDrawer
from cardgames.old_maid.habits import HABITS
from tests.lessons.prose import code_of, numbers_in_prose


@pytest.mark.parametrize("place", HABITS)
def test_against_a_die_no_place_helps(place):
    assert games.a_loses(Hider(place), RandomDrawer()) == pytest.approx(float(cg.exact(games.GAME).loses[0]))
    assert exercises.verdict().right == "It makes no difference"


@pytest.mark.parametrize(("place", "drawer"), [("middle", Middle(1)), ("edge", Edge()), ("last", Edge())])
def test_the_exact_answer_is_what_the_bots_do(place, drawer):
    played = cg.simulate(games.GAME, games=1500, seed=1, bots=[Hider(place), drawer]).loses[0]
    assert games.a_loses(Hider(place), drawer) == pytest.approx(played, abs=0.035)


def test_a_first_card_is_worth_more_than_a_middle():
    assert "50.7%" in (found := exercises.findings()[1]) and "46.9%" in found and "24.6%" in found
    assert games.chance_taken(2, Hider(), Middle()) == 0.5 < games.chance_taken(2, Hider("edge"), Edge())


def test_a_lucky_place_does_not_stay_lucky():
    monday, tuesday = pictures.lucky_shares()
    assert monday.low > 0.3 and tuesday == pytest.approx(1 / pictures.FAN, abs=0.004)


def test_the_even_mix_is_best_against_a_watcher():
    def taken(middle):
        other = (1 - middle) / 4
        return float(pictures.being_watched([other, other, middle, other, other])[1].split("**")[1][:-1])

    assert max(pictures.SHARES.values(), key=taken) == 1 / pictures.FAN and taken(0.2) == 20


def test_every_row_of_the_die_has_her_twice():
    assert pictures.every_roll().html.count("cg-black cg-marked") == 3 * 2


def test_the_exercises():
    answers = [getattr(make(), "answer", None) for make in exercises.EXERCISES]
    assert answers == [Fraction(1, 3), Fraction(3, 5), "The first card", Fraction(1, 10), None]
    tenths = [round(10 * weight) for weight in Middle().weights(pictures.your_fan(0).view(1)).values()]
    assert f'"Max": {tenths}' in code_of(9) and sum(exercises.MIX) == 1


def test_the_numbers_in_the_prose():
    die, tenths = set(range(1, 7)), {10}
    assert numbers_in_prose(9) == {pictures.EVENING} | die | tenths
