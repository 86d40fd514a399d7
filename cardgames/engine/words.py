"""Small pieces of English that every sentence about a game shares."""

from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase

LETTERS = tuple(ascii_uppercase)  # People know seat 0 as player A.


class Names(tuple[str, ...]):
    """What a table calls its players, by seat. `terms` has the game's own words that it calls otherwise."""

    terms: Mapping[str, str]

    def __new__(cls, players: Iterable[str], terms: Mapping[str, str] | None = None) -> "Names":
        names = super().__new__(cls, players)
        names.terms = terms or {}
        return names


def terms_of(names: Sequence[str]) -> Mapping[str, str]:
    return names.terms if isinstance(names, Names) else {}


def count(number: int, noun: str) -> str:
    """'1 card', '3 cards'."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def listing(things: Iterable[object], joiner: str = "and") -> str:
    """'A', 'A and B', 'A, B and C'."""
    words = [str(thing) for thing in things]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def quoted(value: object) -> str:
    """What somebody typed, cut short enough for an error message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """Names that come more than once get numbers: 'mine', 'random 1', 'random 2'."""
    return tuple(
        name if names.count(name) == 1 else f"{name} {names[:place].count(name) + 1}"
        for place, name in enumerate(names)
    )
