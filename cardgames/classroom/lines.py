"""One row of a tally, and what it would add to the class."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from cardgames.classroom.activity import Activity
from cardgames.classroom.boxes import HOW_MANY, Category
from cardgames.classroom.cells import DASHES, BadCell, Cells, table_name, tidy, whole
from cardgames.classroom.games import MOST_GAMES, Played
from cardgames.classroom.headings import COUNT, SOURCE, TABLE, Column, meaning
from cardgames.classroom.rooms import Sent
from cardgames.classroom.tables import SheetTable, cell_at
from cardgames.engine.words import count, quoted

MOST_READ = 3 * MOST_GAMES  # Totals and summaries repeat what the other rows say.


class Status(Enum):
    HEADINGS = auto()
    COUNTED = auto()
    LEFT_OUT = auto()  # such as a title or a total
    DOUBTFUL = auto()  # left out, until somebody says otherwise
    UNREADABLE = auto()


@dataclass(eq=False)
class Line:
    number: int  # of its row, or of its column in a tally that runs across the page
    table: SheetTable
    row: list[str]
    status: Status = Status.COUNTED
    why: str = ""
    at_fault: str = ""  # the heading over a cell that cannot be read
    label: str = ""  # its own, or one from above
    tries: list[tuple[Sent, int]] = field(default_factory=list)  # each single try, and how often it came

    @property
    def own_label(self) -> str:
        label = cell_at(self.row, self.table.label_place)
        return "" if "@" in label[1:] else label  # A pupil's address is not for the projector.

    @property
    def shown(self) -> list[str]:
        """Its label and the cells that were read, and nothing else that a form may have collected."""
        table = self.table
        if not table.columns:
            return [cell for cell in map(tidy, self.row) if cell][:1]
        places = [at for at, column in enumerate(table.columns) if column.box not in ("", TABLE, SOURCE)]
        label = [] if table.label_place is None else [self.own_label]
        if self.status is Status.HEADINGS:
            return label + [table.columns[at].title for at in places]
        return label + [cell_at(self.row, at) for at in places]

    def results(self, activity: Activity) -> list[Sent]:
        return [result for one, times in self.tries for result in activity.times(one, times)]

    def mark(self, status: Status, why: str = "", at_fault: str = "") -> None:
        self.status, self.why, self.at_fault = status, why, at_fault


def lines_of(table: SheetTable, activity: Activity) -> Iterator[Line]:
    if table.top:
        status = Status.UNREADABLE if table.problem else Status.HEADINGS
        yield Line(table.top, table, table.headings, status, table.problem)
    above: Cells = {}
    tries = 0
    for number, row in table.rows.items():
        line = Line(number, table, row)
        cells = _shared(line, activity, above if number - 1 in table.rows else {})
        line.label = table_name(cells) or line.own_label
        try:
            _read(line, cells, activity)
        except BadCell as mistake:
            line.tries = []
            line.mark(Status.UNREADABLE, mistake.why, at_fault=mistake.name)
        tries += sum(times for _, times in line.tries)
        if tries > MOST_READ:
            raise too_long(activity)
        above = cells
        yield line


def too_long(activity: Activity) -> ValueError:
    return ValueError(f"This tally is too long: the limit is {count(MOST_GAMES, activity.noun)}.")


def _shared(line: Line, activity: Activity, above: Cells) -> dict[str, str]:
    """The cells that hold for all of the row's results."""
    table = line.table
    cells = {column.box: cell for column, cell in _cells(line, activity) if not column.own}
    corner = cell_at(table.headings, table.label_place)
    if TABLE not in cells and any(column.own for column in table.columns) and (not corner or meaning(corner)):
        cells[TABLE] = line.own_label
    if SOURCE not in cells and not table_name(cells):
        # A name may stand only in the first of its rows, as when cells are merged.
        categories = {box.name for box in activity.send if isinstance(box, Category)}
        for name in cells.keys() & {TABLE, *categories} - {activity.outcome.name}:
            cells[name] = tidy(cells[name]) or above.get(name, "")
    return cells


def _cells(line: Line, activity: Activity) -> Iterator[tuple[Column, str]]:
    for at, column in enumerate(line.table.columns):
        cell = line.row[at] if at < len(line.row) else ""
        if column.box:
            yield column, cell if column.box == TABLE else activity.reworded(cell)


def _read(line: Line, shared: Cells, activity: Activity) -> None:
    written = [(column, cell) for column, cell in _cells(line, activity) if tidy(cell) not in DASHES]
    is_comment = SOURCE not in shared and re.match("# ", line.row[0]) and len(written) < 2
    if line.table.problem or is_comment or all(column.box in (TABLE, SOURCE) for column, _ in written):
        line.mark(Status.LEFT_OUT)
        return
    own = [(column, cell) for column, cell in written if column.own]
    is_one = SOURCE in shared and not own  # In an export, an empty count was counted once.
    if is_one or not any(column.own for column in line.table.columns):
        line.tries = [(result, 1) for result in activity.read(shared)]
    for column, cell in own:
        try:
            line.tries += _tries(column, cell, shared, activity)
        except BadCell as mistake:
            is_this_cell = column.given and mistake.name in (column.box, column.given[0])
            raise BadCell(column.title, mistake.why) if is_this_cell else mistake from None
    if not line.tries:
        line.mark(Status.LEFT_OUT, "Its count is empty or 0.")


def _tries(column: Column, cell: str, shared: Cells, activity: Activity) -> list[tuple[Sent, int]]:
    cells = dict(shared)
    cells.update([column.given] if column.given else [])
    if column.box != COUNT:
        return [(result, 1) for result in activity.read({**cells, column.box: cell})]
    if whole(cell) is None:
        raise BadCell(COUNT, f"{quoted(tidy(cell))} is no count. Write a whole number, or 0.")
    if not (times := HOW_MANY.value(cell)):
        return []
    result, *more = activity.read(cells)
    if more:
        raise BadCell(activity.outcome.name, "a count belongs to one value. Give each a row of its own.")
    return [(result, times)]


def outcome_of(result: Sent) -> Any:
    """A game's loser, or another result's values."""
    return result.loser if isinstance(result, Played) else result.values


def outcomes(lines: list[Line]) -> Counter[object]:
    """How often each outcome came in these lines."""
    seen = Counter[object]()
    for line in lines:
        for result, times in line.tries:
            seen[outcome_of(result)] += times
    return seen
