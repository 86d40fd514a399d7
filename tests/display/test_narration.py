import pytest

from cardgames.display.voice import Voice, plain_sentence
from cardgames.engine.events import Ended


@pytest.mark.parametrize(
    ("winners", "losers", "told"),
    [
        ((0,), (1, 2), " A wins."),
        ((0, 1), (2,), " C loses."),
        ((0,), (1,), " A wins. B loses."),
        ((), (0, 1), " A and B lose."),  # Each is left with a maid,
        ((0, 1), (), " A and B win."),  # and in reverse.
        ((), (), ""),
    ],
)
def test_every_kind_of_ending_is_a_whole_sentence(winners, losers, told):
    assert plain_sentence(Ended(winners, losers), Voice()) == f"The game is over.{told}"
