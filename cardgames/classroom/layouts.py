"""Where the tables on a sheet are, and how each is laid out."""

import re
from enum import IntEnum, auto
from itertools import pairwise, zip_longest
from typing import NamedTuple

from cardgames.classroom.games import MOST_GAMES, ClassGame, is_stage, seat_of, tidy, whole
from cardgames.classroom.headings import DERIVED, GAMES, NOT_LOSSES, NUMBERING, SEATS, TOTAL, meaning
from cardgames.classroom.sheets import MOST_COLUMNS, Rows

_RESULT = re.compile(r"(?i)\s*(player |seat )?([a-f][a-f ]*|[0-9]{1,3})\s*")


class Layout(IntEnum):
    """The most detailed comes first."""

    GAME_ROWS = auto()  # a row for each game, with its loser
    SEAT_COLUMNS = auto()  # a column for each seat, with its losses
    SEAT_ROWS = auto()  # a row for each seat, with its losses


class Table(NamedTuple):
    layout: Layout
    headings: list[str]  # as written
    names: list[str]  # what each heading means, or ""
    top: int  # the headings' row, counted from 1
    rows: dict[int, list[str]]  # by number; none is empty

    def cell(self, row: list[str], name: str) -> str:
        return cell_at(row, self.names.index(name)) if name in self.names else ""

    def names_a_loser(self, row: list[str]) -> bool:
        return seat_of(self.cell(row, "loser")) is not None

    def label(self, row: list[str]) -> str:
        """The name of the row's table, or else what stands before its results."""
        results = self.names.index("A" if self.layout is Layout.SEAT_COLUMNS else "loser")
        before = (
            tidy(cell) for cell, name in zip(row[:results], self.names, strict=False) if name not in SEATS
        )
        return self.cell(row, "table") or next(filter(None, before), "")

    def counts(self) -> dict[int, str]:
        """The columns that hold counts, or what may be losers, each as a message names it."""
        found = {}
        for at, cells in enumerate(zip_longest(*self.rows.values(), fillvalue="")):
            heading, texts = cell_at(self.headings, at), set(map(tidy, set(cells)))
            numbers = any(number is not None and number <= MOST_GAMES for number in map(whole, texts))
            losers = not texts.isdisjoint(SEATS) and re.search("^$|los|game", heading.lower())
            if (numbers or losers) and not NUMBERING.fullmatch(heading):
                found[at] = f'"{heading[:80]}"' if heading else f"{at + 1} (no heading)"
        return found


class Sheet(NamedTuple):
    tables: list[Table]
    row: str = "row"  # what its user calls a table's row,
    column: str = "column"  # and a table's column

    @property
    def layout(self) -> Layout:
        return min(table.layout for table in self.filled() or self.tables)

    def filled(self) -> list[Table]:
        return [table for table in self.tables if table.rows]


def cell_at(row: list[str], column: int) -> str:
    return tidy(row[column]) if column < len(row) else ""


def lay_out(rows: Rows, class_game: ClassGame, players: int) -> Sheet:
    sheet = _oriented(rows, class_game)
    for at, table in enumerate(sheet.tables):
        if table.layout is Layout.GAME_ROWS:
            sheet.tables[at] = _second_look(_with_spilled_losers(table), class_game, players)
    return sheet


def _oriented(rows: Rows, class_game: ClassGame) -> Sheet:
    """A tally may also run across the page, or be a bare list of losers."""
    upright = _tables(rows, class_game)
    if upright and not _has_losers_beside(upright[0]):
        return Sheet(upright)
    if len(rows) <= MOST_COLUMNS:
        turned = [list(column) for column in zip_longest(*rows, fillvalue="")]
        if (across := Sheet(_tables(turned, class_game), "column", "row")).filled():
            if len(turned) == MOST_COLUMNS:
                raise ValueError(f"This tally is too wide: the limit is {MOST_COLUMNS - 1} columns.")
            return across
    lines = {number: row for number, row in enumerate(rows, 1) if any(row)}
    if lines and all(re.fullmatch("[A-Fa-f ]+", ",".join(row)) for row in lines.values()):
        return Sheet([Table(Layout.GAME_ROWS, ["loser"], ["loser"], 0, lines)])
    return Sheet(upright)


def _second_look(table: Table, class_game: ClassGame, players: int) -> Table:
    """Rows that take the seats one by one, each with a number, may be no list of games after all."""
    rows = list(filter(table.names_a_loser, table.rows.values()))
    seats = [(table.cell(row, "table"), table.cell(row, "loser")) for row in rows]
    tables = len(dict(seats))
    if any(map(is_stage, table.names)) or not len(set(seats)) == len(rows) >= 2 * tables:
        return table
    most_seats = len(rows) >= (players - 1) * tables
    in_order = all(one < other or one[0] != other[0] for one, other in pairwise(seats))
    doubts = []
    for at, called in table.counts().items():
        heading, numbers = cell_at(table.headings, at), [whole(cell_at(row, at)) or 0 for row in rows]
        other_count = NOT_LOSSES.fullmatch(heading) or class_game.hits.column in heading.lower()
        if meaning(heading, class_game) or other_count or not any(numbers):
            continue
        if GAMES.fullmatch(heading) or (most_seats and TOTAL.fullmatch(heading)):
            names = [*table.names[:at], "losses", *table.names[at + 1 :]]
            return table._replace(layout=Layout.SEAT_ROWS, names=names)
        ranked = len(rows) == players and numbers == sorted(numbers, reverse=True)
        if most_seats and (in_order or ranked) and numbers != list(range(1, len(rows) + 1)):
            doubts.append(called)
    if doubts:
        raise ValueError(
            f"This tally may list games, or each seat's losses. If column {doubts[0]} counts losses, "
            'head it "losses". If not, delete it.'
        )
    return table


def _with_spilled_losers(table: Table) -> Table:
    """Typed without quotes, the losers A,A,D,B run on past the last heading."""
    last = max(at for at, heading in enumerate(table.headings) if heading.strip())
    tails = {number: " ".join(row[last:]).strip() for number, row in table.rows.items()}
    spilled = {number: tail for number, tail in tails.items() if re.fullmatch("(?i)[a-f]( [a-f])+", tail)}
    two_columns = {len(tail) for tail in tails.values()} == {3}  # The second may be the dealer's.
    if table.names[last] != "loser" or two_columns:
        return table
    joined = {number: [*table.rows[number][:last], tail] for number, tail in spilled.items()}
    return table._replace(rows=table.rows | joined)


def _has_losers_beside(table: Table) -> bool:
    if table.layout is not Layout.GAME_ROWS or any(map(table.names_a_loser, table.rows.values())):
        return False
    return seat_of(cell_at(table.headings, table.names.index("loser") + 1)) is not None


def _tables(sheet: Rows, class_game: ClassGame) -> list[Table]:
    """Each row of headings starts a table, which runs down to the next. Titles may stand above."""
    filled = {number: row for number, row in enumerate(sheet, 1) if "".join(row).strip(" \t\xa0-=:+|`")}
    rows, tables = [[], *filled.values(), []], list[Table]()
    for number, above, row, below in zip(filled, rows, rows[1:], rows[2:], strict=False):
        new = _start(_joined(above, row, class_game), number, below, class_game, is_first=not tables)
        if new and tables and _is_title(tables[-1], new):
            tables.pop()
        if new and not (tables and _goes_on(tables[-1], row, new)):
            tables.append(new)
        elif tables:
            tables[-1].rows[number] = row
    return tables


def _start(
    headings: list[str], top: int, below: list[str], class_game: ClassGame, is_first: bool
) -> Table | None:
    """The table that starts here, if these cells are headings."""
    names = [meaning(heading, class_game) for heading in headings]
    table = Table(Layout.GAME_ROWS, headings, names, top, {})
    seats = [name for name in names if name in SEATS]
    if len(set(seats)) == len(seats) > 1 and "A" in seats and not table.names_a_loser(below):
        under = [table.cell(below, seat) for seat in seats]
        numbers = sum(whole(text) is not None for text in under)
        counts = numbers > sum(map(str.isalpha, under)) or (
            is_first and below and "loser" not in names and not any(under)
        )
        if counts and not (
            is_stage(meaning(cell_at(below, 0), class_game)) or DERIVED.fullmatch(headings[0])
        ):
            return table._replace(layout=Layout.SEAT_COLUMNS)
    # With both "loser" and "seat", the sums stand beside a list of games.
    if "losses" in names and ("loser" in names) != ("seat" in names) and not any(map(is_stage, names)):
        return table._replace(
            layout=Layout.SEAT_ROWS, names=[name.replace("seat", "loser") for name in names]
        )
    return table if "loser" in names else None


def _is_title(table: Table, following: Table) -> bool:
    """A line such as "Who lost?", with no result between it and fuller headings."""
    cells = (cell for row in table.rows.values() for cell in row)
    fewer = sum(map(bool, table.names)) < sum(map(bool, following.names))
    return fewer and not any(map(_RESULT.fullmatch, cells))


def _goes_on(table: Table, row: list[str], new: Table) -> bool:
    """A game stays a game, whatever its table is called and whatever stands beside it."""
    is_heading = new.layout is Layout.SEAT_COLUMNS and meaning(table.cell(row, "loser")) in SEATS
    return table.names_a_loser(row) and not is_heading


def _joined(above: list[str], row: list[str], class_game: ClassGame) -> list[str]:
    """Headings may take two rows, as in the grid, where "4 left" spans the tries and the hits."""
    counted = class_game.tries.column, class_game.hits.column
    halves = [at for at, cell in enumerate(row) if cell.strip().lower() in counted]
    if len(halves) < 2:
        return row
    cells, span = [], ""
    for at, (upper, lower) in enumerate(zip_longest(above, row, fillvalue="")):
        span = upper or span
        cells.append(f"{lower} {span}" if at in halves else lower or upper)
    return cells
