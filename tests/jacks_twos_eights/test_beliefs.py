import json
from collections import Counter
from itertools import permutations
from math import comb
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardgames as cg
from cardgames.engine.cards import DECK, Rank, Suit
from cardgames.engine.game import replay
from cardgames.engine.playing import play_on, seated
from cardgames.jacks_twos_eights.beliefs import HandBeliefs, grids, layouts, weighed
from cardgames.jacks_twos_eights.beliefs.kinds import kinds_in
from cardgames.jacks_twos_eights.beliefs.players import UNKNOWN
from cardgames.jacks_twos_eights.beliefs.scaling import Sharing
from cardgames.jacks_twos_eights.bots import Saver
from cardgames.jacks_twos_eights.fast.bits import BIT
from tests.engine.games import wander, with_any_effects
from tests.engine.odd_rules import TopsyTurvy
from tests.jacks_twos_eights import brute_force
from tests.jacks_twos_eights.positions import small_games

REFERENCE = json.loads((Path(__file__).parents[1] / "data" / "hand_beliefs.json").read_bytes())["positions"]
TWO_PLAYERS = cg.JacksTwosEights(2)
PUBLIC = ("turn", "pile", "suit", "penalty", "target", "forgot", "emptied", "winners", "losers", "reshuffles")


def check(state, seat, bots=None):
    view = state.view(seat)
    beliefs = cg.beliefs(view, bots)
    for other, hand in enumerate(state.hands):
        chances = {card: beliefs.holds(other, card) for card in DECK}
        assert sum(chances.values()) == pytest.approx(len(hand), abs=1e-3)
        assert all(chances[card] > 0 if card in hand else chances[card] < 1 for card in DECK)
        for kind, chance in beliefs.outlook(other).items():
            assert chance > 0 if set(hand) & set(kinds_in(state.game)[kind]) else chance < 1
    guess = beliefs.sample(1)
    assert guess.view(seat) == view
    assert sorted(sum(guess.hands, guess.stock + guess.pile)) == list(DECK)
    assert all(beliefs.holds(other, card) > 0 for other, hand in enumerate(guess.hands) for card in hand)
    assert [getattr(guess, name) for name in PUBLIC] == [getattr(state, name) for name in PUBLIC]
    assert bool(guess.drawn) == bool(state.drawn)
    return guess


@pytest.mark.slow
@settings(max_examples=15, deadline=None, derandomize=True)
@given(with_any_effects(), st.integers(0, 999))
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
@given(with_any_effects(), st.integers(0, 999))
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
    assert cg.beliefs(state.view(1), "random").holds_any(0, Suit.HEARTS) == 0
    beliefs = cg.beliefs(state.view(1))
    keeps = sum(style.prior * style.slips / 2 for style in UNKNOWN)
    fitting, others = 18, 49 - 18  # Five of the others were in the hand before the draw.
    kept = keeps * fitting / (keeps * fitting + others - 5)
    assert not beliefs.exact
    assert beliefs.holds_any(0, Suit.HEARTS) == pytest.approx(kept * 11 / fitting, abs=0.003)
    assert beliefs.deductions(["Ann", "Bo"]) == (
        "Out of sight: 49 cards, 6 in the other hand and 43 in the stock.",
        "4 of the 4 twos are out of sight.",
        "4 of the 4 jacks are out of sight.",
        "Ann drew on hearts once, so Ann probably has none: under 1 chance in 100 of a heart.",
    )


SMALL = {
    "a draw": (cg.JacksTwosEights, {}, "3H KS 5D", "4S 9C 4H QH", ["3H", "6H", "draw"]),
    "by choice": (
        cg.JacksTwosEights,
        {"draw_by_choice": True},
        "3H KS 5D",
        "4S 9C 4H QH",
        ["3H", "6H", "draw"],
    ),
    "a named suit": (cg.JacksTwosEights, {}, "JC 4S 5S", "JD 3H 4D 6C", ["JC>S", "7S", "4S!"]),
    "a penalty": (cg.JacksTwosEights, {}, "3H KS 5D", "2S 9C 2D QH", ["3H", "2H", "draw"]),
    "a drawn card, laid": (cg.JacksTwosEights, {}, "3C KS 5D", "JH 4S 4H QD", ["draw", "JH>S"]),
    "own rules": (TopsyTurvy, {}, "4C 9S 10D", "JD 10H 9D KS", ["4C>S", "7S", "9S!"]),
}


@pytest.mark.parametrize("bot", [None, "random", "hoarder", "saver"])
@pytest.mark.parametrize("case", SMALL)
def test_listing_and_sampling_give_what_replaying_every_deal_gives(case, bot, monkeypatch):
    kind, options, hand, stock, moves = SMALL[case]
    real = replay(kind(2, **options).setup(["6H 7S 2H 8C", hand], top="9H", stock=stock, turn=1), moves)
    weights = brute_force.hands_by_weight(real, [None, bot])
    true = {card: brute_force.holds_any(weights, 1, [card]) for card in f"{hand} {stock}".split()}
    listed = cg.beliefs(real.view(0), bot)
    assert listed.exact
    assert {card: listed.holds(1, card) for card in true} == pytest.approx(true)
    monkeypatch.setattr(grids, "MOST_LISTED", 0)
    sampled = HandBeliefs(listed.story, listed.seats, 20_000, np.random.default_rng(1))
    assert {card: sampled.holds(1, card) for card in true} == pytest.approx(true, abs=0.015)


def test_the_chances_for_known_bots_are_those_that_metropolis_sampling_found():
    kinds = {suit.value: suit for suit in Suit} | {"2": Rank.TWO, "J": Rank.JACK}
    errors = []
    for position in REFERENCE:
        state = replay(
            cg.JacksTwosEights(position["players"]).deal(position["seed"]), position["moves"].split(",")
        )
        beliefs = cg.beliefs(state.view(0), position["bot"])
        for seat, chances in position["holds_any"].items():
            errors += [
                abs(beliefs.holds_any(int(seat), kinds[kind]) - true) for kind, true in chances.items()
            ]
    assert np.mean(np.array(errors) <= 0.04) >= 0.98 and max(errors) <= 0.1


@pytest.mark.parametrize(("players", "bot"), [(2, "saver"), (5, "hoarder"), (7, "saver")])
def test_a_known_bot_stays_known_through_reshuffles_and_the_truth_stays_possible(players, bot):
    games = (cg.play(cg.JacksTwosEights(players), bot, seed).states for seed in range(999))
    states = next(states for states in games if states[-1].reshuffles > (players > 2))
    for state in states[::-9]:
        check(state, 0, bot)
        assert UNKNOWN not in cg.beliefs(state.view(0), bot).seats[1:]


def test_a_seat_whose_moves_do_not_fit_its_bot_is_unknown():
    start = cg.JacksTwosEights(3).setup(["6H 7C 7D", "JC 3H 4H 5C", "KH 9C 4D"], top="9H", turn=1)
    view = replay(start, ["JC>H", "KH", "6H", "3H", "draw"]).view(0)  # B spent a jack, and then had a heart.
    assert [player == UNKNOWN for player in cg.beliefs(view, "saver").seats[1:]] == [True, False]


def test_who_counts_as_unknown():
    class Mine(Saver):
        pass

    view = cg.play(TWO_PLAYERS, "saver", 20).states[12].view(0)
    unknown = cg.beliefs(view).outlook(1)
    for bots in ("expert", Mine(), lambda view: view.moves()[0], ["saver", None]):
        assert cg.beliefs(view, bots).outlook(1) == unknown
    assert (
        cg.beliefs(view, ["anybody", "saver"]).outlook(1) == cg.beliefs(view, "saver").outlook(1) != unknown
    )
    assert cg.beliefs(view, "saver").holds_any(1, Suit.DIAMONDS) == pytest.approx(8 / 9)  # or another jack


def test_the_play_so_far_shifts_the_mix_of_an_unknown_player():
    def share_of_saver(bot):
        ends = (cg.play(TWO_PLAYERS, bot, seed).states[-1] for seed in range(30))
        return np.mean([cg.beliefs(end.view(0)).layouts.mixes[1][2] for end in ends])

    assert share_of_saver("random") < 0.3 and share_of_saver("saver") > 0.4


def test_it_makes_no_difference_how_often_logs_are_taken(monkeypatch):
    view = cg.play(cg.JacksTwosEights(4), seed=13348).states[200].view(0)

    def chances(between_logs):
        monkeypatch.setattr(layouts, "BETWEEN_LOGS", between_logs)
        beliefs = weighed(view, 300, np.random.default_rng(1))
        steps = beliefs.working(1, Suit.HEARTS)
        return [*beliefs.outlook(1).values(), *(step.chance for step in steps)]

    after_each_clue = pytest.approx(chances(1))
    assert chances(7) == after_each_clue
    assert chances(1_000) == after_each_clue


def test_the_weights_of_random_ways_undo_their_leaning():
    cells, counts = np.array([[1, 0.2, 0, 3, 1], [1, 1, 1, 0.1, 0], [0, 1, 2, 1, 1]]), np.array([2, 1, 2])
    possible = sum(cells[way, range(5)].all() for way in set(permutations([0, 0, 1, 2, 2])))
    sharing, found = Sharing(cells, counts, BIT[:5]), Counter()
    ways = sharing.some_ways(100_000, np.random.default_rng(1))
    for way, weight in zip(map(tuple, ways.sets.T.tolist()), ways.weights, strict=True):
        found[way] += weight / 100_000
    assert set(found) == set(map(tuple, sharing.every_way(99).sets.T.tolist()))
    assert list(found.values()) == pytest.approx([1] * possible, rel=0.15)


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


def test_a_player_who_holds_back_hundreds_of_times_is_still_believed():
    rest = [card for card in DECK if card not in ("9H", "KH", "3C")]
    state = cg.JacksTwosEights(3, draw_by_choice=True).setup(["KH", "3C", rest], top="9H")
    for _ in range(900):
        state = state.play("draw")
    assert cg.beliefs(state.view(2)).holds(0, "KH") > 0
