"""What a game's subclass says about options takes effect, with or without an annotation or `@dataclass`."""

from dataclasses import Field, dataclass, field, fields, is_dataclass
from inspect import get_annotations
from typing import Any


def keep_options(kind: type) -> None:
    """`maids = 2` gives an inherited option a new default. Its label, values and checks stay."""
    parents = filter(is_dataclass, reversed(kind.__bases__))
    inherited = {old.name: old for parent in parents for old in fields_of(parent)}
    for name, value in list(vars(kind).items()):
        if name in inherited and not isinstance(value, Field):
            old = inherited[name]
            setattr(kind, name, field(default=value, metadata=old.metadata, kw_only=old.kw_only))
        if name in _waiting(kind) and name not in get_annotations(kind):
            kind.__annotations__ = get_annotations(kind) | {name: Any}


def fields_of(kind: type) -> tuple[Field[Any], ...]:
    """A class without the decorator gets it on first use. Any sooner, and the decorator itself would fail."""
    if _waiting(kind):
        dataclass(frozen=True)(kind)
    return fields(kind)


def _waiting(kind: type) -> list[str]:
    """`@dataclass` puts each field's default in its place."""
    return [name for name, value in vars(kind).items() if isinstance(value, Field)]
