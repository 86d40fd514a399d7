"""Rows of text out of whatever a spreadsheet or an online form saved."""

import codecs
import csv
import io
import re
from collections.abc import Callable
from zipfile import ZipFile

from cardgames.classroom import xlsx

LARGEST_FILE = 2_000_000  # bytes
LARGEST_UNPACKED = 5_000_000  # bytes in a zip archive, which an xlsx file is too
MOST_ROWS = 20_000  # down to the last that holds anything
MOST_COLUMNS = 100
MOST_SHEETS = 100
SAMPLE = 100  # lines on which separators are tried

Rows = list[list[str]]

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_A_TALLY = "This file cannot be read as a table. Save it as CSV or as xlsx, without a password."
_END = "the end of the file"


def read(data: bytes | str, is_known: Callable[[str], object]) -> dict[str, Rows]:
    """The sheets of a workbook, or the text files of a zip, by name. A text file is one sheet.

    Text is split at the separator that brings out the most cells that the caller knows.
    """
    if len(data) > LARGEST_FILE:
        raise ValueError(f"This file is too large: the limit is {LARGEST_FILE // 10**6} MB.")
    parts = _unpacked(data) if isinstance(data, bytes) and data.startswith(b"PK\x03\x04") else {"": data}
    if len(parts) > MOST_SHEETS:
        raise ValueError(f"This file has too many sheets: the limit is {MOST_SHEETS}.")
    sheets = {}
    for name, part in parts.items():
        sheets[name] = _rows(part) if isinstance(part, dict) else _best_split(_lines(part), is_known)
        _check_length(sum(map(len, sheets.values())))
    return sheets


def _unpacked(data: bytes) -> dict[str, xlsx.Cells] | dict[str, bytes]:
    try:
        archive = ZipFile(io.BytesIO(data))
        # Reading a part stops at the size that it declares, so an archive cannot lie about this.
        if sum(part.file_size for part in archive.infolist()) <= LARGEST_UNPACKED:
            return xlsx.visible_sheets(archive) if xlsx.is_workbook(archive) else _text_files(archive)
    except Exception:  # A damaged archive fails in a dozen ways.
        raise ValueError(_NOT_A_TALLY) from None
    raise ValueError(f"This file is too large: the limit is {LARGEST_UNPACKED // 10**6} MB unpacked.")


def _text_files(archive: ZipFile) -> dict[str, bytes]:
    """A Mac adds a hidden twin of each file, whose name starts with a dot."""
    names = {name for name in archive.namelist() if re.search(r"(?i)(^|/)[^./][^/]*\.(csv|tsv|txt)$", name)}
    if not names:
        raise ValueError(_NOT_A_TALLY)
    return {name: archive.read(name) for name in sorted(names)}


def _rows(cells: xlsx.Cells) -> Rows:
    length = max((row + 1 for row, _ in cells), default=0)
    _check_length(length)
    rows: Rows = [[] for _ in range(length)]
    for (row, column), text in sorted(cells.items()):
        if row >= 0 and column < MOST_COLUMNS:
            rows[row] += [""] * (column - len(rows[row])) + [text]
    return rows


def _lines(data: bytes | str) -> list[str]:
    """In any usual encoding, and without the empty rows that a spreadsheet writes for formatted cells."""
    text = (data if isinstance(data, str) else _decoded(data)).rstrip("\0\x1a").replace("\ufeff", "")
    if "\0" in text or text.startswith("%PDF"):
        raise ValueError(_NOT_A_TALLY)
    found = re.split(r"\r{0,2}\n|\r", text.rstrip(" \t\r\n,;"), maxsplit=MOST_ROWS)
    _check_length(len(found))
    return found


def _best_split(lines: list[str], is_known: Callable[[str], object]) -> Rows:
    def known_cells(separator: str) -> int:
        try:
            rows = _split(lines[:SAMPLE], separator)
        except ValueError:
            rows = [line.split(separator)[:MOST_COLUMNS] for line in lines[:SAMPLE]]
        return sum(bool(is_known(cell)) for row in rows for cell in row)

    return _split(lines, max(",;\t| ", key=known_cells))


def _split(text: list[str], separator: str) -> Rows:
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


def _check_length(rows: int) -> None:
    if rows > MOST_ROWS:
        raise ValueError(f"This file is too long: the limit is {MOST_ROWS:,} rows.")
