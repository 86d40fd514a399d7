import pytest

from cardgames import OldMaid
from cardgames.engine.chance import die, shuffled
from cardgames.old_maid.events import Flinched


def flinches(state):
    return [event.seat for event in state.history if isinstance(event, Flinched)]


@pytest.mark.parametrize(
    ("options", "size", "highest"),
    [({}, 49, "KS"), ({"maids": 2}, 50, "KS"), ({"ranks": 11}, 45, "QC"), ({"ranks": 13}, 53, "JOKER")],
)
def test_decks(options, size, highest):
    deck = OldMaid(**options).deck
    assert (len(deck), max(deck)) == (size, highest)


def test_of_three_of_a_kind_the_one_dealt_last_stays():
    game, triples = OldMaid(2), 0
    for seed in range(10):
        dealt = shuffled(game.deck, die(seed, "deal"))[::2]
        for card in game.deal(seed).hands[0]:
            same_rank = [other for other in dealt if other.rank is card.rank]
            assert card == same_rank[-1]
            triples += len(same_rank) == 3
    assert triples


def test_a_small_deck_can_end_at_the_deal():
    over = [state for seed in range(30) if (state := OldMaid(2, ranks=1).deal(seed)).over]
    assert over and all(state.turn is None and state.losers == (0,) for state in over)


def test_another_starter_leaves_the_deal_unchanged():
    usual, other = OldMaid().deal(5), OldMaid(first=2).deal(5)
    assert (other.turn, other.giver) == (2, 1)
    assert list(map(sorted, usual.hands)) == list(map(sorted, other.hands))


def test_a_starter_without_cards_is_passed_over():
    assert OldMaid(3, first=1).setup(["AH", "", "AS QC"]).turn == 2


def test_nobody_else_sees_an_arranged_fan():
    state = OldMaid(3).setup(["AH 2H", "2S 3S", "AS 3H QC"])
    arranged = state.play("fan QC AS 3H")
    assert arranged.turn == 0 and arranged.record.moves == ("fan QC AS 3H",)
    assert all(arranged.view(seat) == state.view(seat) for seat in (0, 1, None))
    assert (arranged.view(2).step, arranged.view(0).step) == (1, 0)


def test_a_fan_is_shuffled_again_for_the_next_draw():
    first_cards = {
        OldMaid(2).setup(["AH 2H", "AS 2S QC"], seed=seed).play("draw 3").hands[0][0] for seed in range(30)
    }
    assert first_cards == {"AH", "2H", "QC"}


@pytest.mark.parametrize(("move", "who"), [("draw 3", [2, 0]), ("draw 2", []), ("draw 1", [])])
def test_a_perfect_tell_shows_only_the_maid(move, who):
    assert flinches(OldMaid(3, tells=(1, 0)).setup(["AH 2H", "2S 3S", "AS 3H QC"]).play(move)) == who


def test_nobody_flinches_at_a_pair():
    assert flinches(OldMaid(3, tells=(1, 1)).setup(["AH 2H", "2S 3S", "AS 3H QC"]).play("draw 1")) == []


def test_giver_and_drawer_flinch_independently():
    game = OldMaid(2, tells=(0.5, 0))
    seen = [flinches(game.setup(["AH", "AS QC"], seed=seed).play("draw 2")) for seed in range(400)]
    assert all(70 < seen.count(who) < 130 for who in ([], [0], [1], [1, 0]))
