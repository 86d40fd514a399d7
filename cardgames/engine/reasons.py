"""A sentence that keeps the values in it, so that a page can show them without reading its words."""

from dataclasses import dataclass

PLACES = "places"  # the topic of a bot's chance to pick each place in a fan


@dataclass(frozen=True)
class Chance:
    """A chance as a sentence gives it, and the topic of the working that explains it."""

    words: str
    topic: str

    def __str__(self) -> str:
        return self.words


Part = str | Chance  # A card is a string too.


class Reason(str):
    """It reads as its parts, one after another: `Reason("The chance is ", Chance("1 in 3", "next"), ".")`."""

    parts: tuple[Part, ...]

    def __new__(cls, *parts: Part) -> "Reason":
        reason = super().__new__(cls, "".join(map(str, parts)))
        reason.parts = tuple(piece for part in parts for piece in parts_in(part))
        return reason


def parts_in(sentence: Part) -> tuple[Part, ...]:
    """A plain string is all words."""
    return sentence.parts if isinstance(sentence, Reason) else (sentence,)


def capitalized(sentence: str) -> Reason:
    first, *rest = parts_in(sentence)
    if isinstance(first, str):
        first = first[:1].upper() + first[1:]
    return Reason(first, *rest)
