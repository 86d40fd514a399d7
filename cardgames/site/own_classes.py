"""The Class page with no server. The browser keeps the file of classes, and the teacher's keys are in it."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cardgames.classroom.rooms import touch
from cardgames.classroom.store import Store, Unusable
from cardgames.display.screen import Download, Drawing, Message
from cardgames.screens.class_page import ClassPage

LARGEST = 2_000_000  # bytes that a file box sends
KEYS = """CREATE TABLE IF NOT EXISTS teacher_keys (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, key TEXT NOT NULL)"""
HISTORY = ("changes", "undone")  # Undo names games by their ids, which change from file to file.
NOT_A_CLASS = "This file holds no class that can be opened here. Look for one named class-….sqlite."


@dataclass
class OwnClasses(ClassPage):
    no_key = no_room = (
        "This class is not in this browser. If you saved it, press “Kept in this browser” and open its file."
    )

    has_server: bool = field(default=False, kw_only=True)
    kept: dict[str, str] = field(default_factory=dict)  # the keys in the file

    def meet(self, sender: dict[str, Any]) -> None:
        super().meet(sender)
        with suppress(Unusable), self.store.transaction() as db:  # Drawing says what is wrong.
            db.execute(KEYS)
            self.kept = dict(db.execute("SELECT room, key FROM teacher_keys"))
        self.keys |= self.kept

    def act(self, message: Message) -> None:
        if message.action == "save-classes":
            self._save_file()
        elif message.action == "open-classes":
            self._open_file(message.file)
        else:
            super().act(message)

    def draw(self) -> Drawing:
        drawing = super().draw()
        if new := [(key, code) for code, key in self.keys.items() if key and code not in self.kept]:
            with self.store.transaction() as db:
                db.executemany(
                    "INSERT OR IGNORE INTO teacher_keys SELECT code, ? FROM rooms WHERE code = ?", new
                )
        return drawing

    def _save_file(self) -> None:
        """The class on show, or else all of them."""
        if not self.kept:
            raise ValueError("There is no class to save yet.")
        with TemporaryDirectory() as folder:
            saved = Store(Path(folder, "saved"))
            _copy(self.store, saved, self.code)
            content = saved.file.read_bytes()
        if len(content) > LARGEST:
            raise ValueError(
                "That makes a file of over 2 MB, which could not be opened. Save one class at a time."
            )
        self.download = Download(f"class-{self.code or 'all'}.sqlite", content)

    def _open_file(self, content: bytes) -> None:
        if len(content) > LARGEST:
            raise ValueError("This file is over 2 MB, so it is not a saved class.")
        with TemporaryDirectory() as folder:
            saved = Store(Path(folder, "saved"))
            saved.file.write_bytes(content)
            try:
                new, here = _copy(saved, self.store)
            except Unusable:
                raise ValueError(NOT_A_CLASS) from None
        if not new and not here:
            raise ValueError(NOT_A_CLASS)
        left = f"Already here, and left as it is: {', '.join(here)}. To use the file’s, delete it first."
        if not new:
            raise ValueError(left)
        self.keys |= new
        self.enter(next(iter(new)) if len(new) == 1 else "")
        self.notice = f"Opened {', '.join(new)}. {left if here else ''}"


def _copy(source: Store, target: Store, only: str = "") -> tuple[dict[str, str], list[str]]:
    """Gives the keys of the classes that were copied, and the codes of those that were there already."""
    with source.transaction() as old, target.transaction() as new:
        new.execute(KEYS)
        keys = dict(old.execute("SELECT room, key FROM teacher_keys WHERE ? IN ('', room)", [only]))
        there = [code for (code,) in new.execute("SELECT code FROM rooms") if code in keys]
        keys = {code: key for code, key in keys.items() if code not in there}
        tables = new.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name != 'rooms'")
        for table in [name for (name,) in tables if name not in HISTORY]:
            for code in keys:
                _copy_rows(old, new, table, code)
        for code in keys:
            touch(new, code)  # Its rows have new ids, so no page may go on with an earlier copy.
    return keys, there


def _copy_rows(old: sqlite3.Connection, new: sqlite3.Connection, table: str, code: str) -> None:
    columns = [name for _, name, *_ in new.execute(f"PRAGMA table_info({table})") if name != "id"]
    owner, names = "code" if table == "rooms" else "room", ", ".join(f"[{name}]" for name in columns)
    if owner in columns:
        rows = old.execute(f"SELECT {names} FROM {table} WHERE {owner} = ? ORDER BY rowid", [code])
        new.executemany(f"INSERT INTO {table} ({names}) VALUES ({', '.join('?' * len(columns))})", rows)
