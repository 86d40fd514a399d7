from unittest.mock import patch

import pytest

import cardgames as cg
from cardgames.engine.game import GAMES
from tests.engine.high_card import HighCard
from tests.engine.own_rules import PairsOfFourteen, WildThrees


@pytest.fixture(autouse=True)
def five_games():
    """Defining a game registers it, so the screens would offer whatever other tests have defined."""
    kinds = [cg.OldMaid, cg.JacksTwosEights, WildThrees, PairsOfFourteen, HighCard]
    with patch.dict(GAMES, {kind.name: kind for kind in kinds}, clear=True):
        yield
