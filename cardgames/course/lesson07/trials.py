"""Games by a learner's own rule, which only the readable engine can play."""

from collections import Counter

import numpy as np

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.notebook.panel import show_progress

GAMES = 400
MOST_DRAWS = 1000  # A new rule can make a game endless, so the first such game stops the trial.


def own_losses(game: cg.OldMaid) -> list[Estimate] | None:
    """How often each seat loses, or None if a game does not end."""
    losses = Counter[int]()
    for seed in range(GAMES):
        show_progress(seed / GAMES)
        state = game.deal(seed)
        while not state.over:
            if state.draws == MOST_DRAWS:
                return None
            state = state.play("draw 1")  # The fan is shuffled, so this is a random card.
        losses.update(state.losers)
    return [Estimate.share(losses[seat], GAMES) for seat in range(game.players)]


def gap_by_luck(players: int, games: int) -> float:
    """The average gap between fair seats after so many games, in percentage points."""
    losses = np.random.default_rng(0).multinomial(games, [1 / players] * players, 10_000)
    return float(100 * np.ptp(losses, axis=1).mean() / games)
