import pytest

import cardgames as cg


def scored(*hands, to=30):
    """A match after one round, which A wins."""
    game = cg.JacksTwosEights(len(hands) + 1)
    return cg.Match(game, to=to).add(game.setup(["3H", *hands], top="9H").play("3H"))


def test_a_match_goes_on_below_its_target_and_the_next_seat_starts():
    match = scored("KS 9S", "AS")
    assert (match.totals, match.over, match.winners, match.losers) == ((0, 19, 1), False, (), ())
    assert match.deal(1).turn == 1


@pytest.mark.parametrize(
    ("hands", "losers"),
    [(("JS KS", "AS"), (1,)), (("JS KS", "JD KD AD"), (2,)), (("JS KS", "JD QD"), (1, 2))],
)
def test_the_highest_total_loses(hands, losers):
    match = scored(*hands)
    assert (match.over, match.losers, match.winners) == (True, losers, (0,))


def test_equal_lowest_totals_win_together():
    game = cg.JacksTwosEights(3)
    match = scored("5S", "KS").add(game.setup(["5D", "3H", "JS"], top="9H", turn=1).play("3H"))
    assert (match.totals, match.winners) == ((5, 5, 30), (0, 1))


def test_a_match_refuses_what_does_not_belong():
    match = scored("5S")
    with pytest.raises(ValueError, match="finished round"):
        match.add(match.deal(1))
    with pytest.raises(ValueError, match="other players or rules"):
        match.add(cg.play(cg.JacksTwosEights(3), seed=1).states[-1])
    with pytest.raises(ValueError, match="match is over"):
        scored("JS KS").deal()
    with pytest.raises(ValueError, match="JacksTwosEights"):
        cg.Match(cg.OldMaid())
