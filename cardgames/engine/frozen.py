"""Quick ways to make frozen dataclasses. A game makes thousands, and their own `__init__` is slow."""

from typing import Any, Self, TypeVar


class Frozen:
    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. Nothing is checked: this is for writing rules."""
        copy = _blank(type(self))
        _fill(copy, self.__dict__ | changes)
        return copy


Kind = TypeVar("Kind", bound=Frozen)
_blank, _fill = object.__new__, vars(Frozen)["__dict__"].__set__


def made(kind: type[Kind], fields: dict[str, Any]) -> Kind:
    thing = _blank(kind)
    _fill(thing, fields)
    return thing
