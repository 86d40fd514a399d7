"""A mistake gets a message that names its cause."""

import numpy as np
import pytest

import cardgames as cg
from cardgames import JacksTwosEights, OldMaid

maid, jacks = OldMaid(2), JacksTwosEights(2)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: OldMaid(7), "^Old Maid is for 2 to 6 players.$"),
        (lambda: OldMaid("4"), "whole number"),
        (lambda: OldMaid(4, first=4), "from 0 to 3"),
        (lambda: OldMaid(6, ranks=1), "at most 5 players"),
        (lambda: OldMaid(ranks=13, maids=2), "one maid only"),
        (lambda: OldMaid(reverse="no"), "True or False"),
        (lambda: OldMaid(tells=(2, 0)), "from 0 to 1"),
        (lambda: OldMaid(tells=(float("nan"), 0)), "from 0 to 1"),
        (lambda: OldMaid(colour_pairs=True), "Did you mean 'color_pairs'"),
        (lambda: JacksTwosEights(8), "is for 2 to 7 players"),
        (lambda: JacksTwosEights(5, hand_size=10), "at most 9 cards each"),
        (lambda: JacksTwosEights(hand_size=1), "from 2 to 12"),
        (lambda: JacksTwosEights(reverse_on="J"), "no choice for reverse_on called 'J'"),
        (lambda: OldMaid(draw_from="lefft"), "Did you mean 'left'"),
        (lambda: JacksTwosEights(twos="bak"), "Did you mean 'back'"),
        (lambda: jacks.bot("horder"), "Did you mean 'hoarder'"),
        (lambda: jacks.deal("seven"), "whole number"),
        (lambda: jacks.deal(1).view(2), "from 0 to 1"),
        (lambda: jacks.deal(1).view(-1), "from 0 to 1"),
        (lambda: maid.setup(["AH"]), "need 2 hands"),
        (lambda: maid.setup(["AH", "AS"]), "must hold QC"),
        (lambda: maid.setup(["AH AS", "QC"]), "A cannot hold both AH and AS"),
        (lambda: maid.setup(["QH", "QC"]), "not in this game's deck"),
        (lambda: maid.setup(["AH", "AS QC"], top="9H"), "no option 'top'"),
        (lambda: OldMaid(3).setup(["", "AH", "AS QC"], turn=0), "holds cards"),
        (lambda: jacks.setup(["7H", "7H"]), "only one"),
        (lambda: jacks.setup(["7H", "1X"]), "'1X' is not a card"),
        (lambda: jacks.setup(["7H", ""]), "B needs at least one card"),
        (lambda: jacks.setup(["7H", "8H"], top="9H", suit="S"), "only a jack"),
        (lambda: jacks.setup(["7H", "8H"], top="9H", penalty=2), "two on top"),
        (lambda: jacks.setup(["7H", "8H"], top="2H", penalty=3), "Each two adds 2"),
        (lambda: jacks.setup(["2S 2C", "2D"], top="2H", penalty=4), "2 at most"),
        (lambda: jacks.setup(["7H", "8H"], stok=""), "Did you mean 'stock'"),
        (lambda: jacks.bot("random").decide(jacks.deal(1)), "never a state"),
        (lambda: jacks.bot("random").decide(jacks.deal(1).view(1)), "seat to move"),
        (lambda: cg.play(jacks, ["random"] * 3), "each of the 2 seats"),
        (lambda: cg.play(jacks, 5), "function from view to move"),
    ],
)
def test_an_impossible_request_says_what_is_allowed(mistake, words):
    with pytest.raises(ValueError, match=words):
        mistake()


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("9C", "9C does not fit: play a heart, a seven or a jack."),
        ("KH", "not in your hand"),
        ("3H 3H", "only once"),
        ("draw", "only when no card fits"),
        ("keep", "just drawn"),
        ("JS", "names a suit"),
        ("3H>S", "Only a jack"),
        ("3H!", "leaves one card"),
        ("3H 3C", "one card at a time"),
        ("draw 2", "no move in this game"),
        ("", "not a move"),
        (None, "not a move"),
        ("JS>X", "not a suit"),
    ],
)
def test_an_illegal_move_names_its_rule(move, words):
    with pytest.raises(cg.IllegalMove, match=words):
        jacks.setup(["9C 3H 3C JS", "5D"], top="7H").play(move)


def test_numpy_numbers_are_numbers():
    assert cg.dumps(cg.play(OldMaid(np.int64(3)), seed=np.uint8(7))) == cg.dumps(cg.play(OldMaid(3), seed=7))
