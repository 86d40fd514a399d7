from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

import cardgames as cg
from cardgames.engine.playing import play_on, seated
from cardgames.old_maid.beliefs.update import view_after
from tests.engine.games import old_maids, wander
from tests.old_maid.brute_force import bayes_table
from tests.old_maid.test_deductions import taking


def after_draws(states):
    return [state for state in states if not state.was_arranged]


def equals_brute_force(states, seat):
    for earlier, later in pairwise(after_draws(states)):
        update = cg.beliefs(later.view(seat)).update()
        truth = bayes_table(earlier.view(seat), later.view(seat))
        assert update.exact and {(case.had, case.has) for case in update.cases} == set(truth)
        for case in update.cases:
            assert (case.before, case.fit) == approx(truth[case.had, case.has], abs=1e-9)


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        (cg.OldMaid(2, ranks=2), [0, None]),
        (cg.OldMaid(3, ranks=2, maids=2, tells=(0.2, 0.7)), [0, 1, 2]),
        (cg.OldMaid(3, ranks=2, draw_from="left"), [1, None]),
        (cg.OldMaid(4, ranks=2, tells=(0.6, 0.1)), [0, 1, 3]),
        (cg.OldMaid(4, ranks=2, color_pairs=True, first=2), [0, 2]),
        (cg.OldMaid(5, ranks=1, maids=2, tells=(1, 0), reverse=True), [0, None]),
    ],
    ids=str,
)
def test_small_decks_equal_brute_force(game, seats):
    for seed, seat in enumerate(seats):
        equals_brute_force(wander(game, seed).states[:9], seat)


@pytest.mark.parametrize("seat", [0, 1, 3, None])
def test_a_chosen_position_equals_brute_force(seat):
    start = cg.OldMaid(4, tells=(0.5, 0.2)).setup(["2H 9C", "2S KD", "9D QC", "KS"], turn=1, seed=3)
    equals_brute_force(play_on(start, seated(start.game, None)).record.states, seat)


def is_a_bayes_table(view):
    believed = cg.beliefs(view)
    cases = believed.update().cases
    seen = sum(case.before * case.fit for case in cases)
    assert sum(case.before for case in cases) == approx(1)
    for case in cases:
        assert case.before > 0 and 0 <= case.fit <= 1
        assert case.after == approx(case.before * case.fit / seen)
    for seat in range(view.game.players):
        now = sum(case.after for case in cases if case.has == seat)
        assert now == approx(believed.holds(seat, view.game.maid_cards[0]))


@settings(max_examples=40, deadline=None, derandomize=True)
@given(old_maids(), st.integers(0, 999), st.integers(0, 6), st.integers(0, 60))
def test_any_update_leads_from_the_earlier_beliefs_to_the_present_ones(game, seed, seat, moves):
    states, seat = wander(game, seed, moves).states, seat if seat < game.players else None
    view, views = states[-1].view(seat), [state.view(seat) for state in after_draws(states)]
    assert [view_after(view, draws) for draws in range(len(views) - 1)] == views[:-1]
    if len(views) == 1:
        assert cg.beliefs(view).update() is None
        return
    is_a_bayes_table(view)
    update = cg.beliefs(view).update()
    for player, chance in enumerate(cg.beliefs(views[-2]).where(game.maid_cards[0])):
        had = sum(case.before for case in update.cases if case.had == player)
        assert had == approx(chance, abs=1e-9 if update.exact else 0.01)
    guess = cg.beliefs(view).sample(seed)
    assert cg.beliefs(guess.view(seat)).update() == update
    is_a_bayes_table(guess.view(0))  # A guess gives the other seats no memory of their cards.


def test_it_depends_on_the_view_alone():
    game = cg.OldMaid(4)
    one = taking(game.setup(["2H 3H", "2S 5H", "3S 5S 6H", "6S QC"]), "QC")
    other = taking(game.setup(["3H QC", "2S 5H", "3S 5S 6H", "6S 2H"]), "2H")
    assert one.view(1) == other.view(1)
    tables = [type(cg.beliefs(state.view(1)))(state.view(1)).update() for state in (one, other)]
    assert tables[0] == tables[1] != cg.beliefs(one.view(0)).update()
    assert tables[0].seen == "A took a card from D and laid no pair."
    assert "A took the maid from D" in [case.words for case in tables[0].cases]


def test_approximate_working_says_so():
    view = cg.play(cg.OldMaid(6), seed=1).states[5].view(None)
    assert not cg.beliefs(view).update().exact
    is_a_bayes_table(view)
