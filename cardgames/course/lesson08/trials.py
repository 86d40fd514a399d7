"""The experiments of lesson 8: what tracking the pairs and reading faces are worth."""

from collections import defaultdict
from dataclasses import replace
from functools import cache

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.course.spreads import MAID
from cardgames.display.look import look_of
from cardgames.engine.playing import Player
from cardgames.old_maid.events import Flinched
from cardgames.old_maid.rules import OldMaidView

TELLS = (0.8, 0.3)
GAME, SMALL = cg.OldMaid(players=4), cg.OldMaid(players=3, ranks=3, tells=TELLS)
STOP_AFTER, GAMES = 8, 1000


@cache
def guesses(games: int = 400) -> tuple[int, dict[str, Estimate]]:
    """Stop each game early. If A does not have the maid, three detectives in A's seat name a suspect."""
    scores, asked = defaultdict[str, list[float]](list), 0
    for seed in range(games):
        state = GAME.deal(seed)
        while state.draws < STOP_AFTER and not state.over:
            state = state.play("draw 1")  # The fan is shuffled, so this is a random card.
        if MAID in state.hands[0]:
            continue
        view, asked = state.view(0), asked + 1
        suspects = [seat for seat in range(1, GAME.players) if view.hand_sizes[seat]]
        clues = {
            "Guess blindly": [0.0] * GAME.players,
            "Pick the biggest hand": list(map(float, view.hand_sizes)),
            "Track every pair and draw": [cg.beliefs(view).holds(seat, MAID) for seat in range(GAME.players)],
        }
        for name, clue in clues.items():
            strongest = max(clue[seat] for seat in suspects)
            named = [seat for seat in suspects if clue[seat] > strongest - 1e-9]
            scores[name].append(
                sum(MAID in state.hands[seat] for seat in named) / len(named)
            )  # A tie is split.
    return asked, {
        name: Estimate.mean(asked, sum(each), sum(score**2 for score in each), percent=True)
        for name, each in scores.items()
    }


def giver_flinched(view: OldMaidView) -> bool:
    """Whether the player who holds the fan flinched at the last draw."""
    return view.giver is not None and Flinched(view.giver) in look_of(GAME).steps(view.history)[-1]


def a_loses(tracker: Player, watcher: Player) -> dict[str, Estimate]:
    straight = replace(SMALL, tells=(TELLS[1], TELLS[1]))
    trials: dict[str, tuple[cg.OldMaid, list[Player]]] = {
        "A tracks the pairs": (SMALL, [tracker, "random", "random"]),
        "A watches faces": (SMALL, [watcher, "random", "random"]),
        "A is watched, and has a tell": (SMALL, ["random", watcher, watcher]),
        "A is watched, with a straight face": (straight, ["random", watcher, watcher]),
    }
    return {
        name: cg.simulate(game, games=GAMES, seed=seed, bots=bots, progress=False).loses[0]
        for seed, (name, (game, bots)) in enumerate(trials.items())
    }
