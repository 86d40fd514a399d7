"""A seat's chance to win at many moments, from what it had seen by each. Every fan counts as shuffled."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from cardgames.analysis.estimate import Estimate
from cardgames.old_maid.beliefs import beliefs
from cardgames.old_maid.fast.batch import play_out
from cardgames.old_maid.rules import OldMaidView

GUESSES = 40  # at the hidden cards, for each view
GAMES_EACH = 50


def prospects(views: Sequence[OldMaidView]) -> list[Estimate]:
    """A seat that is out knows how it ends."""
    chances = {view: Estimate(*[not view.game.reverse] * 3) for view in views}
    playing = [view for view in chances if view.seat not in view.out]
    guesses: list[Any] = [guess for view in playing for guess in map(beliefs(view).sample, range(GUESSES))]
    if guesses:
        wins = play_out(guesses, len(guesses) * GAMES_EACH, np.random.default_rng(0))["wins"]
        by_guess = wins.reshape(GAMES_EACH, len(playing), GUESSES, -1).sum(axis=0)
        for view, won in zip(playing, by_guess, strict=True):
            # Games from one guess are alike, so it is the guesses that count as independent.
            hits = won[:, view.seat]
            chances[view] = Estimate.ratio(
                GUESSES, int(hits.sum()), GUESSES * GAMES_EACH, hits.var() * GUESSES
            )
    return [chances[view] for view in views]
