"""Whatever a programmer overrides takes effect."""

from dataclasses import dataclass, replace

import pytest

import cardgames as cg
from cardgames.engine.game import GAMES
from cardgames.engine.known_rules import KnownRules
from cardgames.jacks_twos_eights.bots import Saver
from cardgames.old_maid.bots import Hider


@pytest.fixture(autouse=True)
def forget_new_games():
    before = dict(GAMES)
    yield
    GAMES.clear()
    GAMES.update(before)


@pytest.mark.parametrize(("game", "parent"), [(cg.OldMaid(2), Hider), (cg.JacksTwosEights(2), Saver)])
def test_decide_on_a_subclass_of_a_built_in_bot(game, parent):
    asked = []

    class Last(parent):
        def decide(self, view, seed=None):
            asked.append(view.moves()[-1])
            return replace(super().decide(view, seed), move=asked[-1])

    assert [move for move in cg.play(game, Last(), 1).moves if move.verb != "fan"] == asked
    asked.clear()
    cg.simulate(game, 1, seed=1, bots=Last())
    assert asked


def test_weights_on_a_subclass_of_a_built_in_bot():
    class First(Saver):
        def weights(self, view):
            return {view.moves()[0]: 1.0}

    game = cg.JacksTwosEights(2)
    assert cg.play(game, First(), 1).moves == cg.play(game, lambda view: view.moves()[0], 1).moves


@pytest.mark.parametrize("decorate", [lambda kind: kind, dataclass(frozen=True)], ids=["plain", "decorated"])
def test_a_new_default_for_an_option(decorate):
    @decorate
    class TwoMaids(cg.OldMaid):
        maids = 2

    @decorate
    class Small(TwoMaids):
        ranks: int = 2

    assert len(TwoMaids().maid_cards) == 2 and len(TwoMaids(maids=1).maid_cards) == 1
    assert cg.exact(Small(3)).loses == cg.exact(cg.OldMaid(3, maids=2, ranks=2)).loses
    assert cg.loads(cg.dumps(cg.play(Small(3), seed=1))) == cg.play(Small(3), seed=1)
    assert Small.declared()["ranks"].label == "Deck"
    with pytest.raises(ValueError, match="from 1 to 2"):
        TwoMaids(maids=3)


def test_an_option_needs_no_decorator():
    class HarshTwos(cg.JacksTwosEights):
        cost = cg.option(3, "A two costs", values=range(2, 6))

    assert (HarshTwos().cost, HarshTwos(cost=5).cost) == (3, 5)


def test_a_new_default_is_no_secret_from_a_fast_path():
    class TwoMaids(cg.OldMaid):
        maids = 2

    assert not KnownRules("It knows", cg.OldMaid, ["ranks"]).cover(TwoMaids())
    assert KnownRules("It knows", cg.OldMaid, ["maids"]).cover(TwoMaids())


def test_a_game_without_a_solver_says_so():
    with pytest.raises(ValueError, match="no exact solver"):
        cg.exact(cg.JacksTwosEights(2))
