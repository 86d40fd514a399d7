"""Where the tables on a sheet are."""

import re
from itertools import pairwise, zip_longest

from cardgames.classroom.activity import Activity
from cardgames.classroom.boxes import HOW_MANY, Category
from cardgames.classroom.cells import tidy, whole
from cardgames.classroom.headings import Column, counting
from cardgames.classroom.kinds import LONGER, Frequencies
from cardgames.classroom.sheets import Rows
from cardgames.classroom.tables import SheetTable, cell_at, settle

OPEN_ENDED = re.compile(r"(?i)([0-9]+) ?(\+|or more)")  # the last heading of a frequency table
MOST_TITLES = 100  # rows above the first headings
RULING = " \t\xa0-=:+|`"  # of which the lines in a table of plain text are drawn


def turned(rows: Rows) -> Rows:
    return [list(column) for column in zip_longest(*rows, fillvalue="")]


def filled(rows: Rows) -> dict[int, list[str]]:
    return {number: row for number, row in enumerate(rows, 1) if "".join(row).strip(RULING)}


def is_value(cell: str, activity: Activity) -> bool:
    return any(box.is_meant_by(activity.reworded(cell)) for box in activity.send)


def tables_in(sheet: Rows, activity: Activity) -> list[SheetTable]:
    """Each row of headings starts a table, which runs down to the next."""
    numbered = filled(sheet)
    rows = [[], *numbered.values(), []]
    tables = [SheetTable()]  # for whatever stands above the first headings
    for number, above, row, below in zip(numbered, rows, rows[1:], rows[2:], strict=False):
        current = tables[-1]
        if not current.top and len(current.rows) > MOST_TITLES:
            break
        if not (new := _starting(row, above, below, current, activity)):
            current.rows[number] = row
            continue
        new.top, new.title = number, _title(above, activity)
        if new.title and current.rows:
            current.rows.popitem()
        if current.top and _is_only_a_title(current, new, activity):
            tables.pop()
        tables.append(new)
    for table in tables[1:]:
        settle(table, activity)
    return tables[1:]


def bare_tables(sheet: Rows, activity: Activity) -> dict[str, SheetTable]:
    """The ways to read rows that have no headings, by name, with the likeliest first."""
    rows = {number: _cells(row, activity) for number, row in filled(sheet).items()}
    longest = max(map(len, rows.values()))
    has_labels = longest > 1 and not any(is_value(row[0], activity) for row in rows.values())
    label, label_place = ([Column()], 0) if has_labels else ([], None)
    width = longest - len(label)
    outcome, ways = activity.outcome, {}
    if isinstance(activity, Frequencies):
        counts = [counting(outcome.name, str(number)) for number in activity.usual]
        columns = [*label, *counts, Column(LONGER, own=True)]
        in_line = {min(rows): [cell for (cell,) in rows.values()]} if longest == 1 else rows
        if all(len(label) + 1 < len(row) <= len(columns) for row in in_line.values()):
            ways[f"As counts of {activity.noun}s"] = SheetTable(
                columns=columns, rows=in_line, label_place=label_place
            )
    if outcome.several and outcome is activity.send[0]:
        columns = [Column(outcome.name, own=True)] * width
    else:
        columns = [Column(box.name, own=box is HOW_MANY) for box in activity.send[:width]]
    if len(columns) == width:
        ways[f"As a list of {activity.noun}s"] = SheetTable(
            columns=label + columns, rows=rows, label_place=label_place
        )
    return ways


def _cells(row: list[str], activity: Activity) -> list[str]:
    """The numbers for several boxes may have only spaces between them, after a label or none."""
    last = max(at for at, cell in enumerate(row) if cell.strip())
    if last or len(activity.form) == 1 or isinstance(activity.outcome, Category):
        return row[: last + 1]
    return re.findall(r"^\D+(?=\s\d)|\S+", row[0].strip())


def _starting(
    row: list[str], above: list[str], below: list[str], current: SheetTable, activity: Activity
) -> SheetTable | None:
    """The table that starts here, if these cells are headings."""
    if row == current.headings:
        return SheetTable(row, [*current.columns], numbered=current.numbered)
    has_results = _has_results(current, row, activity)
    if has_results and (current.numbered or not any(map(whole, below))):
        return None
    columns = activity.columns_under(_with_corner(row), above)
    if frequencies := _frequencies(row, columns, below, activity, is_first=not current.top):
        return SheetTable(row, frequencies)
    if _has_choices(columns, below, activity, current, has_results):
        return SheetTable(row, columns)
    if has_results:
        return None
    if _names_a_box(row, columns, activity):
        return SheetTable(row, columns)
    tries = [] if current.top else _tries(row, columns, activity)
    return SheetTable(row, tries, numbered=True) if tries else None


def _with_corner(row: list[str]) -> list[str]:
    """In "Kept from, 12, 24", the first cell is a part of each heading."""
    corner = cell_at(row, 0)
    return [f"{corner} {cell}" if corner[:1].isalpha() and whole(cell) else cell for cell in row]


def _has_results(table: SheetTable, row: list[str], activity: Activity) -> bool:
    """A result stays one, whatever its table is called and whatever stands beside it."""
    boxes = {box.name: box for box in (*activity.send, HOW_MANY)}
    cells = zip(table.columns, map(activity.reworded, row), strict=False)
    return any(column.box in boxes and boxes[column.box].is_meant_by(cell) for column, cell in cells)


def _frequencies(
    row: list[str], columns: list[Column], below: list[str], activity: Activity, is_first: bool
) -> list[Column]:
    """Such as "Draws, 1, 2, 3, 4, 5 or more". Where the worksheet has this form, any corner will do."""
    outcome = activity.outcome
    if isinstance(outcome, Category) or not outcome.several or not below:
        return []
    numbers = [whole(OPEN_ENDED.sub(r"\1", cell)) for cell in row]
    found = [number for number in numbers if number is not None]
    steps = {following - number for number, following in pairwise(found)}
    if len(found) < 3 or len(steps) > 1 or min(steps) < 1:
        return []
    has_results_below = activity.columns_under(below[:1], [])[0].box == outcome.name  # Game, 1, 2, 3
    is_expected = is_first and isinstance(activity, Frequencies) and found[0] == 1 and not has_results_below
    if columns[0].box != outcome.name and not is_expected:
        return []
    both = zip(numbers, columns, strict=True)
    return [column if number is None else counting(outcome.name, str(number)) for number, column in both]


def _has_choices(
    columns: list[Column], below: list[str], activity: Activity, current: SheetTable, has_results: bool
) -> bool:
    """Such as "Save, Spend". But A, B, C and D may be four losers, so numbers must stand under them."""
    given = {at: column.given for at, column in enumerate(columns) if column.given}
    boxes, choices = {box for box, _ in given.values()}, [choice for _, choice in given.values()]
    if len(boxes) != 1 or len(set(choices)) < 2:
        return False
    outcome = activity.outcome
    if outcome.name not in boxes or not isinstance(outcome, Category):
        return True
    if has_results and choices != list(outcome.choices):
        return False
    under = [cell_at(below, at) for at in given]
    numbers = sum(cell[:1].isdecimal() for cell in under)
    is_not_filled_in = not current.top and bool(below) and not any(under)
    return numbers > sum(map(str.isalpha, under)) or is_not_filled_in


def _names_a_box(row: list[str], columns: list[Column], activity: Activity) -> bool:
    """In "Loser, A, A, D", the name has its values beside it, and heads no column."""
    names = {box.name for box in activity.send if box is not HOW_MANY}
    named = [at for at, column in enumerate(columns) if column.box in names]
    if named[:1] == [0] and is_value(cell_at(row, 1), activity):
        return False
    return bool(named)


def _tries(row: list[str], columns: list[Column], activity: Activity) -> list[Column]:
    """Such as "Table, Game 1, Game 2" or "Night, 1, 2, 3"."""
    endings = [re.fullmatch(r"(\D*)([0-9]+)", tidy(cell)) for cell in row]
    numbers = [int(found[2]) for found in endings if found]
    in_order = numbers == list(range(1, len(numbers) + 1))
    is_enough = len(numbers) > 1 or any(found and found[1] for found in endings[1:])
    if not (in_order and is_enough and activity.outcome.may_repeat) or is_value(row[0], activity):
        return []
    both = zip(endings, columns, strict=True)
    return [Column(activity.outcome.name, own=True) if found else column for found, column in both]


def _title(above: list[str], activity: Activity) -> str:
    cells = list(filter(None, map(tidy, above)))
    is_title = len(cells) == 1 and len(cells[0]) > 1 and not is_value(cells[0], activity)
    return cells[0] if is_title else ""


def _is_only_a_title(table: SheetTable, following: SheetTable, activity: Activity) -> bool:
    """A line such as "Who lost?", with no result between it and fuller headings."""
    known, known_next = (sum(bool(column.box) for column in one.columns) for one in (table, following))
    return known < known_next and not any(_has_results(table, row, activity) for row in table.rows.values())
