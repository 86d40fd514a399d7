"""`cg.exact`: the true numbers that a simulation closes in on."""

from fractions import Fraction
from typing import Any

from cardgames.analysis.fraction import Exact
from cardgames.analysis.result import Result
from cardgames.engine.game import Game, State, View, a_game
from cardgames.engine.known_rules import UnknownRules
from cardgames.engine.words import quoted


def exact(start: Game | State) -> Result:
    """The same fields as `simulate` gives for `random` bots, exactly. Small cases give fractions."""
    if isinstance(start, View):
        raise ValueError("exact needs a game or a state. From what one seat can see, use simulate.")
    if not isinstance(start, Game | State):
        raise ValueError(f"exact needs a game, such as {a_game()}, or a state, not {quoted(start)}.")
    game = start if isinstance(start, Game) else start.game
    solve = game.part("exact")
    if not solve:
        raise ValueError(f"{game.title} has no exact solver. Use simulate instead.")
    try:
        fields = solve(start)
    except UnknownRules as unknown:
        raise UnknownRules(f"{unknown} Use simulate instead.") from None
    if not fields:
        raise ValueError(
            f"This game of {game.title} has too many positions to work out exactly. Use simulate instead."
        )
    return Result(game, **_presented(fields))


def _presented(value: Any) -> Any:
    """A fresh copy, so that changing it leaves the remembered answer alone."""
    if isinstance(value, dict):
        return {key: _presented(entry) for key, entry in value.items()}
    if isinstance(value, tuple):
        return tuple(map(_presented, value))
    return Exact(value) if isinstance(value, Fraction) else value
