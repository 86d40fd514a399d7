"""Checks of what people pass in. Each returns a clean value, or says what is allowed."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from numbers import Integral

from cardgames.engine.words import listing, quoted


class UnknownOption(ValueError, TypeError):
    """An option that does not exist. Python calls a wrong keyword a TypeError, so it is that too."""


def whole(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, Integral) and not isinstance(value, bool) and low <= int(value) <= high:
        return int(value)
    raise ValueError(f"{name} must be a whole number from {low:,} to {high:,}, not {quoted(value)}.")


def switch(name: str, value: object) -> bool:
    if value in (True, False):
        return bool(value)
    raise ValueError(f"{name} must be True or False, not {quoted(value)}.")


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    if isinstance(value, str) and value in choices:
        return value
    raise ValueError(_not_among(name, value, choices))


def known_options(given: Iterable[str], options: Collection[str]) -> None:
    for option in given:
        if option not in options:
            raise UnknownOption(_not_among("option", option, options))


def _not_among(name: str, value: object, choices: Collection[str]) -> str:
    close = get_close_matches(str(value)[:40].lower(), choices, n=1)
    guess = f" Did you mean {close[0]!r}?" if close else ""
    return f"There is no {name} {quoted(value)}.{guess} Choose from {listing(map(repr, choices))}."
