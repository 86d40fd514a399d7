"""The SQLite file that holds the rooms and the shared tables."""

import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from platformdirs import user_data_path

FORMAT = 3
PATIENCE = 1  # seconds to wait for another program's lock
LOCK_LASTS = 10  # seconds for which nobody waits again, or a whole class would queue up behind one lock
FORMAT_1 = (  # A new file starts as this, and is brought up to date like an old one.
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
)
FORMAT_3 = (  # what it adds
    # A table among friends has no class. `day` is that of its last change, and `held` is the table.
    """CREATE TABLE tables (
        code TEXT PRIMARY KEY, class TEXT REFERENCES rooms ON DELETE CASCADE, lesson INTEGER NOT NULL,
        number INTEGER NOT NULL, day TEXT NOT NULL, held TEXT NOT NULL)""",
    "CREATE INDEX tables_by_class ON tables (class)",
    # The link that steps through the result with this ticket
    """CREATE TABLE replays (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, ticket TEXT NOT NULL, link TEXT NOT NULL,
        PRIMARY KEY (room, ticket))""",
    "PRAGMA user_version = 3",
)


class Unusable(ValueError):
    """The file is at fault, and not what anybody typed."""


class Locked(Unusable):
    """Another program holds the file, so it is worth trying again."""


def usual_file() -> Path:
    folder = os.environ.get("CARDGAMES_DATA") or user_data_path("cardgames", appauthor=False)
    return Path(folder) / "rooms.sqlite"


def _to_format_2(db: sqlite3.Connection) -> None:
    """Games become results, each with its topic. So do the games that Undo and Redo would put back."""
    db.execute(  # Some files of format 1 have it.
        """CREATE TABLE IF NOT EXISTS undone (
        id INTEGER PRIMARY KEY AUTOINCREMENT, room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        what TEXT NOT NULL, undo TEXT NOT NULL)"""
    )
    db.execute("ALTER TABLE games RENAME TO results")
    db.execute("ALTER TABLE results RENAME COLUMN game TO result")
    db.execute("ALTER TABLE results ADD COLUMN topic TEXT NOT NULL DEFAULT 'games'")
    for stack in "changes", "undone":
        for id_, text in db.execute(f"SELECT id, undo FROM {stack}").fetchall():
            change = json.loads(text)
            change["removed"] = [[*row, "games"] for row in change.get("removed", [])]
            db.execute(f"UPDATE {stack} SET undo = ? WHERE id = ?", [json.dumps(change), id_])
    db.execute("PRAGMA user_version = 2")


class Store:
    """The file is opened for each transaction, so it can be deleted or put back while the app runs."""

    def __init__(self, file: Path) -> None:
        self.file, self._lock = file, RLock()
        self._connection: sqlite3.Connection | None = None
        self._hurry_until = 0.0

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk once the outermost block ends."""
        with self._lock:
            if self._connection:
                yield self._connection
                return
            try:
                with self._begin() as db:
                    yield db
            except (sqlite3.Error, OSError) as cause:
                raise self._explained(cause) from None
            finally:
                self.close()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _begin(self) -> sqlite3.Connection:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        patience = PATIENCE if time.monotonic() > self._hurry_until else 0
        db = self._connection = sqlite3.connect(self.file, timeout=patience, isolation_level=None)
        for setting in "foreign_keys = ON", "secure_delete = ON", "synchronous = FULL":
            db.execute(f"PRAGMA {setting}")
        db.execute("BEGIN IMMEDIATE")
        (found,) = db.execute("PRAGMA user_version").fetchone()
        if found not in range(FORMAT + 1):
            raise Unusable(
                f"The file of classes, {self.file}, has format {found}, and this version reads format "
                f"{FORMAT}. Open it with a newer cardgames, or rename it to start afresh."
            )
        for statement in () if found else FORMAT_1:
            db.execute(statement)
        if found < 2:
            _to_format_2(db)
        for statement in FORMAT_3 if found < 3 else ():
            db.execute(statement)
        return db

    def _explained(self, cause: Exception) -> Unusable:
        file = f"The file of classes, {self.file},"
        match getattr(cause, "sqlite_errorcode", 0) & 0xFF:  # The higher bits only add detail.
            case sqlite3.SQLITE_BUSY:
                self._hurry_until = time.monotonic() + LOCK_LASTS
                return Locked(
                    f"{file} is locked by another program, such as a backup. Wait, or close that program. "
                    "Nothing is lost, and this page carries on by itself."
                )
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB | sqlite3.SQLITE_ERROR:
                return Unusable(
                    f"{file} is damaged ({cause}). Put a copy in its place, or rename it to start afresh. "
                    "This page then carries on by itself."
                )
        return Unusable(
            f"{file} cannot be used ({cause}). Check that its disk has room, and that you may write there."
        )
