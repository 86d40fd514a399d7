"""Beliefs, simulations and advice at a table whose bots have known habits."""

from collections import Counter
from math import sqrt

import numpy as np
import pytest
from pytest import approx

import cardgames as cg
from cardgames.display.hints import hint
from cardgames.engine.game import replay
from cardgames.engine.playing import company_of
from cardgames.old_maid import beliefs as module
from cardgames.old_maid.beliefs import OldMaidBeliefs
from cardgames.old_maid.bots import Edge, Hider, Middle
from cardgames.old_maid.habits import HABITS
from cardgames.table.seated_game import SeatedGame
from tests.engine.games import wander
from tests.old_maid import test_beliefs, test_update
from tests.old_maid.brute_force import layouts, next_cards
from tests.old_maid.test_deductions import taking

PAIRING = ["middle", "hider"]
FIVE_CARDS = cg.OldMaid(2).setup(["2H 3H 4H 5H", "2S 3S 4S 5S QC"])
SMALL_TABLES = [
    (cg.OldMaid(2, ranks=2, color_pairs=True), PAIRING),
    (cg.OldMaid(3, ranks=2, color_pairs=True), ["hider", Middle(0.9), Hider("last")]),
    (cg.OldMaid(3, ranks=2, maids=2, tells=(0.2, 0.7)), [Hider("edge"), "edge", "hider"]),
    (cg.OldMaid(3, ranks=2, maids=2, reverse=True, draw_from="left"), [Edge(1), Hider("edge"), "hider"]),
    (cg.OldMaid(4, ranks=2, reverse=True, tells=(0.6, 0.1)), [Hider("edge"), "edge"] * 2),
]


def states_of(game, bots, seed):
    """As a table has them, with every seat known."""
    return SeatedGame(cg.play(game, bots, seed).states[-1], tuple(bots)).states


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize("hand", ["QC 2S", "QC QS 2S", "QC 2S 3S 4S", "QC QS 2S 3S", "QC QS 2S 3S 4S"])
def test_a_hider_arranges_as_it_says_that_it_hides(habit, reverse, hand):
    cards, hider = hand.split(), Hider(habit)
    game = cg.OldMaid(2, maids=hand.count("Q"), reverse=reverse)
    view = game.setup([[card[0] + "H" for card in cards if "Q" not in card], cards]).view(1)
    fans = [hider.arrange(view, seed) for seed in range(400)]
    found = [game.maids / len(cards)] * len(cards)
    if any(fans):
        found = np.mean([[card in game.maid_cards for card in fan] for fan in fans], axis=0)
    assert found == approx(hider.hides(game, len(cards), game.maids), abs=0.08)


@pytest.mark.parametrize(("game", "bots"), SMALL_TABLES, ids=range(len(SMALL_TABLES)))
def test_small_decks_equal_brute_force(game, bots):
    moved_by_habits = 0
    for seed, seat in enumerate([*range(game.players), None] * 2 if game.players < 4 else range(4)):
        states = states_of(game, bots, seed)[:10]
        test_update.equals_brute_force(states, seat)
        for view in (state.view(seat) for state in states if not state.over):
            test_beliefs.equals_brute_force(view)
            believed, pair, maid = cg.beliefs(view), 0, 0
            for (hands, card), chance in next_cards(view).items():
                pair += chance * any(game.can_pair(card, held) for held in hands[view.turn])
                maid += chance * (card in game.maid_cards)
            assert believed.next_maid == approx(maid)
            assert seat != view.turn or believed.next_draw() == approx((pair, maid))
            blind = cg.beliefs(view.but(company=()))
            moved_by_habits += (*believed.maid, maid) != approx((*blind.maid, blind.next_maid))
    assert moved_by_habits > 3


@pytest.mark.parametrize(
    ("bots", "chance"),
    [
        (PAIRING, 0.6),
        ([Middle(1), "hider"], 1),
        (["edge", "hider"], 0.1),
        (["edge", Hider("edge")], 0.6),
        ([None, "hider"], 0.2),
        (["middle", None], 0.2),
        (["middle", "learner"], 0.2),
        ([type("Mine", (Middle,), {})(), "hider"], 0.2),
    ],
)
def test_the_next_draw_from_a_fan_of_five(bots, chance):
    believed = cg.beliefs(FIVE_CARDS.view(None), bots)
    assert believed.exact and believed.next_maid == approx(chance)


def test_ones_own_arranged_fan_counts_against_a_known_drawer_only():
    view = FIVE_CARDS.play("fan QC 2S 3S 4S 5S").view(1)
    assert [cg.beliefs(view, bot).next_maid for bot in ("edge", "middle", None)] == approx([0.6, 0.1, 0.2])


def test_the_viewers_own_entry_changes_nothing_that_has_happened():
    game = cg.OldMaid(4)
    for state in wander(game, 3, 30).states[1::3]:
        one, other = (
            cg.beliefs(state.view(0).but(company=company_of(game, [own, "middle", "edge", "random"])))
            for own in (None, "hider")
        )
        assert (one.maid, one.update()) == (other.maid, other.update())


def stated_and_true(game, bots, spectator, games):
    """Rows of (stated chance, outcome): for who holds a maid, and for the next draw. One view of a game."""
    holds, takes = [], []
    for seed in range(games):
        states = states_of(game, bots, seed)
        draws = [at for at in range(1, len(states)) if not states[at].was_arranged]
        if len(draws) <= 2 + seed % 7:
            continue
        at = draws[2 + seed % 7]
        before, maids = states[at - 1], set(game.maid_cards)
        believed = OldMaidBeliefs(before.view(None if spectator else seed % game.players))
        holds += zip(believed.maid, (not maids.isdisjoint(hand) for hand in before.hands), strict=True)
        takes.append(
            (believed.next_maid, before.hands[before.giver][states[at].last_move.number - 1] in maids)
        )
    return np.array(holds), np.array(takes)


@pytest.mark.parametrize(
    ("game", "spectator", "exact"),
    [
        (cg.OldMaid(4, ranks=6), False, True),
        (cg.OldMaid(4, ranks=6, maids=2), True, False),
        (cg.OldMaid(4, ranks=6, reverse=True), True, False),
    ],
)
def test_chances_come_true_as_often_as_they_say(game, spectator, exact, monkeypatch):
    if not exact:
        monkeypatch.setattr(module, "MOST_LAYOUTS", 0)
    for rows in stated_and_true(game, [Edge(0.8), Hider("edge"), Middle(0.8), "hider"], spectator, 500):
        assert rows[rows[:, 1] == 1, 0].min() > 0
        for third in np.array_split(rows[rows[:, 0].argsort(kind="stable")], 3):
            stated, true = third.T
            assert abs(true.sum() - stated.sum()) <= 3.5 * sqrt((stated * (1 - stated)).sum()) + 1e-6


def test_a_hider_whose_maid_was_in_the_wrong_place_is_unknown_and_other_hiders_are_not():
    start = cg.OldMaid(3).setup(["2H 3H 4H", "2S 3S 5H 6H", "QC 4S 5S 6S"])
    view = replay(start, ["draw 1"]).view(0)
    believed = cg.beliefs(view, "hider")
    assert believed.exact and believed.players.misfits == [2] and believed.players.arrangers == [1]
    assert believed.update() == cg.beliefs(view).update()
    assert cg.beliefs(taking(start.play("fan 4S QC 5S 6S"), "QC").view(0), "hider").players.misfits == []


def test_a_drawer_that_takes_a_place_it_never_would_is_unknown():
    for place, misfits in (3, []), (1, [0]):
        state = replay(FIVE_CARDS, ["fan 2S 3S QC 4S 5S", f"draw {place}"])
        assert cg.beliefs(state.view(1), Middle(1)).players.misfits == misfits


@pytest.mark.parametrize("game", [cg.OldMaid(3, ranks=2, color_pairs=True), cg.OldMaid(3, ranks=2, maids=2)])
def test_play_that_fits_no_bot_is_weighed_as_if_the_misfits_were_unknown(game):
    misfits = Counter()
    for seed in range(12):
        view = wander(game, seed, 12).states[-1].view([0, None][seed % 2])
        believed = cg.beliefs(view, Hider("edge"))
        unknown = believed.players.misfits
        misfits[len(unknown)] += 1
        rest = [None if seat in unknown else Hider("edge") for seat in range(3)]
        assert bool(layouts(believed.view)) == (not unknown)
        test_beliefs.equals_brute_force(cg.beliefs(view, rest).view)
        assert believed.exact and believed.maid == cg.beliefs(view, rest).maid
        test_update.is_a_bayes_table(believed.view)
    assert misfits[0] and misfits[1]


@pytest.mark.parametrize("game", [cg.OldMaid(6), cg.OldMaid(5, maids=2, tells=(0.6, 0.1))])
def test_approximate_beliefs_allow_the_truth(game):
    states = states_of(game, (["hider", "middle"] * 3)[: game.players], seed=2)[::6]
    for state in states:
        believed = cg.beliefs(state.view(None))
        assert not believed.players.misfits
        assert all(believed.holds(seat, card) > 0 for seat, hand in enumerate(state.hands) for card in hand)
    assert not all(cg.beliefs(state.view(None)).exact for state in states)


@pytest.mark.parametrize(("game", "seat"), [(cg.OldMaid(4), 0), (cg.OldMaid(6, maids=2), None)])
def test_each_game_from_a_view_has_its_own_guess_by_the_same_beliefs(game, seat):
    bots = PAIRING * (game.players // 2)
    view = cg.play(game, bots, seed=4).states[14].view(seat)
    rows = cg.simulate(view, 20_000, seed=1, bots=bots).per_game
    assert (rows["start_hand"] == view.hand_sizes).all()
    assert rows["start_maid"].mean(axis=0) == approx(cg.beliefs(view, bots).maid, abs=0.012)
    assert cg.beliefs(view, bots).maid != approx(cg.beliefs(view).maid, abs=0.03)


def test_intervals_from_a_view_cover_the_exact_answer():
    view = cg.play(cg.OldMaid(3, ranks=2), seed=5).states[1].view(None)
    true = sum(
        chance * float(cg.exact(view.game.setup(list(map(list, hands)), turn=view.turn)).loses[1])
        for hands, chance in layouts(view).items()
    )
    found = [cg.simulate(view, 200, seed).loses[1] for seed in range(200)]
    assert 0.05 < true < 0.95 and 180 <= sum(one.low <= true <= one.high for one in found) < 200


@pytest.mark.parametrize(
    ("fan", "holder", "seen_by", "loses"),
    [
        ("", "random", "all", 0),  # A chosen position keeps its order.
        ("", "random", 1, 1 / 3),
        ("", Hider("edge"), "all", 1),
        ("", "hider", "all", 0),  # A fan of two has no middle, so it stays as it is.
        ("fan 7S QC", Hider("edge"), "all", 0),
        ("fan 7S QC", "random", 1, 0),
    ],
)
def test_the_first_draw_of_a_simulation_heeds_the_order_of_the_fan(fan, holder, seen_by, loses):
    state = replay(cg.OldMaid(2).setup(["7H", "7S QC"]), filter(None, [fan]))
    start = state if seen_by == "all" else state.view(seen_by)
    found = cg.simulate(start, 5000, seed=1, bots=[Edge(1), holder]).loses[0]
    assert found == approx(loses, abs=0.025)


def test_the_review_plays_on_with_the_known_habits():
    start = cg.OldMaid(2).setup(["7H", "7S QC"])
    record = replay(start, ["fan QC 7S", "draw 1", "fan 7H QC", "draw 1"]).record
    assert cg.review(record, 1).chances[1] == approx(1 / 3, abs=0.035)
    assert cg.review(record, 1, Edge(1)).chances[1] == approx(2 / 3, abs=0.035)


@pytest.mark.parametrize(
    ("reverse", "advice"), [(False, "puts the maid in"), (True, "keeps the maid away from")]
)
def test_a_hint_and_a_bots_reasons_tell_of_an_arranged_fan(reverse, advice):
    start = cg.OldMaid(2, reverse=reverse).setup(FIVE_CARDS.position()["hands"])
    first, odds = hint(SeatedGame(start, ("person", "hider")).state.view(0)).reasons
    assert "card 1, 2, 4 or 5" in first and advice in first and "1 in 5" in odds
    view = SeatedGame(start, tuple(PAIRING)).state.view(0)
    first, _, odds = Middle().decide(view, seed=1).reasons
    assert advice in first and odds.endswith("1 in 10." if reverse else "3 in 5.")


def test_a_hint_names_no_place_to_the_holder_of_the_only_maid():
    start = cg.OldMaid(2).setup(["AH 2H 3H QC", "AS 2S 3S"])
    advice, _ = hint(SeatedGame(start, ("person", "hider")).state.view(0)).reasons
    assert not any(letter.isdigit() for letter in advice)
