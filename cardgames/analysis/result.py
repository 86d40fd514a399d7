"""The answer of `simulate` and of `exact`."""

from typing import Any

from cardgames.game import Game
from cardgames.words import listing


class Result:
    """Chances and averages by name. They are estimates from `simulate`, and plain numbers from `exact`."""

    loses: tuple[Any, ...]  # by seat, or by bot after `rotate`
    wins: tuple[Any, ...]
    games: int | None = None  # how many were played; None for an exact answer
    unfinished: int = 0

    def __init__(self, game: Game, **fields: Any) -> None:
        """A field is a number, a tuple with one for each seat, or a dict with one for each stage."""
        self.game, self.fields = game, fields
        vars(self).update(fields)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"This result has no {name!r}. It has {listing(vars(self).get('fields', ()))}.")

    def __repr__(self) -> str:
        return repr(self.fields)
