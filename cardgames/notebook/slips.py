"""Reading the course's text files, so that a slip in one names its file and its field."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

# The first pattern that an unreadable line fits gives the advice.
ADVICE = {
    r"^\[+[\w .]*\]+$": "Each question has its own [name], with no spaces, and each part a [[name.part]].",
    r"\\": "Write a backslash twice.",
    r"=\s*(True|False|TRUE|FALSE)\b": "Write true and false in small letters.",
    r"=\s*\{[^}]*$": "What stands between { and } must be on one line.",
    r"^[\w.]+ +\w[\w ]*=": 'A name with a space needs quotes: wrong."Car share" = "…".',
    "": 'Each line reads name = "words", in straight quotes. So does a fraction: answer = "1/6".',
}


class Slip(ValueError):
    """Its message begins with the place of the mistake."""


@contextmanager
def blaming(place: str, but: tuple[type[Exception], ...] = ()) -> Iterator[None]:
    try:
        yield
    except Exception as cause:  # An expression can fail in any way.
        if isinstance(cause, (Slip, *but)):
            raise
        why = str(cause) if str(cause).endswith((".", "?")) else f"{cause}."
        raise Slip(f"{place}: {why}") from cause


class Section(dict[str, Any]):
    """A table of a file, which knows where it stands."""

    def __init__(self, place: str, fields: dict[str, Any]) -> None:
        self.place = place
        super().__init__({name: _placed(place + name, value) for name, value in fields.items()})

    def __missing__(self, name: str) -> Any:
        raise Slip(f"{self.place}{name}: This is missing.")


def read_toml(file: str, text: str) -> Section:
    try:
        return Section(f"{file}, ", tomllib.loads(text))
    except tomllib.TOMLDecodeError as slip:
        raise Slip(f"{file} cannot be read: {slip}. {_advice(text, str(slip))}") from None


def _advice(text: str, complaint: str) -> str:
    """It quotes the line, which is easier to find by its words than by its number."""
    place = re.search(r"\(at line (\d+),", complaint)
    lines = text.split("\n")
    line = lines[int(place[1]) - 1 if place else -1].strip()
    advice = next(words for pattern, words in ADVICE.items() if re.search(pattern, line[:200]))
    return f"{advice} The line begins: {line[:60]}" if line else advice


def _placed(place: str, value: Any) -> Any:
    if isinstance(value, list):
        return [_placed(f"{place} {number}", one) for number, one in enumerate(value, 1)]
    return Section(f"{place}.", value) if isinstance(value, dict) else value
