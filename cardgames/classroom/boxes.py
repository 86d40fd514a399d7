"""What a table fills in: boxes for numbers and categories, typed one by one or pasted as a list."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import product, zip_longest
from typing import Any, NamedTuple

from cardgames.classroom import sheets
from cardgames.classroom.games import BLANKS, LONGEST_TABLE, MOST_GAMES, BadCell, read_count, tidy
from cardgames.classroom.headings import DERIVED, TOTAL, meaning
from cardgames.engine.words import listing, quoted

LARGEST = 10**12  # of a number that may be anything
Cells = Mapping[str, str]  # text, by the name of its box


class Result(NamedTuple):
    table: str
    values: tuple[Any, ...]  # one for each box; None where it was left empty


@dataclass(frozen=True)
class Box(ABC):
    name: str  # in a file's heading
    _: KW_ONLY
    label: str = ""  # on a form, if the name will not do
    group: str = ""  # a heading that it shares with its neighbors
    several: bool = False  # It takes a run of values, and each makes a result.
    optional: bool = False

    @property
    def title(self) -> str:
        return self.label or self.name

    def read(self, cell: str) -> list[Any]:
        words = [word for word in map(tidy, self.split(cell) if self.several else [cell]) if word]
        if len(words) < 2 and "".join(words).lower() in BLANKS:
            if not self.optional:
                raise BadCell(self.name, f"“{self.title}” is empty.")
            return [None]
        return [self.value(word) for word in words]

    def split(self, cell: str) -> list[str]:
        return re.split(r"[,;]?\s+|;", cell)

    @abstractmethod
    def value(self, word: str) -> Any: ...


@dataclass(frozen=True)
class Number(Box):
    allowed: range | None = None  # With None, any number: 0.4, -3, 2/5 or 40%.

    def split(self, cell: str) -> list[str]:
        return super().split(cell.replace(",", " ") if self.allowed else cell)

    def value(self, word: str) -> float:
        if not self.allowed:
            return any_number(self.name, word)
        try:
            number = read_count(self.name, word, self.allowed[-1])
        except BadCell:
            number = None
        if number is None or number not in self.allowed:
            kind = "a whole number" if self.allowed.step == 1 else f"a multiple of {self.allowed.step}"
            span = f"from {self.allowed[0]} to {self.allowed[-1]}"
            raise BadCell(self.name, f"{quoted(word)} is not {kind} {span}.")
        return number


@dataclass(frozen=True)
class Category(Box):
    choices: Sequence[str]
    drawn: bool = False  # Chance assigns one to each table.

    @property
    def lettered(self) -> bool:
        return all(len(choice) == 1 for choice in self.choices)

    def split(self, cell: str) -> list[str]:
        """AADB is four, but Ada may be a name."""
        runs = self.lettered and not re.search("[A-Z][a-z]", cell)
        return re.findall(r"[^\s,;]", cell) if runs else [cell]

    def value(self, word: str) -> str:
        for choice in self.choices:
            if choice.casefold() == word.casefold():
                return choice
        raise BadCell(self.name, f"{quoted(word)} is not {listing(self.choices, 'or')}.")


def any_number(name: str, word: str) -> float:
    """1,000 is a thousand, and 1,5 is one and a half. A percent sign is only a unit."""
    text = word.replace("−", "-").replace("\u2044", "/").removesuffix("%").strip()
    thousands = re.fullmatch(r"-?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?", text)
    text = text.replace(",", "" if thousands else ".")
    found = re.fullmatch(r"([-+]?[0-9]*\.?[0-9]+(?:[eE]-?[0-9]{1,2})?)(?:/([1-9][0-9]*))?", text)
    if not found:
        raise BadCell(name, f"{quoted(word)} is not a number, such as 12, 0.4 or 2/5.")
    number = float(found[1]) / int(found[2] or 1)
    if abs(number) > LARGEST:
        raise BadCell(name, f"{quoted(word)} is too large: the limit is {LARGEST:,}.")
    return int(number) if number.is_integer() else round(number, 12)


def read_results(boxes: Sequence[Box], cells: Cells) -> list[Result]:
    table = tidy(cells.get("table", ""))[:LONGEST_TABLE].rstrip()
    runs = [box.read(cells.get(box.name, "")) for box in boxes]
    if all(run == [None] for run in runs):
        raise BadCell(boxes[0].name, "every box is empty.")
    return [Result(table, values) for values in product(*runs)]


def read_list(data: bytes | str, boxes: Sequence[Box]) -> tuple[list[dict[str, str]], list[str]]:
    """The rows of a list, each with its number under "row", and notes on what was left out."""
    # A lone box splits a run for itself, because only it knows whether 1,5 is one number or two.
    lone = len(boxes) == 1
    book = sheets.read(data, lambda cell: _heading(cell, boxes) or (_is_value(cell, boxes) and not lone))
    filled = {name: rows for name, rows in book.items() if any(map(any, rows))}
    if not filled:
        raise ValueError("This list is empty.")
    first, *others = filled
    rows = {number: row for number, row in enumerate(filled[first], 1) if tidy("".join(row).strip("` "))}
    if any(len(row) >= sheets.MOST_COLUMNS and row[-1] for row in rows.values()):
        raise ValueError(f"This list is too wide: the limit is {sheets.MOST_COLUMNS - 1} cells in a row.")
    if len(rows) > MOST_GAMES + 10:
        raise ValueError(f"This list is too long: the limit is {MOST_GAMES:,} rows.")
    notes = [f"Only the sheet {quoted(first)} was read."] if others else []
    top = next((number for number, row in rows.items() if any(_names(row, boxes))), 0)
    names = _names(rows[top], boxes) if top else []
    if lone and not top and _is_numbered(list(rows.values())):
        raise ValueError(
            f'The first column may number the tables. If so, put the headings "table" and "{boxes[0].name}" '
            f'on top. If not, put only "{boxes[0].name}" there.'
        )
    by_heading = bool(top) and not (lone and len(names) == 1)
    found, skipped, unread = [], [], set[int]()
    for number, row in rows.items():
        is_total = "source" not in names and (TOTAL.fullmatch(row[0]) or DERIVED.fullmatch(row[0]))
        if number < top or (is_total and not _is_value(row[0], boxes) and not any(_names(row, boxes))):
            skipped.append(number)
        elif not top or _names(row, boxes) != names:
            columns = list(zip_longest(names, row, fillvalue="")) if by_heading else []
            found.append((dict(columns) or _without_headings(number, row, boxes)) | {"row": str(number)})
            unread |= {
                at for at, (name, cell) in enumerate(columns, 1) if not name and _is_value(cell, boxes)
            }
    if skipped:
        notes.append(f"Not counted, as a title or a total: row {listing(skipped[:6])}.")
    if unread:
        notes.append(f"Left out, for want of a known heading: column {listing(sorted(unread)[:6])}.")
    return found, notes


def _is_numbered(rows: list[list[str]]) -> bool:
    """Rows that start with 1, 2, 3 and so on, and go on after that."""
    starts = (re.match(rf"{number}[.:)]?[\s,;]+\S", " ".join(row)) for number, row in enumerate(rows, 1))
    return len(rows) > 2 and all(starts)


def _names(row: list[str], boxes: Sequence[Box]) -> list[str]:
    """What each cell heads, or nothing if no cell heads a box."""
    names = [_heading(cell, boxes) for cell in row]
    if not any(box.name in names for box in boxes) or any(_is_value(cell, boxes) for cell in row):
        return []
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise ValueError(f'Two columns are headed "{twice[0]}". Keep one.')
    return names


def _heading(cell: str, boxes: Sequence[Box]) -> str:
    known = {_bare(word): box.name for box in boxes for word in (box.name, box.title)}
    return (known | {"source": "source"}).get(_bare(cell)) or ("table" if meaning(cell) == "table" else "")


def _bare(heading: str) -> str:
    return re.sub(r"^(number of|how many) |[?:]$|['’]", "", tidy(heading).casefold())


def _is_value(cell: str, boxes: Sequence[Box]) -> bool:
    text = tidy(cell).casefold()
    choices = (choice for box in boxes if isinstance(box, Category) for choice in box.choices)
    return bool(re.fullmatch(r"[-−]?[0-9][0-9.,/]*%?", text)) or text in map(str.casefold, choices)


def _without_headings(number: int, row: list[str], boxes: Sequence[Box]) -> dict[str, str]:
    """A row is a run of values for a lone box, or else one cell for each box."""
    headings = listing(f'"{box.name}"' for box in boxes)
    if number == 1 and re.search(r"[^\W\d]{2}", row[0] or row[-1]) and not _is_value(row[0], boxes):
        raise ValueError(f"Row 1 has no heading that is known here. Put {headings} on top.")
    if len(boxes) == 1:
        return {boxes[0].name: ",".join(row)}
    cells = row[0].split() if len(row) == 1 else row
    if len(cells) != len(boxes):
        raise ValueError(f"Row {number} needs a cell each for {headings}. Or put those headings on top.")
    return {box.name: cell for box, cell in zip(boxes, cells, strict=True)}
