from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

import cardgames as cg
from cardgames.engine.game import replay
from cardgames.engine.playing import play_on, seated
from cardgames.old_maid import beliefs as module
from cardgames.old_maid.beliefs import OldMaidBeliefs, maid_history, messages
from cardgames.old_maid.beliefs.hands import Hands
from cardgames.old_maid.beliefs.tracks import Layer
from tests.engine.games import old_maids, wander
from tests.old_maid.brute_force import layouts

SMALL_GAMES = [
    cg.OldMaid(2, ranks=2),
    cg.OldMaid(3, ranks=2),
    cg.OldMaid(3, ranks=2, maids=2, tells=(0.2, 0.7)),
    cg.OldMaid(4, ranks=2, tells=(0.6, 0.1)),
    cg.OldMaid(4, ranks=2, color_pairs=True, first=2),
    cg.OldMaid(5, ranks=2, tells=(1, 0), reverse=True),
    cg.OldMaid(6, ranks=2),
    cg.OldMaid(6, ranks=1, maids=2, color_pairs=True),
]


def equals_brute_force(view):
    believed, truth, game = cg.beliefs(view), layouts(view), view.game
    assert believed.exact
    held = Counter()
    for hands, chance in truth.items():
        for seat, hand in enumerate(hands):
            held.update(dict.fromkeys(((seat, card) for card in hand), chance))
            held[seat] += chance * (not hand.isdisjoint(game.maid_cards))
    for seat, card in product(range(game.players), game.deck):
        assert believed.holds(seat, card) == approx(held[seat, card], abs=1e-12)
    assert believed.maid == approx([held[seat] for seat in range(game.players)], abs=1e-12)


@pytest.mark.parametrize("game", SMALL_GAMES, ids=str)
def test_small_decks_equal_brute_force(game):
    seats = [*range(game.players), None] if game.players < 4 or game.ranks == 1 else range(game.players)
    for seed, seat in enumerate([*seats] * 2 if game.players < 5 else seats[::2]):
        for state in wander(game, seed).states[:14:2]:
            equals_brute_force(state.view(seat))


@pytest.mark.parametrize("seat", [0, 1, 3, None])
def test_a_chosen_position_equals_brute_force(seat):
    start = cg.OldMaid(4, tells=(0.5, 0.2)).setup(["2H 9C", "2S KD", "9D QC", "KS"], turn=1, seed=3)
    for state in play_on(start, seated(start.game, None)).record.states:
        equals_brute_force(state.view(seat))


def test_a_spectator_of_the_largest_table_with_two_ranks_is_exact():
    for state in cg.play(cg.OldMaid(6, ranks=2, maids=2, color_pairs=True), seed=1).states:
        assert cg.beliefs(state.view(None)).exact


def test_of_hands_of_4_1_1_1_the_4_holds_her():
    state = cg.OldMaid(4).setup(["2H 5H 9H QC", "2S", "5S", "9S"])
    assert cg.beliefs(state.view(None)).maid == cg.beliefs(state.view(2)).maid == (1, 0, 0, 0)


def fits(view, state):
    """What holds for all beliefs, exact or not."""
    believed, game = cg.beliefs(view), view.game
    laid = {card for pair in view.pairs for card in pair}
    for seat, hand in enumerate(state.hands):
        assert all(believed.holds(seat, card) > 0 for card in hand)
        assert sum(believed.holds(seat, card) for card in game.deck) == approx(len(hand))
    for card in game.deck:
        assert sum(believed.holds(seat, card) for seat in range(game.players)) == approx(
            int(card not in laid)
        )
    assert all(believed.holds(view.seat, card) == 1 for card in view.hand)

    guess = believed.sample(state.seed)
    assert guess.view(view.seat) == view
    assert (guess.winners, guess.losers, guess.draws) == (state.winners, state.losers, state.draws)
    assert sorted([*laid, *sum(guess.hands, ())]) == sorted(game.deck)
    for seat, hand in enumerate(guess.hands):
        assert not game.sort_out(hand)[0]
        assert all(believed.holds(seat, card) > 0 for card in hand)
    return guess


@settings(max_examples=60, deadline=None, derandomize=True)
@given(old_maids(), st.integers(0, 999), st.integers(0, 6), st.integers(0, 80))
def test_any_view_allows_the_truth_and_gives_a_state_that_plays_on(game, seed, seat, moves):
    state = wander(game, seed, moves).states[-1]
    view = state.view(seat if seat < game.players else None)
    guess = fits(view, state)
    later = play_on(guess, seated(game, None))
    assert later.over
    middle = later.record.states[len(later.record.states) // 2]
    for other in view.seat, 0:  # A guess gives the other seats no memory of their cards.
        fits(middle.view(other), middle)


@pytest.mark.parametrize("tells", [None, (1, 0), (0, 1), (0.9, 0.9)])
def test_approximate_beliefs_allow_the_truth_against_habits_and_arranged_fans(tells):
    game = cg.OldMaid(6, tells=tells)
    states = cg.play(game, ["middle", "hider", "edge", "learner", "middle", "hider"], seed=2).states[::5]
    for state in states:
        fits(state.view(None), state)
    assert not all(cg.beliefs(state.view(None)).exact for state in states)


@pytest.mark.parametrize("at_the_end", [0, 200])
def test_approximate_beliefs_are_close_to_exact_ones(at_the_end, monkeypatch):
    game = cg.OldMaid(4, tells=(0.5, 0.2))
    views = [state.view(seed % 4) for seed in range(8) for state in cg.play(game, seed=seed).states[4::4]]
    exact = [cg.beliefs(view) for view in views]
    monkeypatch.setattr(module, "MOST_LAYOUTS", 300)
    monkeypatch.setattr(module, "MOST_AT_THE_END", at_the_end)
    errors = [
        max(abs(one - other) for one, other in zip(true.maid, rough.maid, strict=True))
        for true in exact
        if true.exact and not (rough := OldMaidBeliefs(true.view)).exact
    ]
    assert len(errors) > 15
    assert sum(errors) / len(errors) < 0.025


def test_sweeping_the_distant_past_only_once_moves_no_chance_by_a_point(monkeypatch):
    game = cg.OldMaid(6, color_pairs=True)
    views = [state.view(1) for state in cg.play(game, seed=2290).states[80:220:40]]

    def chances():
        return [believed.where(card) for believed in map(OldMaidBeliefs, views) for card in game.deck]

    quick = chances()
    monkeypatch.setattr(messages, "RECENT", 1000)
    assert 0 < abs(np.subtract(quick, chances())).max() < 0.01


def test_messages_that_have_settled_need_no_further_sweep(monkeypatch):
    game = cg.OldMaid(6, color_pairs=True)
    view = cg.play(game, seed=1).states[12].view(None)
    settled = OldMaidBeliefs(view)
    monkeypatch.setattr(messages, "SETTLED", 0)
    swept = OldMaidBeliefs(view)
    assert (
        0 < max(abs(np.subtract(settled.where(card), swept.where(card))).max() for card in game.deck) < 0.005
    )


@pytest.mark.parametrize("seed", range(20))
def test_hands_are_filled_in_just_the_ways_that_fit_their_sizes(seed):
    rng = np.random.default_rng(seed)
    groups = [[rng.permutation(5) < cards for _ in range(4)] for cards in rng.choice([0, 1, 2, 4], 5)]
    groups[-1] = [np.bincount(rng.integers(5, size=2), minlength=5) for _ in range(4)]  # two maids
    holds, weights = np.array(groups, np.int8).reshape(20, 5), rng.random(20)
    sizes, none = tuple(holds[::4].sum(axis=0)), np.zeros(0)
    chances = np.zeros(20)
    for nodes in map(list, product(*np.arange(20).reshape(5, 4))):
        chances[nodes] += weights[nodes].prod() * (tuple(holds[nodes].sum(axis=0)) == sizes)
    hands = Hands(Layer(np.arange(20) // 4, holds, sizes, none, none), weights)
    assert hands.total == approx(chances[:4].sum())
    assert hands.chances() == approx(chances / hands.total)
    layouts = hands.sample(4000, rng)
    assert (holds[layouts].sum(axis=1) == sizes).all()
    assert np.bincount(layouts.ravel(), minlength=20) / 4000 == approx(hands.chances(), abs=0.035)


@pytest.mark.parametrize("game", [cg.OldMaid(4), cg.OldMaid(6, maids=2)], ids=str)
def test_samples_come_up_as_often_as_the_beliefs_say(game):
    believed = cg.beliefs(cg.play(game, seed=4).states[10].view(1))
    guesses = [believed.sample(seed).hands for seed in range(1000)]
    for seat in range(game.players):
        with_a_maid = sum(not set(hands[seat]).isdisjoint(game.maid_cards) for hands in guesses)
        assert with_a_maid / 1000 == approx(believed.maid[seat], abs=0.05)
        for card in game.deck:
            share = sum(card in hands[seat] for hands in guesses) / 1000
            assert share == approx(believed.holds(seat, card), abs=0.06)


def test_the_same_view_gives_the_same_numbers_and_samples():
    record = cg.play(cg.OldMaid(6), seed=1)
    one, other = (OldMaidBeliefs(copy.states[20].view(2)) for copy in (record, cg.loads(cg.dumps(record))))
    assert one.maid == other.maid
    assert one.sample(5) == other.sample(5) != other.sample(6)


def test_a_sample_keeps_the_fan_that_the_viewer_arranged():
    state = cg.OldMaid(2).setup(["2H 5H 9H", "2S 5S 9S QC"]).play("fan 9S QC 2S 5S")
    assert {cg.beliefs(state.view(1)).sample(seed).hands[1] for seed in range(5)} == {state.hands[1]}


def test_a_very_long_game_still_allows_the_truth():
    state = cg.OldMaid(2, tells=(0.01, 0.99)).setup(["2H 5H", "2S 5S QC"])
    for _ in range(600):
        state = state.play(f"draw {state.hands[state.giver].index('QC') + 1}")
    fits(state.view(None), state)


def test_the_history_has_one_point_for_the_deal_and_one_for_each_draw():
    start = cg.OldMaid(2).setup(["7H", "7S QC"])
    record = replay(start, ["fan QC 7S", "draw 1", "fan 7H QC", "draw 1"]).record
    assert maid_history(record, None) == [(0, 1), (1, 0), (1, 0)]


def test_the_pairs_that_are_left():
    state = cg.OldMaid(4, ranks=3).setup(["AH 2H", "AS 2S", "AD", "AC QC"])
    assert cg.beliefs(state.view(None)).pairs_left == {cg.Rank.ACE: 2, cg.Rank.TWO: 1, cg.Rank.THREE: 0}


def test_mistakes_are_named():
    state = cg.OldMaid(3, ranks=2).deal(1)
    believed = cg.beliefs(state.view(None))
    assert believed.holds(0, "q♣") == believed.holds(0, "QC") > 0
    assert believed.holds(0, "KH") == 0
    for mistake, message in [
        (lambda: cg.beliefs(state), r"state\.view\(0\)"),
        (lambda: cg.beliefs(7), "needs a view"),
        (lambda: believed.holds(3, "QC"), "seat must be a whole number from 0 to 2"),
        (lambda: believed.holds(0, "maid"), "not a card"),
        (lambda: believed.sample("seven"), "seed"),
        (believed.next_draw, "seat to move"),
    ]:
        with pytest.raises(ValueError, match=message):
            mistake()
