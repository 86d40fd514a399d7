"""A room: one class's votes and results. `teaching` and `joining` are the two ways to change it."""

import json
import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from sqlite3 import Connection
from typing import Any, NamedTuple

from cardgames.classroom.activity import GAMES, Activity, about_games, activity_of, opening
from cardgames.classroom.boxes import Result
from cardgames.classroom.built_question import activity_for
from cardgames.classroom.games import Played
from cardgames.classroom.own_question import A_NUMBER, ANSWER, FIRST_OWN, OwnQuestion
from cardgames.notebook.contents import LESSONS, Entry

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # Without vowels, a code spells nothing.
CODE_LENGTH = 5
BY_TEACHER, FROM_FILE, FROM_DEVICE, AGAINST_BOTS = "teacher", "file", "device", "bots"
AT_A_TABLE, WITH_A_BOT = "shared table", "shared table with a bot"
BOTS_TABLE = "Bots"
Sent = Played | Result


class NoRoom(ValueError):
    """The code or the key fits no room, perhaps because it was deleted."""


class Row(NamedTuple):
    id: int
    result: Sent
    source: str
    device: str
    struck: bool
    topic: str
    link: str | None = None  # to step through a game that was played on the devices


@dataclass(frozen=True)
class Room:
    """A room at one moment. Only the teacher gets `all_rows` and `votes`."""

    code: str
    players: int
    day: str
    version: int  # new at every change, and random: a class that was deleted or put back repeats none
    notes: dict[str, Any]  # "name", "lesson", "open", and by lesson: "step 1", "hands 1", "own 101"...
    all_rows: list[Row] = field(default_factory=list)
    votes: dict[tuple[int, int], int] = field(default_factory=dict)  # devices, by lesson and choice
    devices: int = 0
    last_change: tuple[int, str] | None = None  # its id, and what it is called
    last_undone: tuple[int, str] | None = None

    @property
    def lesson(self) -> int:
        return int(self.notes["lesson"])

    @property
    def open(self) -> bool:
        return bool(self.notes.get("open"))

    @property
    def paused(self) -> bool:
        return bool(self.notes.get("paused"))

    @property
    def name(self) -> str:
        return str(self.notes.get("name") or "")

    @property
    def asked(self) -> Entry:
        return self.question(self.lesson)

    @cached_property
    def activity(self) -> Activity | None:
        if own := self.own():
            wording = {own.question: ANSWER.name}  # A form's download has the question for a heading.
            return None if own.choices else replace(A_NUMBER, lesson=self.lesson, wording=wording)
        if built := self.added(self.lesson):
            return replace(activity_for(built.sentence), lesson=self.lesson)
        return activity_of(self.lesson, self.players, self.code)

    @property
    def topic(self) -> str:
        return self.activity.topic if self.activity else ""

    @cached_property
    def rows(self) -> list[Row]:
        """Those of the question on show."""
        return [row for row in self.all_rows if row.topic == self.topic]

    @property
    def results(self) -> list[Sent]:
        return [row.result for row in self.rows if not row.struck]

    @property
    def charted(self) -> list[Sent]:
        return list(filter(self.activity.can_use, self.results)) if self.activity else []

    @property
    def hides_results(self) -> bool:
        """Answers to a teacher's own question are votes, and so secret until the reveal."""
        return bool(self.own()) and not self.note("revealed")

    @property
    def blank(self) -> bool:
        """Nothing that it holds depends on the size of its tables."""
        lessons = [activity.lesson for activity in about_games(self.players)]
        typed = (self.note(name, lesson) or [] for name in ("hands", "guess") for lesson in lessons)
        played = any(row.topic == GAMES for row in self.all_rows)
        return not (played or any(map(self.voters, lessons)) or any(map(any, typed)))

    def added(self, lesson: int) -> OwnQuestion | None:
        """The teacher's question under this number."""
        return OwnQuestion(*noted) if (noted := self.note("own", lesson)) else None

    def own(self) -> OwnQuestion | None:
        """The one on show, if it was typed. One from the Odds lab runs as a lesson's does."""
        added = self.added(self.lesson)
        return None if added and added.sentence else added

    def question(self, lesson: int) -> Entry:
        if own := self.added(lesson):
            return Entry(lesson, "", own.question, "", own.question, tuple(own.choices))
        return opening(lesson, self.players)

    def own_numbers(self) -> range:
        return range(FIRST_OWN, FIRST_OWN + sum(name.startswith("own ") for name in self.notes))

    def questions(self) -> list[Entry]:
        return [self.question(number) for number in (*(one.number for one in LESSONS), *self.own_numbers())]

    def has_begun(self, lesson: int) -> bool:
        voted = self.note("revealed", lesson) or self.voters(lesson) or any(self.hands(lesson))
        return bool(voted) or any(row.topic == str(lesson) for row in self.all_rows)

    def check_on_show(self, lesson: int) -> None:
        if lesson != self.lesson:
            raise ValueError("The class has moved on to another question.")

    def not_yet_in(self, results: Sequence[Sent]) -> list[Sent]:
        """Each result of the room, even a struck one, accounts for one of `results` that looks like it."""
        known, new = Counter(_looks(row.result) for row in self.rows), []
        for result in results:
            known[_looks(result)] -= 1
            if known[_looks(result)] < 0:
                new.append(result)
        return new

    def note(self, name: str, lesson: int | None = None) -> Any:
        return self.notes.get(f"{name} {lesson or self.lesson}")

    def hands(self, lesson: int) -> list[int]:
        return self.note("hands", lesson) or [0] * len(self.question(lesson).choices)

    def voters(self, lesson: int) -> int:
        return sum(devices for (voted_on, _), devices in self.votes.items() if voted_on == lesson)

    def poll(self, lesson: int) -> list[int] | None:
        """Hands and devices together, for each choice. None until the teacher reveals it."""
        if not self.note("revealed", lesson):
            return None
        return [hands + self.votes.get((lesson, at), 0) for at, hands in enumerate(self.hands(lesson))]


def read_room(db: Connection, code: str) -> Room:
    """The part of a room that pupils may see."""
    found = db.execute("SELECT players, day, version FROM rooms WHERE code = ?", [code]).fetchone()
    if not found:
        raise NoRoom("No room has this code. Check it against the screen.")
    players, day, version = found
    notes = db.execute("SELECT name, value FROM notes WHERE room = ?", [code])
    return Room(code, players, day, version, {name: json.loads(value) for name, value in notes})


def read_rows(db: Connection, code: str) -> list[Row]:
    query = """SELECT id, result, source, device, struck, topic, link
        FROM results LEFT JOIN replays USING (room, ticket) WHERE room = ? ORDER BY id"""
    return [
        Row(id_, _restored(text, topic), source, device, bool(struck), topic, link)
        for id_, text, source, device, struck, topic, link in db.execute(query, [code])
    ]


def add_results(
    db: Connection, room: Room, ticket: str, results: Sequence[Sent], source: str, device: str = ""
) -> list[int]:
    """To the question on show. Returns the new rows' ids, which are none if this ticket was in already."""
    query = "INSERT OR IGNORE INTO results (room, ticket, source, device, result, topic) VALUES (?,?,?,?,?,?)"
    ids = []
    for at, result in enumerate(results):
        numbered = f"{ticket} {at}" if at or not device else ticket
        added = db.execute(query, [room.code, numbered, source, device, json.dumps(result), room.topic])
        ids += [added.lastrowid] if added.rowcount and added.lastrowid else []
    return ids


def touch(db: Connection, code: str) -> None:
    db.execute("UPDATE rooms SET version = random() WHERE code = ?", [code])


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def typed_code(text: str) -> str:
    return "".join(filter(str.isalnum, text[:40])).upper()


def device_at(code: str, token: str) -> str:
    """Different in each room and at each table, so that they cannot be linked."""
    return hashed(f"{code} {token}")


def hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()[:32]


def _looks(result: Sent) -> Sent:
    return result._replace(table=result.table.casefold())


def _restored(text: str, topic: str) -> Sent:
    parts: list[Any] = [tuple(part) if isinstance(part, list) else part for part in json.loads(text)]
    return Played(*parts) if topic == GAMES else Result(*parts)
