"""Rows of text out of whatever a spreadsheet or an online form saved."""

import codecs
import csv
import io
import re
import warnings
from itertools import islice
from zipfile import ZipFile

LARGEST_FILE = 2_000_000  # bytes
LARGEST_UNPACKED = 5_000_000  # bytes in an xlsx file, which is a zip archive
MOST_ROWS = 20_000  # empty ones included
MOST_COLUMNS = 100

Rows = list[list[str]]

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_A_TALLY = "This file cannot be read as a table. Save it as CSV or as xlsx, without a password."
_END = "the end of the file"


def workbook(data: bytes | str) -> dict[str, Rows] | None:
    """The visible sheets of an xlsx file by name, or None for any other file."""
    if len(data) > LARGEST_FILE:
        raise ValueError(f"This file is too large: the limit is {LARGEST_FILE // 10**6} MB.")
    if isinstance(data, str) or not data.startswith(b"PK\x03\x04"):
        return None
    try:
        # Reading a part stops at the size that it declares, so an archive cannot lie about this.
        unpacked = sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist())
        sheets = _sheets(data) if unpacked <= LARGEST_UNPACKED else None
    except Exception:  # A damaged workbook fails in any of a dozen libraries.
        raise ValueError(_NOT_A_TALLY) from None
    if sheets is None:
        raise ValueError(f"This workbook is too large: the limit is {LARGEST_UNPACKED // 10**6} MB unpacked.")
    _check_length(sum(map(len, sheets.values())))
    return sheets


def lines(data: bytes | str) -> list[str]:
    """The lines of a text file, in any usual encoding."""
    text = (data if isinstance(data, str) else _decoded(data)).rstrip("\0\x1a").replace("\ufeff", "")
    if "\0" in text or text.startswith("%PDF"):
        raise ValueError(_NOT_A_TALLY)
    found = re.split(r"\r{0,2}\n|\r", text.rstrip(), maxsplit=MOST_ROWS)
    _check_length(len(found))
    return found


def split(text: list[str], separator: str) -> Rows:
    """Cells, with quotes read as spreadsheets write them. The separator " " stands for any wide gap."""
    if separator == " ":
        return [re.split(r"\s{2,}", line.strip(), maxsplit=MOST_COLUMNS) for line in text]
    reader = csv.reader((line + "\n" for line in [*text, _END]), delimiter=separator, skipinitialspace=True)
    rows = Rows()
    try:
        for row in reader:
            rows.append(row[:MOST_COLUMNS])
    except csv.Error:
        raise ValueError(f"Row {len(rows) + 1} has a cell that is far too long.") from None
    if rows.pop() != [_END]:
        raise ValueError(f'Row {len(rows) + 1} opens a quote (") that is never closed.')
    return rows


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    for zeros, encoding in (data[1::2], "utf-16-le"), (data[::2], "utf-16-be"):
        if zeros.count(0) > 0.7 * len(zeros):  # UTF-16 without its mark: every other byte is zero.
            return data.decode(encoding, errors="replace")
    return "\n".join(map(_decoded_line, data.split(b"\n", MOST_ROWS)))


def _decoded_line(line: bytes) -> str:
    """Line by line, since a tally may be put together from several people's files."""
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def _sheets(data: bytes) -> dict[str, Rows]:
    from openpyxl import load_workbook

    sheets, room = {}, MOST_ROWS + 1
    with warnings.catch_warnings(action="ignore"):  # about styles and drop-down lists
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # Some programs state a wrong size.
                rows = islice(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), room)
                sheets[sheet.title] = [["" if cell is None else str(cell) for cell in row] for row in rows]
                room -= len(sheets[sheet.title])
    return sheets


def _check_length(rows: int) -> None:
    if rows > MOST_ROWS:
        raise ValueError(f"This file is too long: the limit is {MOST_ROWS:,} rows.")
