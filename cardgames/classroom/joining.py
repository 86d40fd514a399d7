"""What a room's code allows: one vote, and sending results, while the room is open."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from cardgames.classroom import rooms
from cardgames.classroom.limits import MOST_DEVICES, MOST_FROM_DEVICE, Limits
from cardgames.classroom.rooms import AGAINST_BOTS, FROM_DEVICE, NoRoom, Room, Sent
from cardgames.classroom.store import Store
from cardgames.engine import checks
from cardgames.engine.words import count

CLOSED = "This room is closed. Your teacher can open it."


class Desk(NamedTuple):
    """All that a pupil's device learns."""

    room: Room
    vote: int | None
    sent: int
    quick_games: int
    struck: int


@dataclass(frozen=True)
class Pupil:
    store: Store
    limits: Limits
    code: str
    token: str  # random, and kept by the browser
    address: str = ""

    @property
    def device(self) -> str:
        return rooms.device_at(self.code, self.token)

    def join(self) -> None:
        """A device that is in the room already gets back in, whatever others at its address have typed."""
        with self.store.transaction() as db:
            if self._is_in(db):
                return
            self.limits.check("wrong codes", self.token, self.address)
            try:
                room = rooms.read_room(db, self.code)
            except NoRoom:
                self.limits.count("wrong codes", self.token, self.address)
                raise
            if not room.open:
                raise ValueError(CLOSED)
            if (
                db.execute("SELECT count(*) FROM devices WHERE room = ?", [self.code]).fetchone()[0]
                >= MOST_DEVICES
            ):
                raise ValueError(f"This room is full: the limit is {MOST_DEVICES} devices.")
            db.execute("INSERT INTO devices VALUES (?, ?)", [self.code, self.device])
            rooms.touch(db, self.code)

    def look(self) -> Desk:
        with self.store.transaction() as db:
            if not self._is_in(db):
                raise NoRoom("This room is no longer there. Ask your teacher for a new code.")
            room, mine = rooms.read_room(db, self.code), [self.code, self.device]
            votes = dict(db.execute("SELECT lesson, choice FROM votes WHERE room = ? AND device = ?", mine))
            query = "SELECT source, struck FROM results WHERE room = ? AND device = ? AND topic = ?"
            sent = db.execute(query, [*mine, room.topic]).fetchall()
            quick_games = sum(source == AGAINST_BOTS for source, _ in sent)
            struck = sum(is_struck for _, is_struck in sent)
            return Desk(room, votes.get(room.lesson), len(sent), quick_games, struck)

    def vote(self, lesson: int, choice: int) -> None:
        with self._entering() as (db, desk):
            _check_voting(desk.room, lesson)
            checks.whole("The choice", choice, 0, len(desk.room.asked.choices) - 1)
            db.execute(
                "INSERT OR REPLACE INTO votes VALUES (?, ?, ?, ?)", [self.code, lesson, self.device, choice]
            )

    def answer(self, lesson: int, result: Sent) -> None:
        """To a teacher's own question. Like a vote, it can change until the reveal."""
        with self._entering() as (db, desk):
            _check_voting(desk.room, lesson)
            ticket = f"answer {lesson}"
            mine = [self.code, self.device, ticket]
            # Only the same number again keeps its row, and so stays struck if it was.
            query = "DELETE FROM results WHERE room = ? AND device = ? AND ticket = ? AND result != ?"
            db.execute(query, [*mine, json.dumps(result)])
            rooms.add_results(db, desk.room, ticket, [result], FROM_DEVICE, self.device)

    def send(self, lesson: int, results: Sequence[Sent], ticket: str, source: str = FROM_DEVICE) -> None:
        """Once this returns, they are on the disk. Sending the same ticket again adds nothing."""
        with self._entering() as (db, desk):
            desk.room.check_on_show(lesson)
            if not (activity := desk.room.activity) or desk.room.own():
                raise ValueError("This question takes no results.")
            added = rooms.add_results(
                db, desk.room, ticket, results[: MOST_FROM_DEVICE + 1], source, self.device
            )
            if desk.sent + len(added) > MOST_FROM_DEVICE:
                most = count(MOST_FROM_DEVICE, activity.noun)
                raise ValueError(
                    f"This device has sent {desk.sent} of its {most}, so this would be too many."
                )

    @contextmanager
    def _entering(self) -> Iterator[tuple[Connection, Desk]]:
        self.limits.count("entries", self.token, self.address)
        with self.store.transaction() as db:
            desk = self.look()
            if not desk.room.open:
                raise ValueError(CLOSED)
            yield db, desk
            rooms.touch(db, self.code)

    def _is_in(self, db: Connection) -> bool:
        query = "SELECT 1 FROM devices WHERE room = ? AND device = ?"
        return bool(db.execute(query, [self.code, self.device]).fetchone())


def _check_voting(room: Room, lesson: int) -> None:
    room.check_on_show(lesson)
    if room.note("revealed"):
        raise ValueError("The votes have been revealed, so they cannot change.")
