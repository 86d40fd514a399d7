"""The cells of an xlsx, xls or ods workbook, as text."""

import io
import re
import struct
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from cardgames.notebook.typed import as_text

XLS = b"\xd0\xcf\x11\xe0"  # how such a file starts
MOST_CELLS = 2_500_000  # from the first cell of each sheet to its farthest, full or empty

Extent = tuple[int, int]  # rows and columns


def is_workbook(archive: ZipFile) -> bool:
    return not {"xl/workbook.xml", "content.xml"}.isdisjoint(archive.namelist())


def extents(data: bytes) -> list[Extent]:
    """How far each sheet reaches, which must be known before it is opened.

    The library lays a sheet out as a full grid. One stray cell can make that 3 GB, and where memory
    runs out, it ends the whole process.
    """
    if data.startswith(XLS):
        return _xls_extents(data)
    archive = ZipFile(io.BytesIO(data))
    if "content.xml" in archive.namelist():
        return list(map(_ods_extent, fromstring(archive.read("content.xml")).iterfind(".//{*}table")))
    return [_xlsx_extent(archive.read(name)) for name in archive.namelist() if name.endswith(".xml")]


def visible_sheets(data: bytes, most_columns: int) -> Iterator[tuple[str, list[list[str]]]]:
    import python_calamine as calamine  # The site fetches it only when a file is given.

    def text(cell: object) -> str:
        return cell.value if isinstance(cell, calamine.CellError) else as_text(cell)

    def texts(row: Sequence[object]) -> list[str]:
        return [] if row.count("") == len(row) else list(map(text, row[:most_columns]))

    book = calamine.load_workbook(io.BytesIO(data))
    for about in book.sheets_metadata:
        has_cells = about.typ == calamine.SheetTypeEnum.WorkSheet
        if has_cells and about.visible == calamine.SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            yield about.name, list(map(texts, sheet.to_python(skip_empty_area=False, preserve_errors=True)))


def _xlsx_extent(xml: bytes) -> Extent:
    """A cell that is only formatted closes its own tag, and takes no room."""
    filled = re.findall(rb'[<:]c\s[^<>]{0,200}?\br="([A-Z]{1,3})([0-9]{1,12})"[^<>/]*>', xml)
    rows = max((int(row) for _, row in filled), default=0)
    columns = max((_column_number(letters) for letters, _ in filled), default=0)
    return rows, columns


def _column_number(letters: bytes) -> int:
    """B is column 2, and AA column 27."""
    number = 0
    for letter in letters:
        number = 26 * number + letter - ord("A") + 1
    return number


def _xls_extents(data: bytes) -> list[Extent]:
    """Each sheet has a record of its dimensions: number 0x200, with 14 bytes."""
    records = re.findall(rb"(?s)\x00\x02\x0e\x00(.{12})\x00\x00", data)
    return [struct.unpack("<4xI2xH", record) for record in records]


def _ods_extent(table: Element) -> Extent:
    """Empty rows and cells are written once, with how often they repeat."""
    rows = columns = row_number = 0
    for row in table.iterfind(".//{*}table-row"):
        row_number += _repeats(row)
        column_number = 0
        for cell in row:
            column_number += _repeats(cell)
            if len(cell) or any(name.endswith("}value-type") for name in cell.attrib):
                rows, columns = row_number, max(columns, column_number)
    return rows, columns


def _repeats(element: Element) -> int:
    return next((int(times) for name, times in element.items() if name.endswith("-repeated")), 1)
