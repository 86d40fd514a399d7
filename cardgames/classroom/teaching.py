"""What the teacher's key allows: everything. Each call finds its room by the key, and by nothing else."""

import json
import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from sqlite3 import Connection
from typing import Any, Self

from cardgames.classroom import changes, rooms
from cardgames.classroom.activity import about_games
from cardgames.classroom.games import MOST_GAMES
from cardgames.classroom.own_question import MOST_OWN, OwnQuestion
from cardgames.classroom.rooms import BY_TEACHER, NoRoom, Room, Sent, hashed, new_code
from cardgames.classroom.store import Store
from cardgames.engine.words import count
from cardgames.notebook.contents import entry


@dataclass(frozen=True)
class Teacher:
    store: Store
    key: str

    @classmethod
    def of_new_room(cls, store: Store, lesson: int, players: int) -> Self:
        """The room starts closed to devices."""
        entry(lesson)
        teacher = cls(store, secrets.token_hex(16))
        query = "INSERT OR IGNORE INTO rooms (code, key, players, day) VALUES (?, ?, ?, ?)"
        row = [hashed(teacher.key), players, str(date.today())]
        with store.transaction() as db:
            while not db.execute(query, [new_code(), *row]).rowcount:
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
            return replace(
                room,
                all_rows=rooms.read_rows(db, code),
                votes={(lesson, choice): devices for lesson, choice, devices in votes},
                devices=db.execute("SELECT count(*) FROM devices WHERE room = ?", [code]).fetchone()[0],
                last_change=changes.last(db, code, "changes"),
                last_undone=changes.last(db, code, "undone"),
            )

    def note(self, notes: dict[str, Any], what: str = "") -> None:
        """Open, close, reveal, move on or count hands. With `what` to call it by, it can be undone."""
        with self._changing() as (db, code):
            opposite = changes.make(db, code, {"notes": notes})
            if what and opposite["notes"] != notes:
                changes.remember(db, code, what, opposite)

    def ask(self, own: OwnQuestion, can_undo: bool = True) -> None:
        """The same question again goes back to its vote, unless that is over."""
        with self._changing() as (db, code):
            room = rooms.read_room(db, code)
            numbers = room.own_numbers()
            again = (one for one in numbers if room.added(one) == own and not room.note("revealed", one))
            number = next(again, numbers.stop)
            if number - numbers.start >= MOST_OWN:
                raise ValueError(f"A class takes {MOST_OWN} questions of your own. Start another class.")
            self.note({f"own {number}": own})
            self.note({"lesson": number}, "changing the question" if can_undo else "")

    def resize(self, players: int) -> None:
        with self._changing() as (db, code):
            if not self.look().blank:
                raise ValueError("This class has begun, so its tables keep their size. Start another class.")
            db.execute("UPDATE rooms SET players = ? WHERE code = ?", [players, code])
            db.execute("DELETE FROM tables WHERE class = ?", [code])
            # Empty lists of hands and guesses, and whatever was undone, are of the old size.
            for activity in about_games(players):
                self.note({f"{name} {activity.lesson}": None for name in ("hands", "guess")})
            changes.forget(db, code, "changes")
            changes.forget(db, code, "undone")

    def add(self, results: Sequence[Sent], ticket: str, source: str = BY_TEACHER) -> None:
        with self._changing() as (db, code):
            added = rooms.add_results(db, rooms.read_room(db, code), ticket, results, source)
            own = db.execute("SELECT count(*) FROM results WHERE room = ? AND device = ''", [code]).fetchone()
            if own[0] > MOST_GAMES:
                most = _counted(db, code, MOST_GAMES)
                raise ValueError(f"A room takes {most} from the teacher. Start another class.")
            if added:
                changes.remember(db, code, f"adding {_counted(db, code, len(added))}", {"added": added})

    def edit(self, id_: int, result: Sent) -> None:
        with self._changing() as (db, code):
            if (old := _rows(db, code, [id_])) and old[0][0] != json.dumps(result):
                opposite = changes.make(db, code, {"rows": [[json.dumps(result), *old[0][1:]]]})
                changes.remember(db, code, f"changing {_counted(db, code, 1)}", opposite)

    def strike(self, ids: Collection[int], struck: bool = True) -> None:
        """A struck result stays in the grid, and counts nowhere."""
        with self._changing() as (db, code):
            if rows := [[result, struck, id_] for result, was, id_ in _rows(db, code, ids) if was != struck]:
                what = f"{'striking' if struck else 'restoring'} {_counted(db, code, len(rows))}"
                changes.remember(db, code, what, changes.make(db, code, {"rows": rows}))

    def undo(self, change: int) -> None:
        """Takes back the teacher's last change, if it is still that one. What pupils sent stays."""
        with self._changing() as (db, code):
            changes.reverse(db, code, change, "changes", "undone")

    def redo(self, change: int) -> None:
        with self._changing() as (db, code):
            changes.reverse(db, code, change, "undone", "changes")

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
            raise NoRoom(
                "This key fits no class on this computer. The class may have been deleted. If the file of "
                f"classes, {self.store.file}, was moved or deleted, put it back, or start a new class."
            )
        return str(found[0])


def _counted(db: Connection, code: str, results: int) -> str:
    activity = rooms.read_room(db, code).activity
    return count(results, activity.noun if activity else "result")


def _rows(db: Connection, code: str, ids: Collection[int]) -> list[list[Any]]:
    """Only those of the question on show."""
    query = "SELECT result, struck, id FROM results WHERE room = ? AND topic = ?"
    return [list(row) for row in db.execute(query, [code, rooms.read_room(db, code).topic]) if row[2] in ids]
