"""The words of a sentence that can be changed, and the choosing of each."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from cardgames.engine.words import listing, quoted

Key = TypeVar("Key", str, int)


class Slot(NamedTuple):
    name: str  # in a link
    about: str  # for a screen reader
    choices: Mapping[Any, str]
    value: Any
    short: str | None = None  # in the sentence, if the menu has to say more

    def __str__(self) -> str:
        return self.choices[self.value] if self.short is None else self.short


Piece = str | Slot


class Chooser(NamedTuple):
    """Gives each slot the value that is wanted. One that makes no sense is mended, or else refused."""

    wanted: Mapping[str, str]
    mends: bool

    def slot(self, name: str, about: str, choices: Mapping[Key, str], usual: Key) -> Slot:
        by_text = {str(key): key for key in choices}
        wanted = self.wanted.get(name)
        if wanted in by_text:
            return Slot(name, about, choices, by_text[wanted])
        if wanted is not None and not self.mends:
            raise ValueError(f"Here “{name}” can be {listing(by_text, 'or')}, but not {quoted(wanted)}.")
        if isinstance(usual, int):
            near = int(wanted) if wanted and wanted[:4].isdecimal() and not wanted[4:] else usual
            return Slot(name, about, choices, min(choices, key=lambda number: abs(number - near)))
        return Slot(name, about, choices, usual if usual in choices else next(iter(choices)))

    def number(self, name: str, about: str, numbers: Iterable[int], usual: int, noun: str) -> Slot:
        return self.slot(name, about, {number: f"{number} {noun}" for number in numbers}, usual)


def in_words(pieces: Iterable[Piece]) -> str:
    return "".join(map(str, pieces))
