"""The values in an xlsx workbook, in either of its dialects.

Styles are never opened: a tally needs none, and they are where programs differ. Only the standard library
is used, so this runs in the browser's Python too.
"""

import posixpath
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser
from zipfile import ZipFile

Cells = dict[tuple[int, int], str]  # by row and column, counted from 0; none is empty


def is_workbook(archive: ZipFile) -> bool:
    return "_rels/.rels" in archive.namelist()


def visible_sheets(archive: ZipFile) -> dict[str, Cells]:
    [book] = _linked(archive, "", "officeDocument").values()
    shared = [
        _text(item)
        for part in _linked(archive, book, "sharedStrings").values()
        for item in _xml(archive, part)
    ]
    parts, sheets = _linked(archive, book, "worksheet"), {}
    for sheet in _xml(archive, book).iterfind("{*}sheets/{*}sheet"):
        [link] = (value for name, value in sheet.items() if name.endswith("}id"))
        if link in parts and sheet.get("state", "visible") == "visible":
            sheets[sheet.attrib["name"]] = parts[link]
    if len(set(sheets.values())) < len(sheets):
        raise ValueError("Two sheets share one part.")
    return {name: dict(_cells(_xml(archive, part), shared)) for name, part in sheets.items()}


def _cells(sheet: Element, shared: list[str]) -> Iterator[tuple[tuple[int, int], str]]:
    """A row or a cell that does not state its place comes right after the one before."""
    number = 0
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        number, column = int(row.get("r", number + 1)), 0
        for cell in row.iterfind("{*}c"):
            column = _column(cell.get("r", "")) or column + 1
            if value := _value(cell, shared):
                yield (number - 1, column - 1), value


def _column(address: str) -> int:
    """B7 is in column 2, and AA7 in column 27."""
    letters = reversed(re.findall("[A-Z]", address[:3]))
    return sum((ord(letter) - ord("A") + 1) * int(26**place) for place, letter in enumerate(letters))


def _value(cell: Element, shared: list[str]) -> str:
    value = cell.findtext("{*}v", "")
    match cell.get("t"):
        case "s" if value:
            return shared[int(value)]
        case "b" if value:
            return "TRUE" if int(value) else "FALSE"
        case "inlineStr":
            return "".join(map(_text, cell.iterfind("{*}is")))
    return value


def _text(item: Element) -> str:
    """Text may come in runs, one for each font, and writes a line break as _x000D_."""
    text = "".join(run.text or "" for path in ("{*}t", "{*}r/{*}t") for run in item.iterfind(path))
    return re.sub("_x(00[0-9A-F]{2})_", lambda code: chr(int(code[1], 16)), text)


def _linked(archive: ZipFile, part: str, kind: str) -> dict[str, str]:
    """The parts of this kind to which a part links, by the link's id."""
    folder, name = posixpath.split(part)
    return {
        link.attrib["Id"]: posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
        for link in _xml(archive, posixpath.join(folder, "_rels", f"{name}.rels"))
        if link.attrib["Type"].endswith(f"/{kind}")
    }


class _NoDoctype(TreeBuilder):
    def doctype(self, *_: object) -> None:
        raise ValueError("No workbook has one, and its entities could swell a small file.")


def _xml(archive: ZipFile, part: str) -> Element:
    parser = XMLParser(target=_NoDoctype())
    parser.feed(archive.read(part))
    root: Element = parser.close()
    return root
