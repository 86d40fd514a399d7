"""Reading a pasted or uploaded tally, for any activity. The teacher sees the outcome before it counts."""

import re
from collections import Counter
from contextlib import suppress

from cardgames.classroom import sheets
from cardgames.classroom.activity import Activity
from cardgames.classroom.boxes import Category, Number
from cardgames.classroom.cells import whole
from cardgames.classroom.doubts import judge
from cardgames.classroom.games import MOST_GAMES
from cardgames.classroom.headings import SOURCE
from cardgames.classroom.layouts import bare_tables, filled, is_value, tables_in, turned
from cardgames.classroom.lines import Line, Status, lines_of, outcomes, too_long
from cardgames.classroom.reading import Reading
from cardgames.classroom.tables import SheetTable, cell_at
from cardgames.engine.words import listing


def read_tally(data: bytes | str, activity: Activity) -> list[Reading]:
    """The ways to read text, a workbook or a zip, with the likeliest first. There is at least one."""
    book = {name: rows for name, rows in _sheets(data, activity).items() if filled(rows)}
    book = {name: rows for name, rows in book.items() if not _is_an_empty_form(rows, activity)}
    if not book:
        raise ValueError("This tally is empty.")
    by_sheet = [found for name, rows in book.items() if (found := _readings(name, rows, activity))]
    if not by_sheet:
        raise ValueError(f"This tally has no heading that is known here. {_advice(activity)}")
    by_sheet.sort(key=lambda found: _coarseness(found[0]))
    first, *others = (reading for found in by_sheet for reading in _worth_offering(found))
    if not first.readable and not first.having(Status.UNREADABLE):
        raise ValueError(f"This tally has no {activity.noun} under its headings.")
    if len(first.results(first.ticked)) > MOST_GAMES:
        raise too_long(activity)
    return [first, *(reading for reading in others if reading.readable)]


def _advice(activity: Activity) -> str:
    names = listing(f'"{box.name}"' for box in activity.send if not box.group)
    if _is_of_seats(activity):
        return f"Put {names} over a row for each {activity.noun}, or the seats' letters over their counts."
    return f"Put {names} on top."


def _sheets(data: bytes | str, activity: Activity) -> dict[str, sheets.Rows]:
    """Where a number may be 1,5, only headings can show that commas separate."""
    has_decimals = isinstance(activity.outcome, Number) and not activity.outcome.allowed

    def is_known(cell: str) -> bool:
        if not has_decimals and cell.strip().isalnum() and is_value(cell, activity):
            return True
        return bool(activity.columns_under([cell], [])[0].box)

    return sheets.read(data, is_known, ";\t|, " if has_decimals else ",;\t| ")


def _readings(sheet: str, rows: sheets.Rows, activity: Activity) -> list[Reading]:
    """Headings on top settle it. Else the sheet may run across the page, or be a bare list."""
    headed = _headed(sheet, rows, activity) or _spaced_counts(sheet, rows, activity)
    if any(_has_rows(reading) and not reading.across for reading in headed):
        return headed
    bare = _bare(sheet, rows, activity)
    if not any(map(_has_rows, headed)):
        return bare or headed
    # "Save, A wins" over "Spend, A loses" is a list, although "Save" and "Spend" could be headings.
    is_plain = bare and not bare[0].having(Status.DOUBTFUL, Status.UNREADABLE) and not bare[0].lines[0].label
    return bare if is_plain and not _has_counts(headed[0]) else headed


def _spaced_counts(sheet: str, rows: sheets.Rows, activity: Activity) -> list[Reading]:
    """Typed by hand, "A B C D" and its counts have single spaces, which elsewhere separate nothing."""
    spaced = [" ".join(row).split()[: sheets.MOST_COLUMNS] for row in rows]
    return list(filter(_has_counts, _headed(sheet, spaced, activity)))


def _has_counts(reading: Reading) -> bool:
    return any(line.table.has_counts for line in reading.readable)


def _has_rows(reading: Reading) -> bool:
    return any(table.rows for table in reading.tables)


def _headed(sheet: str, rows: sheets.Rows, activity: Activity) -> list[Reading]:
    """A tally runs down the page or across it. The way that understands more of its cells comes first."""
    readings = [_reading(sheet, "Row by row", rows, tables_in(rows, activity), activity)]
    if len(rows) <= sheets.MOST_COLUMNS:
        columns = turned(rows)
        with suppress(ValueError):  # Taken for counts, a list's numbers can be too many.
            tables = tables_in(columns, activity)
            readings.append(_reading(sheet, "Column by column", columns, tables, activity, across=True))
    return sorted((reading for reading in readings if reading.tables), key=_fit, reverse=True)


def _bare(sheet: str, rows: sheets.Rows, activity: Activity) -> list[Reading]:
    readings = [
        _reading(sheet, way, [], [table], activity)
        for way, table in bare_tables(rows, activity).items()
        if not _may_be_headings(next(lines_of(table, activity)))
    ]
    readings = [reading for reading in readings if reading.readable] or readings
    texts = [" ".join(row).strip() for row in filled(rows).values()]
    is_numbered = all(re.match(rf"{at}[.:)]?[\s,;]+\S", text) for at, text in enumerate(texts, 1))
    for line in (line for reading in readings for line in reading.having(Status.COUNTED)):
        if is_numbered and len(texts) > 1:
            line.mark(Status.DOUBTFUL, "Its first number may only number it. If so, put headings on top.")
        elif _is_of_seats(activity) and any(map(whole, line.row)):
            line.mark(Status.DOUBTFUL, f"It has no headings, so it may hold counts. {_advice(activity)}")
    return readings


def _is_of_seats(activity: Activity) -> bool:
    return isinstance(activity.outcome, Category) and activity.outcome is activity.send[0]


def _may_be_headings(line: Line) -> bool:
    return not line.tries and bool(re.search(r"[^\W\d]{2}", " ".join(line.row)))


def _is_an_empty_form(rows: sheets.Rows, activity: Activity) -> bool:
    """Alone, "Table, A, B, C, D" is no table at which each seat lost once."""
    first, *more = filled(rows).values()
    given = [column.given[1] for column in activity.columns_under(first, []) if column.given]
    return not more and isinstance(activity.outcome, Category) and given == list(activity.outcome.choices)


def _reading(
    sheet: str,
    way: str,
    rows: sheets.Rows,
    tables: list[SheetTable],
    activity: Activity,
    across: bool = False,
) -> Reading:
    lines = {line.number: line for table in tables for line in lines_of(table, activity)}
    for number, row in filled(rows).items():
        lines.setdefault(number, Line(number, SheetTable(), row, Status.LEFT_OUT, "Above the headings."))
    in_order = [lines[number] for number in sorted(lines)]
    judge(in_order, activity, across)
    return Reading(activity, sheet, way, in_order, across)


def _fit(reading: Reading) -> tuple[bool, bool, int]:
    is_named = not any(table.numbered for table in reading.tables)
    return bool(reading.readable), is_named, _understood(reading)


def _understood(reading: Reading) -> int:
    """How many of the sheet's cells it makes sense of."""
    return sum(
        bool(cell_at(line.row, at))
        for line in reading.readable + reading.having(Status.HEADINGS)
        for at, column in enumerate(line.table.columns)
        if column.box not in ("", SOURCE)
    )


def _coarseness(reading: Reading) -> tuple[bool, bool, bool]:
    """A sheet of single results under headings comes before a sheet that sums them up."""
    lines = reading.readable + reading.having(Status.UNREADABLE)
    return not lines, not reading.tables[0].top, all(line.table.has_counts for line in lines)


def _worth_offering(readings: list[Reading]) -> list[Reading]:
    """The likeliest way to read a sheet, and another only if it could be what was meant."""
    best, *others = readings
    unsure = best.having(Status.DOUBTFUL, Status.UNREADABLE)

    def found(reading: Reading) -> Counter[object]:
        return outcomes(reading.having(Status.COUNTED, Status.DOUBTFUL))

    rivals = (other for other in others if found(other) != found(best) and not other.tables[0].numbered)
    return [best, *(rival for rival in rivals if unsure or 4 * _understood(rival) >= 3 * _understood(best))]
