"""A seat's chance to win at many moments, from what it had seen by each. Known bots keep their habits."""

from collections.abc import Sequence

import numpy as np

from cardgames.analysis.estimate import Estimate
from cardgames.old_maid.beliefs import beliefs
from cardgames.old_maid.fast.batch import play_out
from cardgames.old_maid.rules import OldMaidView

GAMES = 2_000  # for each view


def prospects(views: Sequence[OldMaidView]) -> list[Estimate]:
    return [_prospect(view) for view in views]


def _prospect(view: OldMaidView) -> Estimate:
    if view.seat in view.out:  # It knows how the game ends.
        return Estimate(*[not view.game.reverse] * 3)
    wins = play_out(view, beliefs(view).players.bots, GAMES, np.random.default_rng(0))["wins"]
    return Estimate.share(int(wins[:, view.seat].sum()), GAMES)
