"""Reading the course's text files, so that a slip in one names its file and its field."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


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
        advice = 'Each line reads name = "words", in straight quotes.'
        raise Slip(f"{file} cannot be read: {slip}. {advice}") from None


def _placed(place: str, value: Any) -> Any:
    if isinstance(value, list):
        return [_placed(f"{place} {number}", one) for number, one in enumerate(value, 1)]
    return Section(f"{place}.", value) if isinstance(value, dict) else value
