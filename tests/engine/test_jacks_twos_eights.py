import pytest

from cardgames import IllegalMove, JacksTwosEights
from cardgames.engine.cards import DECK
from cardgames.engine.game import replay


def after(moves, hands, top="9H", stock=None, **options):
    return replay(
        JacksTwosEights(len(hands), **options).setup(hands, top=top, stock=stock), moves.split(", ")
    )


def sizes(state):
    return [len(hand) for hand in state.hands]


def test_others_cannot_tell_a_kept_card_from_one_that_did_not_fit():
    kept = after("draw, keep", ["5C 6C", "5D 6D"], stock="7H 7S")
    unfit = after("draw", ["5C 6C", "5D 6D"], stock="7S 7H")
    assert kept.view(1) == unfit.view(1) and kept.view(None) == unfit.view(None)
    assert (kept.view(0).step, kept.view(1).step) == (2, 1)


def test_a_skipped_turn_does_not_collect_a_forgotten_call():
    state = after("3H, 8H", ["3H 4C", "8H 5H 6D 7D"])
    assert (state.turn, sizes(state)) == (1, [1, 3])
    assert sizes(state.play("5H")) == [2, 2]


def test_facing_a_two_collects_a_forgotten_call_and_the_card_can_answer():
    state = after("3H, 2H", ["3H 4C", "2H 6D 7D"], stock="2S KD")
    assert set(state.moves()) == {"2S!", "2S", "draw"}


def test_a_card_still_owed_at_the_end_is_forgotten():
    assert after("3H, 5H", ["3H 4C", "5H"]).points == (4, 0)


def test_a_drawn_card_that_leaves_one_needs_the_call():
    assert set(after("draw", ["4C", "5D 6D"], stock="7H").moves()) == {"7H!", "7H", "keep"}


def test_of_two_empty_hands_the_first_wins():
    state = after("2H, 2D, draw", ["2H", "2D", "5C 6C"], twos="on")
    assert state.winners == (0,)


def test_a_last_two_that_answers_a_last_two_wins():
    assert after("2H, 2D, draw", ["2H", "2D", "5C 6C"]).winners == (1,)


def test_six_come_back_to_the_second_player_and_play_goes_on_after_them():
    state = after("2H, 2D, 2S, draw", ["2H 2S 4C 5C", "2D 6H 7D", "7H 7S", "KH KS"])
    assert (state.turn, sizes(state)) == (2, [2, 8, 2, 2])


def test_a_last_two_that_cannot_be_answered_cancels_the_penalty():
    state = after("2H, 2D", ["2H 4C 5C", "2D"], answer_last_two=False)
    assert (state.winners, state.penalty, sizes(state)) == ((1,), 0, [2, 0])


def test_a_suit_named_with_a_last_jack_is_ignored():
    assert after("JS>H", ["JS", "5D 6D"]) == after("JS", ["JS", "5D 6D"])


def test_a_named_suit_holds_through_a_reshuffle():
    state = after("JH>S, draw", ["JH 4C 5C", "5H 6H"], stock="")
    assert (state.suit, state.pile) == ("S", ("JH",))


def test_with_too_few_cards_a_player_picks_up_what_there_is():
    rest = [card for card in DECK if card not in ("2H", "9H", "5C")]
    state = after("2H, draw", [["2H", *rest], "5C"])
    assert (state.hands[1], state.turn, state.penalty) == (("5C", "9H"), 0, 0)


def test_a_draw_from_nothing_passes_the_turn():
    state = after("draw", ["5C", [card for card in DECK if card not in ("9H", "5C")]])
    assert (state.turn, sizes(state)) == (1, [1, 50])


@pytest.mark.parametrize(
    ("move", "turn", "penalty", "suit"),
    [
        ("8H 9H 10H", 1, 0, "H"),
        ("10H 9H 8H", 2, 0, "H"),
        ("9H 10H JH>C", 1, 0, "C"),
        ("JS QS KS", 1, 0, "S"),
        ("JS JH>D", 1, 0, "D"),
        ("AH 2H 3H", 1, 0, "H"),
        ("4H 3H 2H", 1, 2, "H"),
        ("8H 8C", 2, 0, "C"),
    ],
)
def test_only_the_last_of_several_cards_has_an_effect(move, turn, penalty, suit):
    hand = "AH 2H 3H 4H 8H 8C 9H 10H JH JS QS KS"
    state = after(move, [hand, "5D 6D", "5S 6S"], top="7H", multi_card=True)
    assert (state.turn, state.penalty, state.suit) == (turn, penalty, suit)


def test_the_ace_is_low_and_no_run_answers_a_penalty():
    with pytest.raises(IllegalMove, match="run"):
        after("QH KH AH", ["QH KH AH 5C 6C", "5D"], multi_card=True)
    state = after("2H", ["2H 5C 6C", "2D 3D 4D 2S 9S"], multi_card=True)
    assert set(state.moves()) == {"2D", "2S", "2D 2S", "2S 2D", "draw"}


def test_a_drawn_card_is_laid_alone():
    state = after("draw", ["7C 7S 4D", "5D"], stock="7H", multi_card=True)
    assert set(state.moves()) == {"7H", "keep"}


def test_a_last_eight_that_does_not_win_owes_no_call():
    state = after("8H", ["8H", "5D 6D"], stock="KS KD", win_on_eight=False)
    assert (state.turn, state.hands[0]) == (0, ("KS",))


def test_a_chosen_penalty_comes_from_the_seat_before():
    state = JacksTwosEights(3).setup(["5C 6C", "2D 6D 7D", "5S 6S"], top="2H", penalty=2, turn=1)
    assert state.play("2D").turn == 0


def test_a_chosen_position_can_wait_for_the_answer_to_a_last_two():
    state = JacksTwosEights(2).setup(["", "5D"], top="2H", penalty=2, turn=1)
    assert state.play("draw").winners == (0,)
