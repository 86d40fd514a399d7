"""What a pupil can find in the CSV files, with a spreadsheet's means."""

from csv import DictReader
from statistics import fmean

import pytest

import cardgames as cg


def rows(result, **which):
    return list(DictReader(result.to_csv(**which).splitlines()))


@pytest.mark.parametrize("bots", ["random", "edge"], ids=["fast", "readable"])
def test_the_games_show_why_the_first_seat_loses(bots):
    games = rows(cg.simulate(cg.OldMaid(4), 600, seed=1, bots=bots), per_game=True)
    odd = [{int(game[f"start_hand_{seat}"]) % 2 for game in games} for seat in "ABCD"]
    assert odd == [{1}, {0}, {0}, {0}]
    assert fmean(game["start_maid"] == "A" for game in games) == pytest.approx(13 / 49, abs=0.07)


@pytest.mark.parametrize("bots", ["random", "edge"], ids=["fast", "readable"])
def test_the_start_is_the_position_that_was_given(bots):
    state = cg.OldMaid(3).setup(["AH 2H", "2S", "AS QC"])
    game = rows(cg.simulate(state, 3, seed=1, bots=bots), per_game=True)[0]
    assert [game[f"start_{what}"] for what in ("hand_A", "hand_B", "hand_C", "maid")] == ["2", "1", "2", "C"]


def test_the_moves_of_old_maid_give_the_rising_odds():
    game = cg.OldMaid(3, ranks=3)
    moves = rows(cg.simulate(game, 1000, seed=1), per_move=True)
    for left, exact in cg.exact(game).maid_draw_rate.items():
        took = [int(move["took_maid"]) for move in moves if move["players_left"] == str(left)]
        assert fmean(took) == pytest.approx(float(exact), abs=0.04)
    assert all(move["fan_size"] == move[f"hand_{move['giver']}"] for move in moves)


def test_an_arranged_fan_is_no_row():
    moves = rows(cg.simulate(cg.OldMaid(2), 20, seed=1, bots=["hider", "middle"], rotate=True), per_move=True)
    assert {move["played"].split()[0] for move in moves} == {"draw"} and moves[-1]["game"] == "20"


def test_the_baseline_bots_draw_just_when_no_card_fits():
    moves = rows(cg.simulate(cg.JacksTwosEights(3), 20, seed=1), per_move=True)
    assert {(move["played"] == "draw", move["cards_that_fit"] == "0") for move in moves} == {
        (True, True),
        (False, False),
    }
