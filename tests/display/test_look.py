"""Every game has a look, and its words follow the game's own rules."""

from dataclasses import dataclass

import pytest

import cardgames as cg
from cardgames.display import reasoning
from cardgames.display.hints import hint
from cardgames.display.look import look_of
from cardgames.display.narration import narrate
from cardgames.display.rulebook import rulebook_html
from cardgames.display.table import table
from cardgames.display.voice import Voice, move_in_words
from cardgames.engine.game import GAMES
from tests.engine.high_card import HighCard
from tests.engine.odd_rules import Moody
from tests.engine.own_rules import PairsOfFourteen, WildThrees


@pytest.fixture
def harsh_aces():
    @dataclass(frozen=True)
    class HarshAces(cg.JacksTwosEights):
        cost: int = cg.option(3, "An ace costs", "How many cards <the next> player picks up.", range(2, 6))

        def penalty_for(self, card):
            return self.cost if card.rank is cg.Rank.ACE else 0

    yield HarshAces
    del GAMES[HarshAces.name]


def why(state):
    look = look_of(state.game)
    return look.why_allowed(look.steps(state.history)[-1][0])


def test_an_aim_is_the_docstring_of_a_game_of_ones_own(harsh_aces):
    assert look_of(HighCard).aim == look_of(HighCard(2)).goal == HighCard.__doc__
    assert look_of(WildThrees).aim == WildThrees.__doc__
    assert look_of(harsh_aces).aim == look_of(cg.JacksTwosEights).aim  # It has none.
    assert look_of(cg.OldMaid(ranks=13, reverse=True)).goal.endswith("left with the joker wins.")


def test_a_new_option_shows_up_on_the_rule_page_by_itself(harsh_aces):
    html = rulebook_html(look_of(harsh_aces).rulebook)
    assert "<h3>An ace costs</h3><p>How many cards &lt;the next&gt; player picks up.</p>" in html
    assert "<h3>Instead of rule 7</h3><p>Each ace adds 3 to the penalty.</p>" in html


def test_the_words_of_a_penalty_follow_the_rule(harsh_aces):
    attacked = harsh_aces(2).setup(["AH 3C 4C", "AS 5D 6D"], top="7H").play("AH")
    assert narrate(attacked)[-1][-1] == "B must pick up 3 cards, or answer with an ace."
    assert "Answer with an ace, or pick up." in table(attacked, 1)["html"]
    assert "You have no ace to answer with." in table(attacked.play("AS"), 0)["html"]
    assert why(attacked.play("draw")).startswith("Each ace adds 3 to the penalty.")


def test_what_fits_and_what_stands_out_follow_the_rule():
    game = WildThrees(2)
    drew = game.setup(["9C 5C", "4D"], top="KH", stock="3S").play("draw")
    assert narrate(drew)[-1] == ["A draws 3♠, which fits."]
    assert why(drew).startswith("The pile needed a heart, a king, a three or a jack.")
    laid = drew.play("3S>C")
    assert why(laid) == "3♠ fits because a three goes on any card."
    move = look_of(game).steps(laid.history)[-1][0]
    assert look_of(game).stands_out(move) and not look_of(cg.JacksTwosEights).stands_out(move)


def test_a_pair_of_two_ranks_is_not_called_by_one():
    state = PairsOfFourteen(2, ranks=13).deal(1)
    told = [sentence for step in narrate(cg.play(state.game, seed=1).states[-1]) for sentence in step]
    assert any("1 pair: " in sentence and " with " in sentence for sentence in told)
    assert not any("a pair of aces" in sentence for sentence in told)


@pytest.mark.parametrize(("game", "rule"), [(Moody(3), "skips"), (PairsOfFourteen(3), "is_pair")])
def test_odds_and_hints_say_that_they_do_not_hold(game, rule):
    state = game.deal(1)
    assert f"has its own {rule}" in reasoning.knowledge(state, 0, face_up=True)
    advice = hint(state.view(0))
    assert f"has its own {rule}" in advice.reasons[-1] and not advice.options
    assert reasoning.bars(state.view(0)) == {}


def test_a_game_from_scratch_has_no_odds_and_no_expert():
    state = HighCard(3).deal(1)
    assert reasoning.knowledge(state, 0) == "" and reasoning.bars(state.view(0)) == {}
    assert hint(state.view(0)).reasons == ("This game has no expert to ask.",)


def test_an_event_without_words_is_still_readable():
    @dataclass(frozen=True)
    class PutDown(cg.Event):
        seat: int
        cards: tuple | None
        points_won: int

    look, cards = look_of(HighCard), (cg.Card("7H"), cg.Card("2S"))
    assert look.sentence(PutDown(1, cards, 3), Voice(0)) == "B put down: 7♥ and 2♠, points won 3."
    assert look.sentence(PutDown(0, None, 3), Voice(0)) == "You put down: points won 3."
    assert move_in_words(cg.Move("bid 3")) == "bid 3"
