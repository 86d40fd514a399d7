"""Rows of text out of whatever a spreadsheet or an online form saved."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from math import prod
from zipfile import ZipFile

from cardgames.classroom import workbooks
from cardgames.notebook.decoding import decoded

LARGEST_FILE = 2_000_000  # bytes
LARGEST_UNPACKED = 5_000_000  # bytes in a zip archive, which xlsx and ods files are too
MOST_ROWS = 20_000  # down to the last that holds anything
MOST_COLUMNS = 100
MOST_SHEETS = 100
ZIP = b"PK\x03\x04"  # how such a file starts
SAMPLE = 100  # lines on which separators are tried

Rows = list[list[str]]

_NOT_A_TALLY = "This file cannot be read as a table. Save it as CSV or as xlsx, without a password."
_END = "the end of the file"


def read(data: bytes | str, is_known: Callable[[str], object], separators: str) -> dict[str, Rows]:
    """The sheets of a workbook, or the text files of a zip, by name. A text file is one sheet.

    Text is split at the first of the separators that brings out the most cells that the caller knows.
    """
    if len(data) > LARGEST_FILE:
        raise ValueError(f"This file is too large: the limit is {LARGEST_FILE // 10**6} MB.")
    sheets: dict[str, Rows] = {}
    for name, part in _parts(data):
        sheets[name] = part if isinstance(part, list) else _best_split(_lines(part), is_known, separators)
        _check_length(sum(map(len, sheets.values())))
        if len(sheets) > MOST_SHEETS:
            raise ValueError(f"This file has too many sheets: the limit is {MOST_SHEETS}.")
        if any(len(row) >= MOST_COLUMNS and row[-1].strip() for row in sheets[name]):
            raise ValueError(f"This file is too wide: the limit is {MOST_COLUMNS - 1} columns.")
    return sheets


def _parts(data: bytes | str) -> Iterable[tuple[str, Rows | bytes | str]]:
    if isinstance(data, str) or not data.startswith((ZIP, workbooks.XLS)):
        return [("", data)]
    if data.startswith(workbooks.XLS):
        return _workbook(data)
    with _refusing_damage():
        archive = ZipFile(io.BytesIO(data))
    # Reading a part stops at the size that it declares, so an archive cannot lie about this.
    if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
        raise ValueError(f"This file is too large: the limit is {LARGEST_UNPACKED // 10**6} MB unpacked.")
    return _workbook(data) if workbooks.is_workbook(archive) else _text_files(archive)


def _workbook(data: bytes) -> list[tuple[str, Rows]]:
    with _refusing_damage():
        extents = workbooks.extents(data)
    if sum(map(prod, extents)) > workbooks.MOST_CELLS:
        rows, columns = max(extents, key=prod)
        raise ValueError(
            f"This workbook is too large: a sheet reaches row {rows:,} and column {columns:,}. "
            "Delete any stray cell out there, or copy the tally and paste it."
        )
    with _refusing_damage():
        return list(workbooks.visible_sheets(data, MOST_COLUMNS))


def _text_files(archive: ZipFile) -> list[tuple[str, bytes]]:
    """A Mac adds a hidden twin of each file, whose name starts with a dot."""
    names = {name for name in archive.namelist() if re.search(r"(?i)(^|/)[^./][^/]*\.(csv|tsv|txt)$", name)}
    if not names:
        raise ValueError(_NOT_A_TALLY)
    with _refusing_damage():
        return [(name, archive.read(name)) for name in sorted(names)]


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """A damaged file fails in a dozen ways. One is a panic in the library's Rust, which is no Exception."""
    try:
        yield
    except (KeyboardInterrupt, SystemExit, ImportError):
        raise
    except BaseException:
        raise ValueError(_NOT_A_TALLY) from None


def _lines(data: bytes | str) -> list[str]:
    """In any usual encoding, and without the empty rows that a spreadsheet writes for formatted cells."""
    text = (data if isinstance(data, str) else decoded(data)).rstrip("\0\x1a").replace("\ufeff", "")
    if "\0" in text or text.startswith("%PDF"):
        raise ValueError(_NOT_A_TALLY)
    found = re.split(r"\r{0,2}\n|\r", text.rstrip(" \t\r\n,;"), maxsplit=MOST_ROWS)
    _check_length(len(found))
    return found


def _best_split(lines: list[str], is_known: Callable[[str], object], separators: str) -> Rows:
    def known_cells(separator: str) -> int:
        try:
            rows = _split(lines[:SAMPLE], separator)
        except ValueError:
            rows = [line.split(separator)[:MOST_COLUMNS] for line in lines[:SAMPLE]]
        return sum(bool(is_known(cell)) for row in rows for cell in row)

    return _split(lines, max(separators, key=known_cells))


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


def _check_length(rows: int) -> None:
    if rows > MOST_ROWS:
        raise ValueError(f"This file is too long: the limit is {MOST_ROWS:,} rows.")
