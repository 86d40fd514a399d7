"""The answer of `simulate` and of `exact`."""

from typing import Any

from cardgames.analysis import report
from cardgames.engine.game import Game
from cardgames.engine.words import LETTERS, listing


class Result:
    """Chances and averages by name. They are estimates from `simulate`, and plain numbers from `exact`."""

    loses: tuple[Any, ...]  # by seat, or by bot after `rotate`
    wins: tuple[Any, ...]
    games: int | None = None  # how many were played; None for an exact answer
    unfinished: int = 0

    def __init__(self, game: Game, **fields: Any) -> None:
        """A field is a number, a tuple with one for each seat, or a dict with one for each stage."""
        self.game, self.fields = game, fields
        self.players: tuple[str, ...] = LETTERS[: game.players]  # whom the entries of a tuple are about
        vars(self).update(fields)

    @property
    def title(self) -> str:
        options = [f"{name}={value!r}" for name, value in self.game.changed_options.items()]
        return f"{', '.join([self.game.title, f'{self.game.players} players', *options])}: {self._method()}"

    @property
    def notes(self) -> tuple[str, ...]:
        return ()

    def to_csv(self) -> str:
        """Tidy CSV, with one row for each number."""
        return report.as_csv(report.tidy_rows(self.fields, self.players))

    def to_dict(self) -> dict[str, Any]:
        """Plain data, ready for JSON."""
        game = {"game": self.game.name, "options": self.game.options}
        return {**game, "games": self.games, "unfinished": self.unfinished, **report.as_data(self.fields)}

    def _method(self) -> str:
        return "exact"

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"This result has no {name!r}. It has {listing(vars(self).get('fields', ()))}.")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        tables = map(report.as_text, report.tables(self.game, self.fields, self.players))
        return "\n\n".join([self.title, *tables, "\n".join(self.notes)]).rstrip()

    def _repr_html_(self) -> str:
        from cardgames.display.result import result_html

        return result_html(self)
