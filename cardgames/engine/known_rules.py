"""Fast paths, solvers and beliefs cannot follow every rule that a subclass might have, so each says which."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from cardgames.engine.words import listing

if TYPE_CHECKING:
    from cardgames.engine.game import Game

NO_RULES = ("name", "title", "bots", "parts")  # A subclass may change these, and is still the same game.


class UnknownRules(ValueError):
    """Something was asked about rules that it does not know. Its answer would be about another game."""


@dataclass(frozen=True)
class KnownRules:
    who: str  # starts a sentence
    kind: type["Game"]
    options: Collection[str]  # Any other option must have its default.
    # Whether it follows a game's own method of that name
    reads: Callable[["Game", str], bool] = lambda game, method: False

    def cover(self, game: "Game") -> bool:
        return not self._unknown(game)

    def check(self, game: "Game") -> None:
        if unknown := self._unknown(game):
            raise UnknownRules(f"{self.who} only the rules of {self.kind.title}, and {game.title} {unknown}.")

    def _unknown(self, game: "Game") -> str:
        if not isinstance(game, self.kind):
            return "is another game"
        own_rules = overridden(self.kind, type(game))
        if unread := [method for method in own_rules if not self.reads(game, method)]:
            return f"has its own {listing(unread)}"
        usual = self.kind.declared()  # A subclass may have other defaults.
        new = [
            name
            for name, option in usual.items()
            if name not in ("players", *self.options) and getattr(game, name) != option.default
        ]
        if not own_rules:  # Otherwise its own options act through those.
            new += [name for name in game.changed_options if name not in usual]
        return f"is played here with {listing(new)}" if new else ""


@lru_cache(maxsize=64)
def overridden(kind: type["Game"], subclass: type["Game"]) -> tuple[str, ...]:
    """The names of the rules that a subclass has changed."""
    rules = (name for name in dir(kind) if not name.startswith(("__", "_abc_")))
    return tuple(
        name
        for name in rules
        if name not in (*NO_RULES, *kind.declared()) and _member(subclass, name) is not _member(kind, name)
    )


def _member(kind: type, name: str) -> object:
    return next(vars(base)[name] for base in kind.__mro__ if name in vars(base))
