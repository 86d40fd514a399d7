from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations
from math import comb

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardgames as cg
from cardgames.engine.cards import DECK, Rank, Suit
from cardgames.engine.playing import play_on, seated
from cardgames.jacks_twos_eights.beliefs import KINDS, Counted, Weighed
from cardgames.jacks_twos_eights.beliefs.clues import HOLDS_BACK
from cardgames.jacks_twos_eights.beliefs.scaling import assignments, scaled
from tests.engine.games import jacks_twos_eights, wander
from tests.jacks_twos_eights.positions import small_games

TWO_PLAYERS = cg.JacksTwosEights(2)
PUBLIC = ("turn", "pile", "suit", "penalty", "target", "forgot", "emptied", "winners", "losers", "reshuffles")


def check(state, seat):
    view = state.view(seat)
    beliefs = cg.beliefs(view)
    for other, hand in enumerate(state.hands):
        chances = {card: beliefs.holds(other, card) for card in DECK}
        assert sum(chances.values()) == pytest.approx(len(hand), abs=1e-3)
        assert all(chances[card] > 0 if card in hand else chances[card] < 1 for card in DECK)
        for kind, chance in beliefs.outlook(other).items():
            assert chance > 0 if set(hand) & set(KINDS[kind]) else chance < 1
    guess = beliefs.sample(1)
    assert guess.view(seat) == view
    assert sorted(sum(guess.hands, guess.stock + guess.pile)) == list(DECK)
    assert all(beliefs.holds(other, card) > 0 for other, hand in enumerate(guess.hands) for card in hand)
    assert [getattr(guess, name) for name in PUBLIC] == [getattr(state, name) for name in PUBLIC]
    assert bool(guess.drawn) == bool(state.drawn)
    return guess


@settings(max_examples=15, deadline=None, derandomize=True)
@given(jacks_twos_eights(), st.integers(0, 999))
def test_beliefs_never_rule_out_the_truth_and_samples_fit_the_view(game, seed):
    states = wander(game, seed, most_moves=200).states
    for step, state in [*enumerate(states)][::-23]:
        guess = check(state, [*range(game.players), None][step % (game.players + 1)])
    assert play_on(guess, seated(game, "random")).over


@settings(max_examples=30, deadline=None, derandomize=True)
@given(small_games())
def test_the_same_holds_at_every_step_from_a_chosen_position(states):
    for step, state in enumerate(states):
        check(state, [None, *range(state.game.players)][step % (state.game.players + 1)])


@settings(max_examples=10, deadline=None, derandomize=True)
@given(jacks_twos_eights(), st.integers(0, 999))
def test_a_seat_of_an_imagined_game_has_beliefs_too(game, seed):
    state = cg.beliefs(wander(game, seed, most_moves=25).states[-1].view(0)).sample(seed)
    for _ in range(4):
        check(state, 1)
        state = state if state.over else state.play(state.moves()[-1])


def test_at_the_deal_the_chances_are_hypergeometric():
    state = TWO_PLAYERS.setup(["2H 3C 4C 5C 6C 7C 9C", "3D 4D 5D 6D 7D 9D KD"], top="9H")
    beliefs = cg.beliefs(state.view(0))
    assert beliefs.exact
    assert beliefs.holds(1, "AS") == pytest.approx(7 / 44)
    assert beliefs.holds_any(1, Rank.TWO) == pytest.approx(1 - comb(41, 7) / comb(44, 7))
    assert beliefs.holds_any(1, "2C 2D 2S") == beliefs.outlook(1)["twos"]
    assert (beliefs.holds(0, "2H"), beliefs.holds(1, "9H"), beliefs.holds(1, "JOKER")) == (1, 0, 0)


def test_a_draw_shows_that_no_older_card_fitted_but_the_drawn_one_may_have_been_kept():
    state = TWO_PLAYERS.setup(["3C 4C 5C 6C 7C", "3D 4D"], top="9H")
    state = state.but(stock=tuple(sorted(state.stock, key=lambda card: card != "KS"))).play("draw")
    beliefs = cg.beliefs(state.view(1))
    fitting, others = 18, 49 - 18  # Five of the others were in the hand before the draw.
    kept = HOLDS_BACK * fitting / (HOLDS_BACK * fitting + others - 5)
    assert not beliefs.exact
    assert beliefs.holds(0, "KH") == pytest.approx(kept / fitting, rel=0.05)
    ones = round(1 / beliefs.holds_any(0, Suit.HEARTS))
    assert ones == pytest.approx(1 / (kept * 11 / fitting), rel=0.3)
    assert beliefs.deductions(["Ann", "Bo"]) == (
        "Out of sight: 49 cards, 6 in the other hand and 43 in the stock.",
        "4 of the 4 twos are out of sight.",
        "4 of the 4 jacks are out of sight.",
        f"Ann drew on hearts once, so Ann probably has none: 1 chance in {ones} of a heart.",
    )


def chance_of(state, move):
    """The player that exact beliefs assume: any card that fits, and holding back now and then."""
    view = state.view(state.turn)
    if move not in state.moves():
        return 0
    if move.cards:
        return Fraction(1, len(view.playable))
    return HOLDS_BACK if view.playable else 1


@pytest.mark.parametrize("by_choice", [False, True])
def test_few_layouts_give_what_replaying_every_deal_gives(by_choice):
    game = cg.JacksTwosEights(2, draw_by_choice=by_choice)
    hidden = ("3H", "4H", "9C", "KS", "5D", "4S", "QH")

    def position(hand, stock):
        return game.setup(["6H 7H 8C", hand], top="9H", stock=stock, turn=1)

    real = position("3H KS 5D", "4S 9C 4H QH").play("3H").play("6H").play("draw")
    weights = Counter()
    for hand in combinations(hidden, 3):
        for stock in permutations(card for card in hidden if card not in hand):
            state, weight = position(hand, stock), 1
            for move in real.record.moves:
                weight *= chance_of(state, move) if state.turn == 1 else 1
                state = state.play(move) if weight else state
            if weight and state.drawn:
                weight, state = weight * HOLDS_BACK, state.play("keep")
            if weight:
                assert state.view(0) == real.view(0)
                weights.update(dict.fromkeys([*state.hands[1], "all"], weight))
    beliefs = cg.beliefs(real.view(0))
    assert beliefs.exact
    assert {card: beliefs.holds(1, card) for card in hidden} == pytest.approx(
        {card: float(weights[card] / weights["all"]) for card in hidden}
    )


def test_the_approximation_stays_near_the_exact_count():
    state = cg.JacksTwosEights(2).setup(
        ["6H 7H 8C", "3H KS 5D"], top="9H", turn=1, stock="4S 9C 4H QH AC AD 7S 3C"
    )
    view = state.play("3H").play("6H").play("draw").view(0)
    assert Weighed(view).held == pytest.approx(Counted(view).held, abs=0.05)


def test_random_assignments_come_as_often_as_their_weights_say():
    weights, counts = np.array([[1, 0.2, 0, 3, 1], [1, 1, 1, 0.1, 0], [0, 1, 2, 1, 1]]), np.array([2, 1, 2])
    ways = {way: weights[way, range(5)].prod() for way in set(permutations([0, 0, 1, 2, 2]))}
    chances, one_way = scaled(weights, counts)
    drawn = Counter(
        map(tuple, assignments(chances, counts, one_way, 50_000, np.random.default_rng(1)).T.tolist())
    )
    assert all(ways[way] for way in drawn)
    for way, weight in ways.items():
        assert drawn[way] / 50_000 == pytest.approx(weight / sum(ways.values()), abs=0.01)


def test_with_an_empty_stock_the_other_hand_is_known():
    state = next(
        state
        for seed in range(99)
        for state in wander(cg.JacksTwosEights(2, draw_by_choice=True), seed, 400).states
        if not state.stock
    )
    beliefs = cg.beliefs(state.view(0))
    assert beliefs.exact
    assert [beliefs.holds(1, card) for card in state.hands[1]] == [1] * len(state.hands[1])


@pytest.mark.parametrize("method", [Counted, Weighed])
def test_a_player_who_holds_back_hundreds_of_times_is_still_believed(method):
    rest = [card for card in DECK if card not in ("9H", "KH", "3C")]
    state = cg.JacksTwosEights(3, draw_by_choice=True).setup(["KH", "3C", rest], top="9H")
    for _ in range(900):
        state = state.play("draw")
    assert method(state.view(2)).holds(0, "KH") > 0
