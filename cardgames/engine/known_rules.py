"""Fast paths, solvers and beliefs play by their own copy of the rules, so each says which rules it knows."""

from collections.abc import Collection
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

    def cover(self, game: "Game") -> bool:
        return not self._unknown(game)

    def check(self, game: "Game") -> None:
        if unknown := self._unknown(game):
            raise UnknownRules(f"{self.who} only the rules of {self.kind.title}, and {game.title} {unknown}.")

    def _unknown(self, game: "Game") -> str:
        if not isinstance(game, self.kind):
            return "is another game"
        if changed := overridden(self.kind, type(game)):
            return f"has its own {listing(changed)}"
        new = [option for option in game.changed_options if option not in self.options]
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
