import numpy as np
import pytest

import cardgames as cg
from cardgames.analysis.closed_forms import binomial
from cardgames.analysis.estimate import Estimate
from cardgames.course.lesson11 import pictures, trials
from cardgames.engine.playing import play_on, seated
from cardgames.jacks_twos_eights.usual import points
from cardgames.notebook.practice import deal
from cardgames.notebook.script import script_of
from tests.lessons.prose import code_of, numbers_in_prose
from tests.lessons.whole_notebook import defined_in

SCRIPT = script_of(11)
QUESTIONS = SCRIPT.questions("questions.toml")


def test_saving_works_a_little():
    wins = trials.hoarder_wins()
    assert wins.low < 0.534 < wins.high and str(wins) in SCRIPT.findings()[0]
    assert trials.games_needed(0.534) == 1700
    assert SCRIPT.verdict().right == "About 53"


def test_the_games_needed_give_the_wanted_power():
    games = trials.games_needed(0.6)
    chances = binomial(games, 0.6)
    power = sum(chance for wins, chance in chances.items() if Estimate.share(wins, games).low > 0.5)
    assert float(power) == pytest.approx(trials.WANTED_POWER, abs=0.03)


def test_unless_saves_points_but_not_games():
    two, four = trials.fork(2, 1), trials.fork(4, 1)
    assert two.more_wins.low < 0 < two.more_wins.high and four.more_wins.high < 0
    assert two.fewer_points.low > 5 and four.fewer_points.low > 5
    assert trials.fork(2, 2).more_wins.high < -0.05


@pytest.mark.slow
def test_the_moments_are_those_of_the_readable_engine():
    savers, games, kept, laid = seated(trials.GAME, "saver"), 3000, [], []
    for seed in range(games):
        states = cg.play(trials.GAME, "saver", seed).states
        for state in states:
            if state.turn == 0 and len(state.hands[1]) == 1:
                view = state.view(0)
                jacks = [card for card in view.playable if card.rank is cg.Rank.JACK]
                if 0 < len(jacks) < len(view.playable):
                    move = f"{jacks[0]}>{savers[0].suits(view)[0]}" + "!" * (len(view.hand) == 2)
                    kept.append(states[-1])
                    laid.append(play_on(state.play(move), savers))
                    break
    fork = trials.fork(2, 1)
    assert len(kept) / games == pytest.approx(len(fork.kept.won) / trials.SEARCHED, abs=0.012)
    for ends, ending in zip((kept, laid), fork, strict=True):
        assert np.mean([end.winners == (0,) for end in ends]) == pytest.approx(ending.won.mean(), abs=0.1)
        assert np.mean([end.points[0] for end in ends]) == pytest.approx(ending.points.mean(), abs=5)


def test_ana_had_bad_luck_and_ben_made_a_bad_move():
    ana, ben = (
        cg.review(trials.played_out(move, trials.unfair_deal()), 0) for move in pictures.PLAYERS.values()
    )
    assert ana.record.states[0] == ben.record.states[0] and trials.unfair_deal() < 100
    assert (ana.result, ana.mistakes) == (0, ())
    assert (ben.result, ben.worst.move, ben.worst.best) == (1, trials.SPEND, trials.SAVE)


def test_the_notebooks_pairs_narrow_the_margin():
    names, saved = defined_in(11), trials.fork(2, 1).fewer_points
    paired, mixed_up = (names["effect"](names["laid"], names[other]) for other in ("kept", "mixed_up"))
    assert paired == pytest.approx((-saved, saved.high - saved), rel=0.025)
    assert mixed_up[0] == pytest.approx(paired[0]) and mixed_up[1] > 1.2 * paired[1]


def test_the_exercises():
    assert trials.games_needed(0.55) / trials.games_needed(0.6) == pytest.approx(4, abs=0.3)


def test_a_saving_with_the_wrong_sign_gets_its_own_reply():
    shoes = deal(QUESTIONS["new_shoes"])
    assert "change in time" in shoes.judge("-2").words and shoes.judge("-3").mark == "again"


def test_the_tasks_name_the_likely_mistake():
    def at_most_half(chance, games):
        return sum(p for wins, p in binomial(games, chance).items() if wins <= games / 2)

    effect, evening = deal(QUESTIONS["write_the_effect"]), deal(QUESTIONS["simulate_an_evening"])
    assert effect.judge(lambda saved, spent: 100 * defined_in(11)["effect"](saved, spent)[0]).mark == "right"
    assert effect.judge(defined_in(11)["extra_wins"]).mark == "wrong"
    assert "ties" in evening.judge(at_most_half).words
    assert "No evening" in evening.judge(defined_in(11)["misleading_evenings"]).words


def test_the_numbers_in_the_prose():
    deals, levels, opponent = {100}, {50, 95}, {2, 3}
    assert numbers_in_prose(11) == {points(pictures.JACK)} | deals | levels | opponent
    assert "cards_they_hold=[1, 2, 3]" in code_of(11)
    assert trials.position().view(0).playable == [pictures.JACK, pictures.PLAIN][::-1]
    assert cg.simulate(trials.GAME, 50_000, seed=1).wins[0].low > 0.5  # "Going first helps"
