"""What a table fills in: boxes for numbers and categories."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import product
from typing import Any, NamedTuple

from cardgames.classroom.cells import BLANKS, BadCell, Cells, read_number, storable, table_name, tidy, whole
from cardgames.classroom.games import MOST_GAMES, seat_of
from cardgames.engine.words import listing, quoted


class Result(NamedTuple):
    table: str
    values: tuple[Any, ...]  # one for each box; None where it was left empty


@dataclass(frozen=True)
class Box(ABC):
    name: str  # in a file's heading
    _: KW_ONLY
    label: str = ""  # on a form, if the name will not do
    group: str = ""  # a heading that it shares with its neighbors
    brief: str = ""  # over its own column, under that heading
    several: bool = False  # It takes a run of values, and each makes a result.
    optional: bool = False

    @property
    def title(self) -> str:
        return self.label or self.name

    @property
    def may_repeat(self) -> bool:
        """Can a row of a tally hold a value for each of many tries?"""
        return self.several

    def read(self, cell: str) -> list[Any]:
        words = [word for word in (self.split(cell) if self.several else [cell]) if tidy(word)]
        if len(words) < 2 and tidy("".join(words)).lower() in BLANKS:
            if not self.optional:
                raise BadCell(self.name, f"“{self.title}” is empty.")
            return [None]
        return [self.value(word) for word in words]

    @abstractmethod
    def split(self, cell: str) -> list[str]: ...

    @abstractmethod
    def value(self, word: str) -> Any: ...

    @abstractmethod
    def is_meant_by(self, cell: str) -> bool:
        """Is this a try at one of its values, and no label or heading?"""


@dataclass(frozen=True)
class Number(Box):
    allowed: range | None = None  # With None, any number: 0.4, -3, 2/5 or 40%.

    def split(self, cell: str) -> list[str]:
        """With a word in it, such as "1 in 4", it is one number. Only whole numbers have no decimal comma."""
        if re.search(r"\s[^\W\d]{2}", cell):
            return [cell]
        text = re.sub(r"\s%", "%", cell.replace(",", " ") if self.allowed else cell)
        return re.split(r"[,;]?\s+|;", text)

    def value(self, word: str) -> Any:
        if not self.allowed:
            return storable(read_number(self.name, word).value)
        number = whole(word)
        if number is None or number not in self.allowed:
            kind = "a whole number" if self.allowed.step == 1 else f"a multiple of {self.allowed.step}"
            span = f"from {self.allowed[0]} to {self.allowed[-1]}"
            raise BadCell(self.name, f"{quoted(tidy(word))} is not {kind} {span}.")
        return number

    def is_meant_by(self, cell: str) -> bool:
        return bool(re.match(r"[-−+.]?\d", tidy(cell)))


@dataclass(frozen=True)
class Category(Box):
    choices: Sequence[str]
    drawn: bool = False  # Chance assigns one to each table.

    @property
    def may_repeat(self) -> bool:
        return True

    @property
    def lettered(self) -> bool:
        return all(len(choice) == 1 for choice in self.choices)

    def split(self, cell: str) -> list[str]:
        """AADB is four, but Ada may be a name."""
        runs = self.lettered and not re.search("[A-Z][a-z]", cell)
        return re.findall(r"[^\s,;]", cell) if runs else [cell]

    def value(self, word: str) -> str:
        for choice in self.choices:
            if choice.casefold() == tidy(word).casefold():
                return choice
        raise BadCell(self.name, f"{quoted(tidy(word))} is not {listing(self.choices, 'or')}.")

    def is_meant_by(self, cell: str) -> bool:
        text = tidy(cell)
        if self.lettered:
            return seat_of(text) is not None or bool(re.fullmatch("[A-F ,;]+|[a-f ,;]+", text))
        return text.casefold() in map(str.casefold, self.choices)


HOW_MANY = Number("How many", range(MOST_GAMES + 1))  # times that the other boxes' values came


def read_results(boxes: Sequence[Box], cells: Cells) -> list[Result]:
    runs = [box.read(cells.get(box.name, "")) for box in boxes]
    if all(run == [None] for run in runs):
        raise BadCell(boxes[0].name, "every box is empty.")
    return [Result(table_name(cells), values) for values in product(*runs)]
