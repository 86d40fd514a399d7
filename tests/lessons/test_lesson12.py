from fractions import Fraction
from math import comb

import numpy as np
import pytest

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.classroom.printables.paper import paper_of
from cardgames.course.lesson12 import arena, numbers, pictures
from cardgames.course.model_answer import as_typed
from cardgames.notebook.practice import deal
from cardgames.notebook.script import script_of
from tests.lessons.one_cell import shown_by
from tests.lessons.prose import code_of, numbers_in_prose
from tests.lessons.whole_notebook import defined_in

SCRIPT = script_of(12)
QUESTIONS = SCRIPT.questions("questions.toml")


def test_saver_beats_random():
    share = arena.house_wins("saver", "random")
    assert share.low < 0.593 < share.high and str(share) in SCRIPT.findings()[0]
    assert arena.house_wins("random", "saver") == pytest.approx(1 - share)


def test_the_luckiest_clone():
    assert SCRIPT.verdict().right == "About 58" and "**57.7 of 100**" in shown_by(12, "def best_is")
    assert pictures.mean_of_best(2, 2) == Fraction(int(np.sum(pictures.best_scores())), 16)
    contest, rematch = np.reshape(pictures.contest_and_rematch(500, 100, seed=1), (2, 50, 10))
    assert contest.max(axis=1).mean() == pytest.approx(float(pictures.mean_of_best(10, 100)), abs=1.2)
    assert rematch[np.arange(50), contest.argmax(axis=1)].mean() == pytest.approx(50, abs=2)


def misspelled(view):
    def score(card):
        return card.rnak

    return max(view.hand, key=score)


def first_that_fits(view):
    return arena.lay(view, view.playable[0])


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (numbers.cheat, "does not fit: play "),
        (lambda view: view.playable[0] if view.playable else "draw", "names a suit"),
        (lambda view: "draw", "only when no card fits"),
        (lambda view: "banana", "is no move"),
        (lambda view: None, "gave no move"),
        (lambda: "draw", "TypeError"),
        (misspelled, "in `return card.rnak`"),
        (
            first_that_fits,
            "IndexError: list index out of range`, in `return arena.lay(view, view.playable[0])",
        ),
    ],
)
def test_the_referee_shows_the_position_and_the_rule(bot, words):
    message, view = arena.tournament(bot, games=20)
    assert words in message and view.turn == view.seat
    assert " ".join(card.label for card in view.hand) in message and f"On top: {view.top.label}" in message
    assert all(f"`{move}`" in message for move in view.moves())
    assert words in deal(QUESTIONS["semifinal"]).judge(bot).words


def test_what_is_no_function_is_turned_away():
    assert "A bot is a function" in arena.tournament("saver")[0]


def test_a_bot_that_prints_stays_quiet(capsys):
    chart, _ = arena.tournament(lambda view: print("thinking") or numbers.semifinalist(view), games=4)
    assert len(chart.data[0].y) == 3 and not capsys.readouterr().out


@pytest.mark.parametrize("bot", [numbers.semifinalist, numbers.finalist])
def test_a_solution_works_as_it_is_shown(bot):
    names = {"cg": cg, "arena": arena}
    exec(as_typed(bot, "my_bot"), names)
    for seed in range(5):
        assert cg.play(arena.GAME, names["my_bot"], seed).moves == cg.play(arena.GAME, bot, seed).moves


def test_an_equal_bot_does_not_pass():
    assert "too close to call" in arena.final("saver", 200)(numbers.semifinalist).words


def test_a_bot_that_passes_is_told_its_score():
    share = arena.wins(arena.Entrant(numbers.finalist, 400), "random", 400, arena.FINAL_SEED)
    reply = arena.final("random", 400)(numbers.finalist)
    assert reply.mark == "right" and f"won **{share}** of 400 games" in reply.words


def test_progress_runs_once_through_the_whole_tournament(monkeypatch):
    seen = []
    monkeypatch.setattr(arena, "show_progress", seen.append)
    arena.tournament(numbers.semifinalist, games=50)
    assert seen == pytest.approx([piece / 6 for piece in range(1, 7)])


def test_the_exercises():
    assert deal(QUESTIONS["many_tries"]).judge("39.7%").mark == "right"
    games = SCRIPT.names["final_games"]
    clear_wins = [wins for wins in range(games + 1) if Estimate.share(wins, games).low > 0.5]
    assert sum(comb(games, wins) for wins in clear_wins) / 2**games == pytest.approx(1 / 40, abs=0.002)


def test_the_rule_with_our_numbers_put_in():
    assert "0.864" in pictures.the_rule_at_work() and "**0.23**" in pictures.the_rule_at_work()


def test_the_tasks_name_the_likely_mistake():
    fair, champion = deal(QUESTIONS["write_the_fair_score"]), deal(QUESTIONS["simulate_the_champion"])
    assert "luckiest" in fair.judge(lambda contest, rematch: sorted(rematch)[-1]).words
    assert fair.judge(defined_in(12)["rematch_score"]).mark == "wrong"
    assert champion.judge(pictures.mean_of_best).mark == "right"
    assert "ordinary clone" in champion.judge(defined_in(12)["champions_average"]).words


def test_good_habits_make_a_better_bot_with_no_code():
    def share(*habits):
        return np.mean(arena.workshop(*habits, games=200)[0].data[0].y)

    assert share("last", "any time", True, True) > share("first", "any time", False, False) + 0.05


def test_the_switches_can_build_the_bot_that_wins_the_final():
    built = arena.workshop("last", "any time", True, True, True, games=20)[0]
    assert built.data[0].y == arena.tournament(numbers.finalist, games=20)[0].data[0].y


def test_the_champions_of_several_contests_are_pooled():
    contests = [pictures.contest_and_rematch(10, 20, seed) for seed in (1, 2)]
    later = sum(rematch[np.argmax(contest)] for contest, rematch in contests)
    assert f"**{later / 40:.1%}" in pictures.crowning(10, 20, seed=2)[1]
    assert "contests" not in pictures.crowning(10, 20, seed=1)[1]


def test_the_worksheets_toss_ups_are_tosses():
    cup, impressed = paper_of(12).tasks[2:4]
    assert "Toss a coin" in cup.ask and f"chance {56 / 1024:.3f}" in impressed.ask


def test_the_numbers_in_the_prose():
    from_the_code, a_for_instance, interval, lesson_two, a_card = {0, 1, 100}, {55}, {95}, {2}, {7}
    assert numbers_in_prose(12) == from_the_code | a_for_instance | interval | lesson_two | a_card
    assert all(line in code_of(12) for line in ("clones, games = 10, 100", "return 100"))
    assert "7H" in arena.GAME.deal(seed=4).hands[0]


def test_the_chart_shows_the_champion_beside_one_clone():
    lines = pictures.one_and_best(defined_in(12)["best_is"], 100).data
    means = [np.dot(line.x, line.y) for line in lines]
    assert means == pytest.approx([50, float(pictures.mean_of_best(10, 100))], abs=0.05)
