import numpy as np
import pytest

import cardgames as cg
from cardgames.classroom.activity import activity_of
from cardgames.course.lesson04 import pictures
from cardgames.notebook.contents import entry
from cardgames.notebook.script import script_of
from cardgames.old_maid.measure import measure
from tests.lessons.prose import code_of, numbers_in_prose
from tests.lessons.sample_answers import exercise

ONE_GAME = cg.play(pictures.GAME, seed=14)


def test_the_odds_rise():
    assert "7.3%, 16.9% and 36.9%" in script_of(4).findings()[0]
    assert script_of(4).verdict().right == "About 1 in 3"


@pytest.mark.parametrize(
    ("options", "rates"),
    [({"first": 1}, [0.065, 0.125, 0.158]), ({"players": 5}, [0.054, 0.087, 0.142, 0.159])],
)
def test_the_figures_depend_on_the_table(options, rates):
    chart, caption = pictures.stage_chart(cg.simulate(cg.OldMaid(**options), games=40_000, seed=1))
    assert chart.data[0].y == pytest.approx(rates, abs=0.005)
    assert (
        f"They rise at every stage. (A gets the first card, and {'AB'['first' in options]} draws" in caption
    )


def test_fewer_cards_explain_most_of_it():
    guess = pictures.one_over_cards_left()
    assert guess == pytest.approx(0.30, abs=0.01) and guess.high < 0.369


def test_averaging_games_misleads():
    assert np.nanmean(pictures.pooled_rates(1)[:, -1]) == pytest.approx(0.22, abs=0.006)


def test_one_game_rarely_shows_the_rise():
    assert [pictures.chance_of_rise(games) for games in (1, 7, 30)] == pytest.approx(
        [0.13, 0.72, 0.98], abs=0.015
    )
    drawing, caption = pictures.hundred_classes(7)
    assert f"**{drawing.html.count('M4 9l3')} of these 100" in caption  # one tick for each


def test_the_count_by_hand_is_the_engines():
    for seed in range(20):
        record = cg.play(pictures.GAME, seed=seed)
        draws, maids = pictures.tally(record)
        steps = list(zip(record.states, record.moves, strict=False))
        for left in pictures.STAGES:
            taken = [s.hands[s.giver][move.number - 1] for s, move in steps if len(s.out) == 4 - left]
            assert (draws[left], maids[left]) == (len(taken), taken.count("QC"))


def test_the_tally_keeps_the_maid_secret_until_the_end():
    *before, end = ONE_GAME.states
    assert "maid" not in pictures.referee(before[-1])[1].html.split("</style>")[1]
    assert "maid" in pictures.referee(end)[1].html.split("</style>")[1]


def test_the_exercises():
    assert "would give 40.0%" in exercise(4, "pooling").solution
    last_three = cg.OldMaid(players=3).setup(["7H", "4S 7C", "QC 4D"])
    assert cg.beliefs(last_three.view(0)).holds(2, "QC") == pytest.approx(1 / 2)
    assert "cg.play(game, seed=14)" in code_of(4) and "counted(seed=14)" in entry(4).text("questions.toml")


def test_the_numbers_in_the_prose():
    game, code = pictures.GAME, code_of(4)
    from_the_code, a_for_instance = {20, 100}, {1, 9}
    assert numbers_in_prose(4) == {len(game.deck), *pictures.STAGES} | from_the_code | a_for_instance
    assert "range(20)" in code and "ranks=2" in code
    assert " ".join(cg.OldMaid(ranks=2).deck) == "AC AD AH AS 2C 2D 2H 2S QC"
    assert cg.exact(game).maid_draw_rate_by_cards[9] == pytest.approx(1 / 9, abs=0.002)


def test_arranging_a_fan_is_no_draw():
    record = cg.play(pictures.GAME, "hider", seed=1)
    maids, draws = measure(record.states[0], record.states[-1])["maid_draw_rate"]
    assert any(move.verb == "fan" for move in record.moves)
    assert [[counts[left] for left in range(5)] for counts in pictures.tally(record)] == [draws, maids]


def test_the_first_intervals_are_short_enough_to_read():
    for games in (1, 10, 30):
        chart, caption = pictures.stage_chart(cg.simulate(pictures.GAME, games=games, seed=2))
        assert bool(chart.data[0].error_y.array) == ("95% interval" in caption) == (games == 30)
    assert max(chart.data[0].error_y.array) < 0.25


def test_the_rule_with_our_numbers_put_in():
    words = pictures.in_symbols(ONE_GAME, cg.exact(pictures.GAME))
    assert "2/33 ÷ 19/33 = **2/19**" in words and "37 to 63" in words


def test_no_conclusion_calls_a_probability_odds():
    of_the_class = activity_of(4, 4).conclusion([0.1, 0.2, 0.4])
    assert "odds" not in " ".join([*script_of(4).findings(), of_the_class]).lower()
