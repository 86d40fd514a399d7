"""The text in one box of a form, or one cell of a tally, and the number in it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from unicodedata import normalize

from cardgames.display.screen import BadField
from cardgames.engine.words import quoted
from cardgames.notebook.typed import Typed, as_text, read_answer

LONGEST_TABLE = 30  # characters in a table's name
LONGEST_CELL = 200  # characters that are looked at
LARGEST = 10**12  # of a number that may be anything
DASHES = ("", "-", "–", "—")
BLANKS = (*DASHES, "n/a", "na", "#n/a", "null", "none", "nan")

Cells = Mapping[str, str]  # text, by the name of its box


class BadCell(BadField):
    def __init__(self, column: str, why: str) -> None:
        """In a form, the field is marked, and the message needs only the stage."""
        said = f"With {column[-1]} players left: {why}" if is_stage(column) else why[0].upper() + why[1:]
        super().__init__(column, said)
        self.why = why

    def at(self, row: str, column: str = "column") -> ValueError:
        return ValueError(f'{row}, {column} "{self.name}": {self.why}')


def is_stage(column: str) -> bool:
    return bool(re.fullmatch("[a-z]+ [0-9]", column))


@lru_cache(maxsize=4_096)  # A long tally has the same few cells over and over.
def tidy(cell: str) -> str:
    """Without invisible characters, odd spaces, and the marks with which spreadsheets keep a cell as text."""
    if not cell:
        return cell
    text = " ".join(normalize("NFKC", cell[:LONGEST_CELL]).split())
    if not text.isprintable():
        return tidy("".join(filter(str.isprintable, text)))
    text = re.sub(r"""^[' ]+|(?<=[,;])'+(?=[ "]*[=+\-@])""", "", text)
    return tidy(text[2:-1]) if re.fullmatch('=".*"', text) else text


def table_name(cells: Cells) -> str:
    return tidy(cells.get("table", ""))[:LONGEST_TABLE].rstrip()


def read_number(name: str, cell: str, thousands: bool = False) -> Typed:
    """Every number of a class is read here, as a lesson would read it."""
    text = cell.strip().removeprefix("'")  # Tidying would make 11/2 of 1½.
    if re.search(r"[0-9][-–][0-9]|[0-9]/[0-9]+/[0-9]", text):
        raise BadCell(name, f"{quoted(text)} may be a date or a range. Write one number.")
    try:
        number = read_answer(text, thousands)[-1]
    except ValueError as mistake:
        raise BadCell(name, f"{quoted(text)}: {mistake}") from None
    if abs(number.value) > LARGEST:
        raise BadCell(name, f"{quoted(text)} is too large: the limit is {LARGEST:,}.")
    return number


def storable(number: Fraction) -> float:
    """With the digits that an export writes, so that it reads back the same."""
    return int(number) if number.denominator == 1 else float(as_text(float(number)))


@lru_cache(maxsize=1_000)
def whole(cell: str) -> int | None:
    """A count, such as 11, 11.0 or 1,200. These are none: Game 1, 15/15, 100% and 1.000."""
    text = tidy(cell).removeprefix("+")
    if text[:1].isdecimal():
        with suppress(BadCell):
            number = read_number("", text, thousands=True)
            is_unclear = number.step in (0, Fraction(1, 1000)) or number.percent
            if number.value.denominator == 1 and not is_unclear:
                return int(number.value)
    return None


def read_count(name: str, cell: str, most: int) -> int | None:
    text = tidy(cell)
    if text.lower() in BLANKS:
        return None
    number = whole(text)
    if number is None or number > most:
        raise BadCell(name, f"{quoted(text)} is not a whole number from 0 to {most:,}.")
    return number
