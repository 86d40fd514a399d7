"""The arrays follow the readable rules, move by move. `tests/analysis` compares whole runs of games."""

from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardgames as cg
from cardgames.engine.cards import read_cards
from cardgames.jacks_twos_eights.fast.batch import imagined, make_move, play_batch
from cardgames.jacks_twos_eights.fast.bits import BIT, NO_CARD, any_one, bits, shuffle
from cardgames.jacks_twos_eights.fast.tables import Tables
from tests.engine.games import wander, with_any_effects
from tests.jacks_twos_eights.positions import small_games

FIRST = np.zeros(1, np.intp)


def rng():
    return np.random.default_rng(1)


def summary(tables, cards_are_known):
    stock = np.bitwise_or.reduce(BIT[tables.stock[0, tables.taken[0] :]])
    cards = np.append(tables.hands, stock)
    going_on = [tables.showing, tables.allowed, tables.penalty, tables.forgot] if tables.winner < 0 else []
    parts = [cards if cards_are_known else np.bitwise_count(cards), tables.turn, tables.winner, *going_on]
    return [part.tolist() for part in parts]


def check_every_move(states):
    tables = Tables.of(states[:1], rng())
    for before, after in pairwise(states):
        if after.drawn:  # The arrays would go straight on to lay it.
            tables = Tables.of([after], rng())
            continue
        make_move(tables, before.turn, FIRST, after.last_move)
        same_cards = after.reshuffles == before.reshuffles
        if same_cards or after.last_move != "draw" or before.penalty:
            if not after.over:
                tables.fine(after.turn, FIRST)
            assert summary(tables, same_cards) == summary(Tables.of([after], rng()), same_cards)
        if not same_cards:
            tables = Tables.of([after], rng())


@settings(max_examples=30, deadline=None, derandomize=True)
@given(with_any_effects(), st.integers(0, 999))
def test_any_game_goes_the_same_way_on_arrays(game, seed):
    check_every_move(wander(game, seed).states)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(small_games())
def test_so_do_last_twos_last_eights_and_short_stocks(states):
    check_every_move(states)


def test_a_card_just_drawn_is_laid_and_a_finished_game_stays_as_it_ended():
    game = cg.JacksTwosEights(2, draw_by_choice=True)
    drawn = game.setup(["9C", "KS"], top="9H", stock="KH").play("draw")
    for start, laid in (drawn, 2), (drawn.play("KH!").play("KS"), 0):
        outcomes = play_batch(start, [game.bot("random")] * 2, 40, rng())
        assert outcomes["wins"].tolist() == [[False, True]] * 40
        assert outcomes["cards_laid"].tolist() == [laid] * 40
        assert outcomes["points_left"].tolist() == [9] * 40


@pytest.mark.parametrize("seat", [0, 1, None])
def test_in_every_view_a_card_just_drawn_is_still_to_be_laid(seat):
    game = cg.JacksTwosEights(2)
    view = game.setup(["3C", "4S"], top="9H", stock="KH 5D").play("draw").view(seat)
    assert imagined(view, 50, rng()).drawn.tolist() == [bits(read_cards("KH"))] * 50


def test_other_bots_are_left_to_the_readable_engine():
    game = cg.JacksTwosEights(2)
    assert play_batch(game, [game.bot("expert"), game.bot("saver")], 10, rng()) is None


def test_picks_and_shuffles_are_even():
    cards = read_cards("AC 7H KS")
    sets = np.full(30_000, bits(cards), np.uint64)
    picks = Counter(any_one(sets, rng()).tolist())
    assert picks == pytest.approx({card.order: 10_000 for card in cards}, abs=300)
    rows = shuffle(sets, rng())
    assert (rows[:, 3:] == NO_CARD).all()
    assert list(Counter(map(bytes, rows)).values()) == pytest.approx([5_000] * 6, abs=250)
