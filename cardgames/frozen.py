"""Quick ways to make frozen dataclasses. A game makes thousands, and their own `__init__` is slow."""

from typing import Any, Self

_blank, _fill = object.__new__, object.__setattr__


class Frozen:
    @classmethod
    def _of(cls, **fields: Any) -> Self:
        made = _blank(cls)
        _fill(made, "__dict__", fields)
        return made

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. Nothing is checked: this is for writing rules."""
        copy = _blank(type(self))
        _fill(copy, "__dict__", self.__dict__ | changes)
        return copy
