from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgames import Card, IllegalMove, Move, Rank, Suit


@pytest.mark.parametrize("typed", ["10H", "10h", "TH", "10♥", "♥10", "♥\ufe0f10", "10❤\ufe0f", " t♡ "])
def test_a_card_as_people_type_it(typed):
    card = Card(typed)
    assert (str(card), card.rank, card.suit) == ("10H", Rank.TEN, Suit.HEARTS)


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("jh > ♠\ufe0f !", "JH>S!"),
        ("JH>spades", "JH>S"),
        ("5h, 6h,7h", "5H 6H 7H"),
        (" Draw  3 ", "draw 3"),
        ("draw3", "draw 3"),
        ("KEEP", "keep"),
        ("fan joker ts", "fan JOKER 10S"),
        ("as", "AS"),
    ],
)
def test_a_move_as_people_type_it(typed, notation):
    assert str(Move(typed)) == notation


def test_cards_sort_by_rank_with_the_ace_low():
    assert sorted(map(Card, ["KC", "10S", "AH", "2D", "AC"])) == ["AC", "AH", "2D", "10S", "KC"]


PIECES = st.sampled_from(["draw", "fan", "keep", "JH", "t♠", "joker", "3", "-", ">", "S", "!", " ", ","])


@given(st.text() | st.lists(PIECES).map("".join))
def test_any_text_is_read_or_refused_and_what_is_read_reads_again(text):
    with suppress(ValueError):
        assert Card(text) is Card(str(Card(text)))
    try:
        move = Move(text)
    except IllegalMove as refusal:
        assert " is not a " in str(refusal)
    else:
        assert vars(Move(str(move))) == vars(move)
