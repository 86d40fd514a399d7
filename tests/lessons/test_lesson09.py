import pytest

import cardgames as cg
from cardgames.course.lesson09 import games, pictures
from cardgames.notebook.practice import deal
from cardgames.notebook.script import script_of
from cardgames.notebook.table import TableWidget
from cardgames.old_maid.bots import Edge, Hider, Middle, RandomDrawer
from cardgames.old_maid.habits import HABITS
from tests.lessons.prose import code_of, numbers_in_prose
from tests.lessons.whole_notebook import defined_in
from tests.table.test_in_a_notebook import click

SCRIPT = script_of(9)
QUESTIONS = SCRIPT.questions("questions.toml")


@pytest.mark.parametrize("place", HABITS)
def test_against_a_die_no_place_helps(place):
    assert games.a_loses(Hider(place), RandomDrawer()) == pytest.approx(float(cg.exact(games.GAME).loses[0]))
    assert SCRIPT.verdict().right == "It makes no difference"


@pytest.mark.parametrize(("place", "drawer"), [("middle", Middle(1)), ("edge", Edge()), ("last", Edge())])
@pytest.mark.slow
def test_the_exact_answer_is_what_the_bots_do(place, drawer):
    played = cg.simulate(games.GAME, games=1500, seed=1, bots=[Hider(place), drawer]).loses[0]
    assert games.a_loses(Hider(place), drawer) == pytest.approx(played, abs=0.035)


def test_the_strangers_table_keeps_the_habit_secret_with_all_reasoning_on_show():
    def shown(stranger):
        table, pages = TableWidget(pictures.your_fan, ["random", stranger], 0, 1, True, True, None, None), []
        for action in "move:fan QC 2H 6S 9D KC", "why:next", "close", "next", "weigh:places", "weigh:next":
            click(table, action)
            pages.append(table.odds.drawn["html"])
        return " ".join(pages)

    for telling in "first card", "84%":
        assert telling in shown(Edge(pictures.STRANGER.strength))
        assert telling not in shown(pictures.STRANGER)


def test_a_first_card_is_worth_more_than_a_middle():
    assert "50.7%" in (found := SCRIPT.findings()[1]) and "46.9%" in found and "24.6%" in found
    assert games.chance_taken(2, Hider(), Middle()) == 0.5 < games.chance_taken(2, Hider("edge"), Edge())


def test_the_even_mix_is_best_against_a_watcher():
    def taken(middle):
        other = (1 - middle) / 4
        return float(pictures.being_watched([other, other, middle, other, other])[1].split("**")[1][:-1])

    assert max(pictures.SHARES.values(), key=taken) == 1 / pictures.FAN and taken(0.2) == 20


def test_every_row_of_the_die_has_her_twice():
    assert pictures.every_roll().html.count("cg-black cg-marked") == 3 * 2


def test_the_exercises():
    tenths = [round(10 * weight) for weight in Middle().weights(pictures.your_fan(0).view(1)).values()]
    assert f'"Max": {tenths}' in code_of(9)


def test_the_notebooks_total_probability_is_the_engines():
    names = defined_in(9)
    chance_taken, habits = names["chance_taken"], names["habits"]
    assert chance_taken([0, 0, 1, 0, 0], habits["Max"]) == pytest.approx(
        games.chance_taken(5, Hider(), Middle())
    )
    assert [chance_taken([1] * 5, habit) for habit in habits.values()] == pytest.approx([0.2] * 3)
    assert f"**{chance_taken([1, 0, 1, 0, 0], habits['Max']):g}**" in pictures.the_rule_at_work()


def test_the_tasks_name_the_likely_mistake():
    place, share = deal(QUESTIONS["write_the_best_reply"]), deal(QUESTIONS["simulate_the_draw"])
    assert "counts from 0" in place.judge(lambda habit: habit.index(max(habit))).words
    assert "Nothing is counted yet" in share.judge(defined_in(9)["share_taken"]).words
    assert share.judge(defined_in(9)["chance_taken"]).mark == "right"
    assert place.judge(defined_in(9)["best_place"]).mark == "wrong"


def test_a_model_answer_is_shown_as_a_learner_would_type_it():
    shown = "def best_place(habit):\n    return habit.index(max(habit)) + 1\n```"
    assert shown in deal(QUESTIONS["write_the_best_reply"]).solution


def test_the_numbers_in_the_prose():
    die = set(range(1, 7))
    assert numbers_in_prose(9) == {pictures.EVENING} | die
