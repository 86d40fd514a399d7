"""The SQLite file that holds the rooms."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from platformdirs import user_data_path

FORMAT = 1
SCHEMA = (
    # A room keeps only hashes of the teacher's key and of the devices' random tokens.
    """CREATE TABLE rooms (
        code TEXT PRIMARY KEY, key TEXT NOT NULL UNIQUE, players INTEGER NOT NULL, day TEXT NOT NULL,
        version INTEGER NOT NULL DEFAULT 0)""",
    """CREATE TABLE notes (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, name TEXT NOT NULL, value TEXT NOT NULL,
        PRIMARY KEY (room, name))""",
    """CREATE TABLE devices (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, device TEXT NOT NULL,
        PRIMARY KEY (room, device))""",
    """CREATE TABLE votes (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, lesson INTEGER NOT NULL, device TEXT NOT NULL,
        choice INTEGER NOT NULL, PRIMARY KEY (room, lesson, device))""",
    # The ticket comes from the sender, so an entry that is sent twice is stored once.
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        ticket TEXT NOT NULL, source TEXT NOT NULL, device TEXT NOT NULL, game TEXT NOT NULL,
        struck INTEGER NOT NULL DEFAULT 0, UNIQUE (room, device, ticket))""",
    """CREATE TABLE changes (
        id INTEGER PRIMARY KEY AUTOINCREMENT, room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        what TEXT NOT NULL, undo TEXT NOT NULL)""",
    f"PRAGMA user_version = {FORMAT}",
)


def usual_file() -> Path:
    folder = os.environ.get("CARDGAMES_DATA") or user_data_path("cardgames", appauthor=False)
    return Path(folder) / "rooms.sqlite"


class Store:
    def __init__(self, file: Path) -> None:
        self.file, self._lock = file, RLock()
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk once the outermost block ends."""
        with self._lock:
            try:
                db = self._connection = self._connection or self._connect()
                if db.in_transaction:
                    yield db
                    return
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    yield db
            except (sqlite3.Error, OSError) as cause:
                raise ValueError(f"The file of rooms, {self.file}, cannot be used: {cause}.") from None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _connect(self) -> sqlite3.Connection:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(self.file, isolation_level=None, check_same_thread=False)
        try:
            for setting in "foreign_keys = ON", "secure_delete = ON", "synchronous = FULL":
                db.execute(f"PRAGMA {setting}")
            with db:
                db.execute("BEGIN IMMEDIATE")
                (found,) = db.execute("PRAGMA user_version").fetchone()
                if found not in (0, FORMAT):
                    raise sqlite3.Error(f"it has format {found}, and this version reads format {FORMAT}")
                for statement in () if found else SCHEMA:
                    db.execute(statement)
        except sqlite3.Error:
            db.close()
            raise
        return db
