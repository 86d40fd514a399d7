"""The teacher's changes to a room. Making one gives its opposite, which is what Undo and Redo keep."""

import json
from sqlite3 import Connection
from typing import Any, Literal, TypedDict

from cardgames.classroom.rooms import read_room

UNDO_STEPS = 200
Stack = Literal["changes", "undone"]  # the tables behind Undo and Redo


class Change(TypedDict, total=False):
    notes: dict[str, Any]  # to write
    rows: list[list[Any]]  # to write: the result, whether it is struck, and its id
    added: list[int]  # results to take out
    removed: list[list[Any]]  # results to put back, with all their columns


def make(db: Connection, code: str, change: Change) -> Change:
    """Returns the change that takes this one back."""
    notes, before = change.get("notes", {}), read_room(db, code).notes
    added, removed = change.get("added", []), change.get("removed", [])
    # A pupil's new answer takes the place of the old row, and is out of reach of what was done to that.
    rows = [row for row in change.get("rows", []) if _row(db, "id", row[-1])]
    opposite = Change(
        notes={name: before.get(name) for name in notes},
        rows=[_row(db, "result, struck, id", id_) for _, _, id_ in rows],
        added=[id_ for id_, *_ in removed],
        removed=[_row(db, "*", id_) for id_ in added],
    )
    written = [[code, name, json.dumps(value)] for name, value in notes.items()]
    db.executemany("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", written)
    db.executemany("UPDATE results SET result = ?, struck = ? WHERE id = ?", rows)
    db.executemany("DELETE FROM results WHERE id = ?", [[id_] for id_ in added])
    db.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", removed)
    return opposite


def remember(db: Connection, code: str, what: str, opposite: Change) -> None:
    """Something new can be undone, and leaves nothing to redo."""
    _push(db, code, "changes", what, opposite)
    forget(db, code, "undone")
    forget(db, code, "changes", keep=UNDO_STEPS)


def forget(db: Connection, code: str, stack: Stack, keep: int = 0) -> None:
    older = f"SELECT id FROM {stack} WHERE room = ? ORDER BY id DESC LIMIT -1 OFFSET ?"
    db.execute(f"DELETE FROM {stack} WHERE id IN ({older})", [code, keep])


def last(db: Connection, code: str, stack: Stack) -> tuple[int, str] | None:
    """Its id, and what it is called."""
    found = db.execute(f"SELECT id, what FROM {stack} WHERE room = ? ORDER BY id DESC", [code]).fetchone()
    return (found[0], found[1]) if found else None


def reverse(db: Connection, code: str, id_: int, source: Stack, target: Stack) -> None:
    """Only if `id_` is still the last of its stack, so a message that comes twice acts once."""
    if (top := last(db, code, source)) and top[0] == id_:
        (change,) = db.execute(f"SELECT undo FROM {source} WHERE id = ?", [id_]).fetchone()
        db.execute(f"DELETE FROM {source} WHERE id = ?", [id_])
        _push(db, code, target, top[1], make(db, code, json.loads(change)))


def _push(db: Connection, code: str, stack: Stack, what: str, change: Change) -> None:
    db.execute(f"INSERT INTO {stack} (room, what, undo) VALUES (?, ?, ?)", [code, what, json.dumps(change)])


def _row(db: Connection, columns: str, id_: int) -> list[Any]:
    return list(db.execute(f"SELECT {columns} FROM results WHERE id = ?", [id_]).fetchone() or ())
