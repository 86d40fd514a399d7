"""Hand-ins out of files, folders, zips and mails, as they reach a teacher."""

import os
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from email import message_from_bytes
from functools import cached_property, partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from cardgames.classroom.marks.documents import LARGEST_MARKUP, is_web_page, text_in
from cardgames.classroom.marks.platforms import Sender, sender_of
from cardgames.notebook.hand_in import HandIn, Seen, read
from cardgames.notebook.mending import lasting_part

MOST_FILES = 5_000
MOST_HAND_INS = 2_000
LARGEST = 50_000_000  # bytes of one zip or mail
MOST_BYTES = 200_000_000  # in all, packed and unpacked
DEEPEST = 3  # zips inside zips
TOO_LARGE = f"It is too large: the limit is 1 MB for a hand-in, and {LARGEST // 10**6} MB for a zip."

Part = tuple[str, int, Callable[[], bytes]]  # a file's name, its size, and how to read it


class TooMuch(ValueError):
    """Past a limit for the whole pile."""


class Skipped(NamedTuple):
    file: str
    why: str


@dataclass(frozen=True, eq=False)
class Found:
    file: str
    hand_in: HandIn
    sender: Sender | None

    @cached_property
    def content(self) -> Hashable:
        """The same for every copy of a hand-in, however it was wrapped or saved."""
        answers = (f"{one.label} {one.answer} {one.tries}" for _, one in self.hand_in.answers())
        return self.hand_in.name, self.hand_in.made, *self.hand_in.notebooks, lasting_part("|".join(answers))


@dataclass
class Pile:
    found: list[Found] = field(default_factory=list)
    unread: list[Skipped] = field(default_factory=list)
    files: int = 0
    size: int = 0
    _seen: Seen = field(default_factory=dict)

    def add_path(self, path: Path) -> None:
        path.stat()  # A path that is not there is a mistake, not a file to skip.
        for file in _files_in(path):
            name = file.relative_to(path.parent).as_posix()
            whole = file.absolute().as_posix()
            if sender_of(whole) and not sender_of(name):  # The path lies inside a pupil's folder.
                name = whole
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
            if is_hidden(name):
                raise ValueError("It is a hidden file that a Mac adds.")
            self._open(name, content(), depth)
        except TooMuch:
            raise
        except ValueError as cause:
            self.unread.append(Skipped(name, str(cause)))
        except Exception:  # A damaged archive fails in a dozen ways.
            self.unread.append(Skipped(name, "It cannot be read. It may be damaged, or need a password."))
        self._check_limits()

    def why_empty(self) -> str:
        named = [f"{file}: {why}" for file, why in self.unread[:3]]
        more = f"{len(self.unread) - 3:,} more were skipped." if len(self.unread) > 3 else ""
        return " ".join(["No hand-in was found.", *named, more]).strip()

    def _open(self, name: str, content: bytes, depth: int) -> None:
        if content.startswith(b"PK\x03\x04"):
            archive = ZipFile(BytesIO(content))
            if part := _text_of_document(archive):
                self.size += min(part.file_size, LARGEST_MARKUP)
                self._take(name, text_in(_unpacked(archive, part, LARGEST_MARKUP)))
                return
            parts = _zipped(archive)
        elif name.lower().endswith(".eml"):
            parts = _attached(content)
        else:
            self._take(name, text_in(content) if is_web_page(name, content) else content)
            return
        if not parts:
            raise ValueError("It has no hand-in inside.")
        if depth == DEEPEST:
            raise ValueError(f"It lies inside {DEEPEST} other zips. Unpack it first.")
        for inner, size, reader in parts:
            self.add(f"{name}/{inner}", size, reader, depth + 1)

    def _take(self, name: str, content: bytes) -> None:
        self.found += [Found(name, hand_in, sender_of(name)) for hand_in in read(content, self._seen)]

    def _check_limits(self) -> None:
        if self.files > MOST_FILES or len(self.found) > MOST_HAND_INS or self.size > MOST_BYTES:
            limits = f"{MOST_HAND_INS:,} hand-ins, {MOST_FILES:,} files and {MOST_BYTES // 10**6} MB"
            raise TooMuch(f"That is too much at once: the limits are {limits}.")


def is_hidden(file: str) -> bool:
    return Path(file).name.startswith(("._", ".DS_Store"))


def _files_in(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    for folder, inner, names in os.walk(path):
        inner.sort()
        yield from (Path(folder, name) for name in sorted(names))


def _text_of_document(archive: ZipFile) -> ZipInfo | None:
    """A document of Word's or LibreOffice's is a zip too."""
    parts = {part.filename: part for part in archive.infolist()}
    return parts.get("content.xml" if "mimetype" in parts else "word/document.xml")


def _zipped(archive: ZipFile) -> list[Part]:
    """Reading a part stops at the size that it declares, so an archive cannot lie about that."""
    if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):  # a spreadsheet or slides
        return []
    files = (part for part in archive.infolist() if not part.is_dir())
    return [(part.filename, part.file_size, partial(_unpacked, archive, part)) for part in files]


def _unpacked(archive: ZipFile, part: ZipInfo, most: int = LARGEST) -> bytes:
    with archive.open(part) as opened:
        return opened.read(min(part.file_size, most) + 1)


def _attached(mail: bytes) -> list[Part]:
    parts: list[Part] = []
    for part in message_from_bytes(mail).walk():
        content = part.get_payload(decode=True)
        if not isinstance(content, bytes):
            continue
        if name := part.get_filename():
            parts.append((name, len(content), partial(bytes, content)))
        else:
            name = "its text.html" if part.get_content_subtype() == "html" else "its text"
            parts.append((name, len(content), partial(_recoded, content, part.get_content_charset())))
    return parts


def _recoded(text: bytes, charset: str | None) -> bytes:
    return text.decode(charset, "replace").encode() if charset else text
