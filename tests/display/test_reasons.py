"""A reason carries its chances, so its words decide nothing."""

import pickle
import re

import cardgames as cg
from cardgames.display.look import look_of
from cardgames.engine.bot import Decision
from cardgames.engine.reasons import Chance, Reason, capitalized
from cardgames.table import panels

ODDS = Reason("at 50% off, <it> is ", Chance("evens", "pair"), ".")


def opened_by(decision, game):
    return re.findall('data-action="weigh:([^"]*)"', panels.reasons(decision, look_of(game)))


def test_a_reason_is_a_string_that_keeps_its_parts():
    longer = pickle.loads(pickle.dumps(capitalized(Reason(ODDS, " So there."))))
    assert longer == "At 50% off, <it> is evens. So there."
    assert Chance("evens", "pair") in longer.parts


def test_only_a_chance_opens_a_working_whatever_the_words():
    game = cg.OldMaid()
    decision = Decision(cg.Move("draw 1"), (), (ODDS, "The chance of a pair is 1 in 3."))
    assert opened_by(decision, game) == ["pair"]
    assert "&lt;it&gt;" in panels.reasons(decision, look_of(game))


def test_each_chance_of_a_drawer_opens_its_own_working():
    game = cg.OldMaid(3)
    decision = game.bot("middle").decide(game.deal(1).view(0), seed=0)
    assert opened_by(decision, game) == ["places", "pair", "next"]


def test_the_experts_two_scores_open_their_own_moves():
    game = cg.JacksTwosEights(2)
    view = game.setup(["5H 9H 3C", "4S 6S KD"], top="7H").view(0)
    decision = game.bot("expert").decide(view, seed=0)
    chosen, rival, *_ = opened_by(decision, game)
    assert chosen == decision.move and {chosen, rival} == {"5H", "9H"}
