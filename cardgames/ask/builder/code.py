"""A value together with the Python that makes it, so that what is shown is what is computed."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple


class Code(NamedTuple):
    value: Any
    text: str

    def call(self, method: str, *given: object) -> "Code":
        return called(getattr(self.value, method), *given, name=f"{self.text}.{method}")

    def at(self, key: int | str) -> "Code":
        return Code(self.value[key], f"{self.text}[{_coded(key).text}]")

    def between(self, start: int, stop: int) -> "Code":
        return Code(self.value[start:stop], f"{self.text}[{start or ''}:{stop}]")


def called(function: Callable[..., Any], *given: object, name: str = "", **named: object) -> Code:
    """A named argument that is None is left out."""
    plain = [_coded(one) for one in given]
    keyed = {key: _coded(one) for key, one in named.items() if one is not None}
    value = function(*(one.value for one in plain), **{key: one.value for key, one in keyed.items()})
    texts = [one.text for one in plain] + [f"{key}={one.text}" for key, one in keyed.items()]
    return Code(value, f"{name or function.__name__}({', '.join(texts)})")


def _coded(value: object) -> Code:
    if isinstance(value, Code):
        return value
    return Code(value, repr(value) if isinstance(value, bool) else json.dumps(value))
