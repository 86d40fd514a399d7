"""Hand-ins out of files, folders, zips and mails, as they reach a teacher."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from email import message_from_bytes
from functools import partial
from html import unescape
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from cardgames.notebook.hand_in import HandIn, Seen, folded, read

MOST_FILES = 5_000
MOST_HAND_INS = 2_000
LARGEST = 50_000_000  # bytes of one zip or mail
MOST_BYTES = 200_000_000  # in all, packed and unpacked
DEEPEST = 3  # zips inside zips
WORD_TEXT = "word/document.xml"
TOO_LARGE = f"It is too large: the limit is 1 MB for a hand-in, and {LARGEST // 10**6} MB for a zip."

Part = tuple[str, int, Callable[[], bytes]]  # a file's name, its size, and how to read it


class TooMuch(ValueError):
    """Past a limit for the whole pile."""


class Skipped(NamedTuple):
    file: str
    why: str


@dataclass
class Pile:
    found: list[tuple[str, HandIn]] = field(default_factory=list)  # each with the file that it was in
    unread: list[Skipped] = field(default_factory=list)
    files: int = 0
    size: int = 0
    _seen: Seen = field(default_factory=dict)

    def add_path(self, path: Path) -> None:
        path.stat()  # A path that is not there is a mistake, not a file to skip.
        for file in _files_in(path):
            name = str(file.relative_to(path.parent))
            if file.is_file():
                self.add(name, file.stat().st_size, file.read_bytes)
            else:
                self.unread.append(Skipped(name, "It is not a file that can be read."))

    def add(self, name: str, size: int, content: Callable[[], bytes], depth: int = 0) -> None:
        self.files += 1
        self.size += size if size <= LARGEST else 0
        try:
            self._check_limits()
            if size > LARGEST:
                raise ValueError(TOO_LARGE)
            if Path(name).name.startswith(("._", ".DS_Store")):
                raise ValueError("It is a hidden file that a Mac adds.")
            self._open(name, content(), depth)
        except TooMuch:
            raise
        except ValueError as cause:
            self.unread.append(Skipped(name, str(cause)))
        except Exception:  # A damaged archive fails in a dozen ways.
            self.unread.append(Skipped(name, "It cannot be read. It may be damaged, or need a password."))
        self._check_limits()

    def latest(self) -> tuple[list[tuple[str, HandIn]], list[Skipped]]:
        """One hand-in for each name and every one that has none; and all that is skipped."""
        kept: dict[str | int, tuple[str, HandIn]] = {}
        doubles = []
        for place, (file, hand_in) in enumerate(sorted(self.found, key=lambda one: _age(one[1]))):
            used, better = kept.setdefault(folded(hand_in.name) or place, (file, hand_in))
            if better is not hand_in:
                how = "a later" if better.made != hand_in.made else "the same or a fuller"
                doubles.append(Skipped(file, f"{hand_in.name} has {how} hand-in in {used}."))
        return list(kept.values()), doubles + self.unread

    def why_empty(self) -> str:
        named = [f"{file}: {why}" for file, why in self.unread[:3]]
        more = f"{len(self.unread) - 3:,} more were skipped." if len(self.unread) > 3 else ""
        return " ".join(["No hand-in was found.", *named, more]).strip()

    def _open(self, name: str, content: bytes, depth: int) -> None:
        if content.startswith(b"PK\x03\x04"):
            archive = ZipFile(BytesIO(content))
            if WORD_TEXT in archive.namelist() and archive.getinfo(WORD_TEXT).file_size <= LARGEST:
                self.size += archive.getinfo(WORD_TEXT).file_size
                self._take(name, _words_of(archive.read(WORD_TEXT)))
                return
            parts = _zipped(archive)
        elif name.lower().endswith(".eml"):
            parts = _attached(content)
        else:
            self._take(name, content)
            return
        if not parts:
            raise ValueError("It has no hand-in inside.")
        if depth == DEEPEST:
            raise ValueError(f"It lies inside {DEEPEST} other zips. Unpack it first.")
        for inner, size, reader in parts:
            self.add(f"{name}/{inner}", size, reader, depth + 1)

    def _take(self, name: str, content: bytes) -> None:
        self.found += [(name, hand_in) for hand_in in read(content, self._seen)]

    def _check_limits(self) -> None:
        if self.files > MOST_FILES or len(self.found) > MOST_HAND_INS or self.size > MOST_BYTES:
            limits = f"{MOST_HAND_INS:,} hand-ins, {MOST_FILES:,} files and {MOST_BYTES // 10**6} MB"
            raise TooMuch(f"That is too much at once: the limits are {limits}.")


def _age(hand_in: HandIn) -> tuple[float, int]:
    """The latest first, and then the one with most answers. One with no date is from an older release."""
    answers = sum(bool(one.answer) for answers in hand_in.notebooks.values() for one in answers)
    return -hand_in.made.timestamp() if hand_in.made else 0, -answers


def _files_in(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    for folder, inner, names in os.walk(path):
        inner.sort()
        yield from (Path(folder, name) for name in sorted(names))


def _zipped(archive: ZipFile) -> list[Part]:
    """Reading a part stops at the size that it declares, so an archive cannot lie about that."""
    if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):  # a spreadsheet or slides
        return []
    files = (part for part in archive.infolist() if not part.is_dir())
    return [(part.filename, part.file_size, partial(_unpacked, archive, part)) for part in files]


def _unpacked(archive: ZipFile, part: ZipInfo) -> bytes:
    with archive.open(part) as opened:
        return opened.read(part.file_size + 1)


def _attached(mail: bytes) -> list[Part]:
    parts = ((part.get_filename(), part.get_payload(decode=True)) for part in message_from_bytes(mail).walk())
    return [
        (name or "its text", len(content), partial(bytes, content))
        for name, content in parts
        if isinstance(content, bytes)
    ]


def _words_of(document: bytes) -> bytes:
    """The text of a hand-in that was saved again by Word or Google Docs."""
    xml = re.sub(r"</w:p>|<w:br/>", "\n", document.decode().replace("\n", "")).replace("<w:tab/>", "\t")
    return unescape(re.sub(r"<[^<>]*>", "", xml)).encode()
