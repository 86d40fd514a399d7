"""A seat's chance to win, from what it has seen: imagine the hidden cards, and play on many times."""

from functools import lru_cache

import numpy as np

from cardgames.estimate import Estimate
from cardgames.events import Ended
from cardgames.old_maid.batch import play_out
from cardgames.old_maid.beliefs import beliefs
from cardgames.old_maid.rules import OldMaidView

GUESSES = 200
GAMES_EACH = 10


@lru_cache(maxsize=128)
def chance_to_win(view: OldMaidView) -> Estimate:
    """Every fan counts as shuffled. The same view always gives the same estimate."""
    if view.seat is None:
        raise ValueError("A spectator cannot win: pass the view of a seat, such as state.view(0).")
    ending = view.history[-1]
    if isinstance(ending, Ended) or view.seat in view.out:
        won = view.seat in ending.winners if isinstance(ending, Ended) else not view.game.reverse
        return Estimate(won, won, won)
    guesses = list(map(beliefs(view).sample, range(GUESSES)))
    outcomes = play_out(guesses, GUESSES * GAMES_EACH, np.random.default_rng(0))
    wins = outcomes["wins"][:, view.seat].reshape(GAMES_EACH, GUESSES).sum(axis=0)
    # Games from one guess are alike, so it is the guesses that count as independent.
    return Estimate.ratio(GUESSES, int(wins.sum()), GUESSES * GAMES_EACH, float(wins.var()) * GUESSES)
