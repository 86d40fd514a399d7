"""What the teacher's key allows: everything. Each call finds its room by the key, and by nothing else."""

import json
import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from sqlite3 import Connection
from typing import Any, Self

from cardgames import checks
from cardgames.classroom import rooms
from cardgames.classroom.games import MOST_GAMES, Played
from cardgames.classroom.rooms import BY_TEACHER, CODE_LENGTH, CODE_LETTERS, NoRoom, Room, hashed
from cardgames.classroom.store import Store
from cardgames.notebook.contents import entry
from cardgames.words import count

TABLE_SIZES = range(3, 7)
UNDO_STEPS = 200


@dataclass(frozen=True)
class Teacher:
    store: Store
    key: str

    @classmethod
    def of_new_room(cls, store: Store, lesson: int, players: int) -> Self:
        """The room starts closed to devices."""
        entry(lesson)
        checks.whole("The number of players", players, TABLE_SIZES[0], TABLE_SIZES[-1])
        teacher = cls(store, secrets.token_hex(16))
        query = "INSERT OR IGNORE INTO rooms (code, key, players, day) VALUES (?, ?, ?, ?)"
        with store.transaction() as db:
            while not db.execute(query, [_code(), hashed(teacher.key), players, str(date.today())]).rowcount:
                pass  # The code was taken.
            teacher.note({"lesson": lesson})
        return teacher

    def look(self, known: Room | None = None) -> Room:
        """The whole room, or `known` if nothing has changed since."""
        with self.store.transaction() as db:
            room = rooms.read_room(db, code := self._unlock(db))
            if known and (known.code, known.version) == (code, room.version):
                return known
            votes = db.execute(
                "SELECT lesson, choice, count(*) FROM votes WHERE room = ? GROUP BY 1, 2", [code]
            )
            changes = db.execute(
                "SELECT id, what FROM changes WHERE room = ? ORDER BY id DESC LIMIT 1", [code]
            )
            return replace(
                room,
                rows=rooms.read_rows(db, code),
                votes={(lesson, choice): devices for lesson, choice, devices in votes},
                devices=db.execute("SELECT count(*) FROM devices WHERE room = ?", [code]).fetchone()[0],
                last_change=changes.fetchone(),
            )

    def note(self, notes: dict[str, Any], what: str = "") -> None:
        """Open, close, reveal, move on or count hands. With `what` to call it by, it can be undone."""
        with self._changing() as (db, code):
            old = rooms.read_room(db, code).notes
            _write_notes(db, code, notes)
            if what and any(old.get(name) != value for name, value in notes.items()):
                _remember(db, code, what, notes={name: old.get(name) for name in notes})

    def add(self, games: Sequence[Played], ticket: str, source: str = BY_TEACHER) -> None:
        with self._changing() as (db, code):
            ids = [rooms.add_game(db, code, f"{ticket} {at}", game, source) for at, game in enumerate(games)]
            own = db.execute("SELECT count(*) FROM games WHERE room = ? AND device = ''", [code]).fetchone()
            if own[0] > MOST_GAMES:
                raise ValueError(f"A room takes {MOST_GAMES:,} games from the teacher. Start another class.")
            if added := [id_ for id_ in ids if id_]:
                _remember(db, code, f"adding {count(len(added), 'game')}", added=added)

    def edit(self, id_: int, game: Played) -> None:
        with self._changing() as (db, code):
            if (old := _rows(db, code, [id_])) and old[0][0] != json.dumps(game):
                _write_rows(db, code, [[json.dumps(game), *old[0][1:]]])
                _remember(db, code, "changing a game", rows=old)

    def strike(self, ids: Collection[int], struck: bool = True) -> None:
        """A struck game stays in the grid, and counts nowhere."""
        with self._changing() as (db, code):
            if old := [row for row in _rows(db, code, ids) if row[1] != struck]:
                _write_rows(db, code, [[game, struck, id_] for game, _, id_ in old])
                _remember(
                    db, code, f"{'striking' if struck else 'restoring'} {count(len(old), 'game')}", rows=old
                )

    def undo(self, change: int) -> None:
        """Takes back the teacher's last change, if it is still that one. What pupils sent stays."""
        with self._changing() as (db, code):
            last = db.execute(
                "SELECT id, undo FROM changes WHERE room = ? ORDER BY id DESC", [code]
            ).fetchone()
            if last and last[0] == change:
                undo = json.loads(last[1])
                _write_notes(db, code, undo.get("notes", {}))
                _write_rows(db, code, undo.get("rows", []))
                db.executemany("DELETE FROM games WHERE id = ?", [[id_] for id_ in undo.get("added", [])])
                db.execute("DELETE FROM changes WHERE id = ?", [change])

    def delete(self) -> None:
        with self._changing() as (db, code):
            db.execute("DELETE FROM rooms WHERE code = ?", [code])

    @contextmanager
    def _changing(self) -> Iterator[tuple[Connection, str]]:
        with self.store.transaction() as db:
            rooms.touch(db, code := self._unlock(db))
            yield db, code

    def _unlock(self, db: Connection) -> str:
        found = db.execute("SELECT code FROM rooms WHERE key = ?", [hashed(self.key)]).fetchone()
        if not found:
            raise NoRoom("This key fits no class on this computer. The class may have been deleted.")
        return str(found[0])


def _code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def _rows(db: Connection, code: str, ids: Collection[int]) -> list[list[Any]]:
    found = db.execute("SELECT game, struck, id FROM games WHERE room = ?", [code])
    return [list(row) for row in found if row[2] in ids]


def _write_rows(db: Connection, code: str, rows: list[list[Any]]) -> None:
    query = "UPDATE games SET game = ?, struck = ? WHERE id = ? AND room = ?"
    db.executemany(query, [[*row, code] for row in rows])


def _write_notes(db: Connection, code: str, notes: dict[str, Any]) -> None:
    rows = [[code, name, json.dumps(value)] for name, value in notes.items()]
    db.executemany("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", rows)


def _remember(db: Connection, code: str, what: str, **undo: Any) -> None:
    db.execute("INSERT INTO changes (room, what, undo) VALUES (?, ?, ?)", [code, what, json.dumps(undo)])
    older = "SELECT id FROM changes WHERE room = ? ORDER BY id DESC LIMIT -1 OFFSET ?"
    db.execute(f"DELETE FROM changes WHERE id IN ({older})", [code, UNDO_STEPS])
