"""The server's shared tables. They are in the file of classes, and each change is stored before it shows.

No thread runs them. Whenever any device looks, its table first makes the move that is due.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cache
from sqlite3 import Connection
from threading import Lock
from typing import NamedTuple

from cardgames.classroom import rooms
from cardgames.classroom.limits import IDLE_DAYS, MOST_FROM_DEVICE, MOST_TABLES
from cardgames.classroom.rooms import NoRoom, new_code
from cardgames.classroom.store import Store
from cardgames.display.screen import NotNow
from cardgames.table import links
from cardgames.table.shared import Change, SharedTable, Visit

CODE_LENGTH = 6  # one more than a class's, so that the Join page can tell them apart
AWAY = 10  # seconds without a word from a device
REMEMBERED = 30 * 60  # seconds for which an unused table, or a silent device, stays in memory
NO_TABLE = (
    f"No table has this code. Check it, or ask for a new one: a table goes after {IDLE_DAYS} idle days."
)


class InClass(NamedTuple):
    room: str | None
    lesson: int
    number: int


AMONG_FRIENDS = InClass(None, 0, 0)


@dataclass
class Sitting:
    """What is known of a table only while the server runs. After a restart, its timer starts afresh."""

    table: SharedTable
    text: str  # as it is stored
    loaded_at: float
    moved_at: float
    used_at: float
    lock: Lock = field(default_factory=Lock)  # A bot may think for a second. Other tables need not wait.


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.clock: Callable[[], float] = time.monotonic
        self.today: Callable[[], date] = date.today
        self._sittings: dict[str, Sitting] = {}
        self._heard: dict[str, float] = {}  # by device
        self._tidied_at: float | None = None

    def hear(self, device: str) -> None:
        self._heard[device] = self.clock()

    def is_about(self, device: str) -> bool:
        """Whether it was heard from in this period, although it may be asleep now."""
        return device in self._heard and self.clock() - self._heard[device] < REMEMBERED

    def open(self, table_for: Callable[[str], SharedTable], where: InClass = AMONG_FRIENDS) -> str:
        """A new table, made once its code is known."""
        self._tidy()
        with self.store.transaction() as db:
            (others,) = db.execute("SELECT count(*) FROM tables WHERE class IS NULL").fetchone()
            if others >= MOST_TABLES and not where.room:
                raise ValueError(f"This app has its limit of {MOST_TABLES:,} tables. Try again another day.")
            code = new_code(CODE_LENGTH)
            while db.execute("SELECT 1 FROM tables WHERE code = ?", [code]).fetchone():
                code = new_code(CODE_LENGTH)
            table = table_for(code)
            row = [code, *where, str(self.today()), table.as_text()]
            db.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?)", row)
            _report(db, code, where, table)
        return code

    def visit(self, code: str, room: str | None, device: str = "", change: Change | None = None) -> Visit:
        """The table as a device finds it, after any change. A class's table opens only from its `room`."""
        self._tidy()
        sitting = self._sittings.get(code) or self._load(code, room)
        self.hear(device)
        with sitting.lock:
            where, paused = self._refresh(code, room, sitting)
            if not paused:
                self._keep(code, where, sitting, sitting.table.after_waiting(self._waited(sitting)))
            if change:
                self._keep(code, where, sitting, change(self._found(sitting, device, paused)))
            return self._found(sitting, device, paused)

    def _load(self, code: str, room: str | None) -> Sitting:
        with self.store.transaction() as db:
            text, _ = self._read(db, code, room)
        now = self.clock()
        return self._sittings.setdefault(code, Sitting(SharedTable.from_text(text), text, now, now, now))

    def _read(self, db: Connection, code: str, room: str | None) -> tuple[str, InClass]:
        query = "SELECT held, class, lesson, number FROM tables WHERE code = ? AND class IS ?"
        if not (found := db.execute(query, [code, room]).fetchone()):
            raise NoRoom(NO_TABLE)
        return found[0], InClass(*found[1:])

    def _refresh(self, code: str, room: str | None, sitting: Sitting) -> tuple[InClass, bool]:
        """The file has the last word: it may have been put back, or changed by a second app."""
        with self.store.transaction() as db:
            text, where = self._read(db, code, room)
            paused = _is_paused(db, where)
        if text != sitting.text:
            sitting.table, sitting.text, sitting.moved_at = SharedTable.from_text(text), text, self.clock()
        sitting.used_at = self.clock()
        return where, paused

    def _keep(self, code: str, where: InClass, sitting: Sitting, table: SharedTable) -> None:
        if table is sitting.table:
            return
        if where.room and table.deals > MOST_FROM_DEVICE:
            raise ValueError(f"A class's table plays {MOST_FROM_DEVICE} games at most.")
        text = table.as_text()
        with self.store.transaction() as db:
            query = "UPDATE tables SET held = ?, day = ? WHERE code = ? AND held = ?"
            if not db.execute(query, [text, str(self.today()), code, sitting.text]).rowcount:
                raise NotNow("The table has just changed. One moment…")
            _report(db, code, where, table)
        if table.moment(None) != sitting.table.moment(None):  # A secret step must not restart a timer.
            sitting.moved_at = self.clock()
        sitting.table, sitting.text = table, text

    def _waited(self, sitting: Sitting) -> float:
        return self.clock() - sitting.moved_at

    def _found(self, sitting: Sitting, device: str, paused: bool) -> Visit:
        """After a restart, everyone gets time to come back."""
        lately = self.clock() - AWAY
        devices = [seat.device for seat in sitting.table.seats if seat.device]
        gone = frozenset(one for one in devices if self._heard.get(one, sitting.loaded_at) <= lately)
        return Visit(sitting.table, device, gone, self._waited(sitting), paused)

    def _tidy(self) -> None:
        """Once a minute, idle tables leave the file, and unused ones the memory."""
        now = self.clock()
        if self._tidied_at is not None and now - self._tidied_at < 60:
            return
        self._tidied_at = now
        with self.store.transaction() as db:
            db.execute("DELETE FROM tables WHERE day < ?", [str(self.today() - timedelta(IDLE_DAYS))])
        for code, sitting in list(self._sittings.items()):
            if now - sitting.used_at > REMEMBERED:
                del self._sittings[code]
        for device in list(self._heard):
            if not self.is_about(device):
                del self._heard[device]


@cache
def hall_of(store: Store) -> Hall:
    return Hall(store)


def _is_paused(db: Connection, where: InClass) -> bool:
    if not where.room:
        return False
    room = rooms.read_room(db, where.room)
    return room.paused or not room.open or room.lesson != where.lesson


def _report(db: Connection, code: str, where: InClass, table: SharedTable) -> None:
    """A class's finished game joins its results once, in the transaction that stores its last move."""
    if not where.room or table.under_way:
        return
    room = rooms.read_room(db, where.room)
    room = replace(room, notes=room.notes | {"lesson": where.lesson})
    assert room.activity
    result = room.activity.result_at(where.number, table.seated.state)
    source, ticket = rooms.WITH_A_BOT if table.had_a_bot else rooms.AT_A_TABLE, f"{code} {table.deals}"
    if rooms.add_results(db, room, ticket, [result], source, device=code):
        link = links.path(replace(table.seated, face_up=True, seat=None), stepping=True)
        db.execute("INSERT INTO replays VALUES (?, ?, ?)", [room.code, ticket, link])
        rooms.touch(db, room.code)
