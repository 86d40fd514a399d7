import os
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings

import cardgames as cg
from cardgames.engine.cards import DECK
from cardgames.jacks_twos_eights.fast.bits import cards_in
from cardgames.jacks_twos_eights.fast.search import rate
from cardgames.jacks_twos_eights.usual import fits
from tests.jacks_twos_eights.positions import small_games

GAME = cg.JacksTwosEights(2)
EXPERT = GAME.bot("expert")


def decide(state):
    return EXPERT.decide(state.view(state.turn))


def numbers(sentence):
    return [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*(?<!,)(?![\d♣♦♥♠])", sentence)]


def hands_imagined(state, seat):
    return [cards_in(hand) for hand in rate(state.view(state.turn)).hands[seat].tolist()]


def test_it_finds_a_sure_win():
    decision = decide(GAME.setup(["8H 4H", "KH"], top="9H"))
    assert (decision.move, decision.options[0].wins) == ("8H!", 1)
    assert decision.reasons[2:] == (
        "The eight gives A another turn, with 1 card to follow it.",
        "That leaves one card, so A calls “last card”.",
    )


def test_the_chances_of_its_options_are_those_of_the_readable_engine():
    state = GAME.setup(["2H 5H 5C", "KH 2C"], top="9H", stock="3D 4S JD 7C 8S")
    guesses = [cg.beliefs(state.view(0)).sample(seed) for seed in range(600)]
    saver = GAME.bot("saver")
    for option in decide(state).options:
        ends = [cg.engine.playing.play_on(guess.play(option.move), [saver, saver]) for guess in guesses]
        assert option.wins == pytest.approx(sum(end.winners == (0,) for end in ends) / 600, abs=0.06)
        assert option.wins.low < option.wins < option.wins.high


def test_a_forced_move_still_has_its_chance_to_win():
    decision = decide(GAME.setup(["KH 6S 6D", "3C 4D 5S"], top="7H"))
    wins, deals, percent = numbers(decision.reasons[1])
    assert decision.reasons[0] == "1 of A's 3 cards fits: K♥."
    assert (wins / deals, percent) == (decision.options[0].wins, round(100 * wins / deals))


def test_draws_on_hearts_are_a_reason_to_stay_on_hearts():
    state = GAME.setup(["3C 4D", "9H KH 9C 6S 6D"], top="7H")
    state = state.but(stock=tuple(sorted(state.stock, key=lambda card: card not in ("10S", "QS"))))
    state = state.play("draw").play("9H").play("draw")
    view, hands = state.view(1), hands_imagined(state, 0)
    decision = EXPERT.explain(view, rate(view).best, ["Ann", "Bo"])
    best, rival = (round(option.wins * len(hands)) for option in decision.options)
    stuck = [
        sum(not any(fits(card, top, top.suit) for card in hand) for hand in hands)
        for top in map(cg.Card, ["KH", "9C"])
    ]
    assert cg.beliefs(view).holds_any(0, cg.Suit.HEARTS) < 0.01
    assert decision.reasons == (
        f"K♥ won {best:,} of 3,000 imagined deals ({best / 3000:.0%}).",
        f"The other choice, 9♣, won {rival:,} ({rival / 3000:.0%}).",
        f"In {stuck[0]:,} of the 3,000 deals, Ann then has no card that fits, against {stuck[1]:,} after 9♣.",
        "Ann drew on hearts twice, so Ann probably has none: under 1 chance in 100 of a heart.",
    )


def test_a_two_comes_with_the_chance_that_it_is_not_answered():
    state = GAME.setup(["2H 5H 6C 7C 9C 10C KC", "3D 4D 5D 6D 7D 9D KD"], top="9H")
    reasons = EXPERT.explain(state.view(0), cg.Move("2H")).reasons
    (sentence,) = (reason for reason in reasons if "does not hold a two" in reason)
    hands = hands_imagined(state, 1)
    unanswered = sum(all(card.rank != 2 for card in hand) for hand in hands)
    assert numbers(sentence) == [unanswered, len(hands), 2]
    assert unanswered / len(hands) == pytest.approx(1 - 0.413, abs=0.03)


def test_a_close_call_is_called_close_and_a_clear_one_is_not():
    twins = decide(GAME.setup(["4H 5H KC KD", "3D 6D 7D"], top="9H"))
    clear = decide(GAME.setup(["4H JC 5H", "3D 6D 7D"], top="4D"))
    wins, rival_wins = (numbers(reason)[0] for reason in twins.reasons[:2])
    assert twins.reasons[2] == f"It is close: a gap of {wins - rival_wins} wins could be luck."
    assert not any("close" in reason for reason in clear.reasons)
    assert "It saves J♣, which fits on any card, for later." in clear.reasons


def test_any_legal_move_can_be_rated_and_a_forgotten_call_costs():
    ratings = rate(GAME.setup(["4H JC", "3D 6D 7D"], top="9H").view(0))
    assert ratings.best == "4H!"
    assert "4H" not in ratings.moves
    assert ratings.cost("4H").low > 0
    assert ratings.cost("4H") == pytest.approx(ratings.wins("4H!") - ratings.wins("4H"))
    assert ratings.cost("4H!") == 0
    with pytest.raises(cg.IllegalMove, match="legal"):
        ratings.wins("draw")


def test_a_hand_with_hundreds_of_moves_is_weighed():
    game = cg.JacksTwosEights(2, multi_card=True)
    hand = [card for card in DECK if card.rank in (3, 4, 5, 6, 7, 11)]
    state = game.setup([hand, "KH KC KD QH QC QD AH AC AD 10H 10C"], top="9H")
    ratings = rate(state.view(0))
    assert len(state.moves()) > 300 > len(ratings.moves)
    assert len(ratings.best.cards) > 2
    assert ratings.wins("3H 3C 3D 3S") == ratings.wins("3H 3D 3C 3S")


def test_it_sees_only_its_view():
    one, other = (GAME.setup(["4H 5H JC", hidden], top="9H") for hidden in ("3D 6D", "2H JS"))
    first = decide(one)
    rate.cache_clear()
    assert decide(other) == first


def test_it_decides_alike_in_every_process():
    code = (
        "import cardgames as cg; game = cg.JacksTwosEights(3);"
        "state = next(s for s in cg.play(game, seed=1).states[9:] if len(s.moves()) > 1);"
        "print(ascii(game.bot('expert').decide(state.view(state.turn))))"
    )
    said = {
        subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(said) == 1


@settings(max_examples=25, deadline=None, derandomize=True)
@given(small_games())
def test_with_any_rules_it_makes_a_legal_move_and_explains_any_move(states):
    state = states[(len(states) - 1) // 2]
    decision = decide(state)
    assert decision.move in state.moves()
    assert [option.move for option in decision.options if option.weight] == [decision.move]
    other = EXPERT.explain(state.view(state.turn), state.moves()[-1])
    assert all(reason.endswith(".") and len(reason) < 130 for reason in decision.reasons + other.reasons)
