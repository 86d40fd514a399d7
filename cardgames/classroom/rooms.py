"""A room: one class's votes and games. `teaching` and `joining` are the two ways to change it."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from sqlite3 import Connection
from typing import Any, NamedTuple

from cardgames.classroom.activity import Activity, activities, opening
from cardgames.classroom.games import Played
from cardgames.notebook.contents import Entry

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # Without vowels, a code spells nothing.
CODE_LENGTH = 5
BY_TEACHER, FROM_FILE, FROM_DEVICE, AGAINST_BOTS = "teacher", "file", "device", "bots"
BOTS_TABLE = "Bots"


class NoRoom(ValueError):
    """The code or the key fits no room, perhaps because it was deleted."""


class Row(NamedTuple):
    id: int
    game: Played
    source: str
    device: str
    struck: bool


@dataclass(frozen=True)
class Room:
    """A room at one moment. Only the teacher gets `rows` and `votes`."""

    code: str
    players: int
    day: str
    version: int  # rises with every change
    notes: dict[str, Any]  # "lesson", "open", and by lesson: "step 1", "revealed 1", "hands 1"...
    rows: list[Row] = field(default_factory=list)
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
    def asked(self) -> Entry:
        return opening(self.lesson, self.players)

    @property
    def activity(self) -> Activity | None:
        return activities()[self.lesson](self.players) if self.lesson in activities() else None

    @property
    def needs_counts(self) -> bool:
        return bool(self.activity and self.activity.needs_counts)

    @property
    def games(self) -> list[Played]:
        return [row.game for row in self.rows if not row.struck]

    @property
    def charted(self) -> list[Played]:
        """The games that are in the bars of this question's chart."""
        return list(filter(activity.can_use, self.games)) if (activity := self.activity) else []

    @property
    def blank(self) -> bool:
        """Nothing that it holds depends on the size of its tables."""
        typed = (self.note(name, lesson) or [] for name in ("hands", "guess") for lesson in activities())
        return not (self.rows or self.votes or any(map(any, typed)))

    def not_yet_in(self, games: Sequence[Played]) -> list[Played]:
        """Each game of the room, even a struck one, accounts for one of `games` that looks like it."""
        known, new = Counter(_looks(row.game) for row in self.rows), []
        for game in games:
            known[_looks(game)] -= 1
            if known[_looks(game)] < 0:
                new.append(game)
        return new

    def note(self, name: str, lesson: int | None = None) -> Any:
        return self.notes.get(f"{name} {lesson or self.lesson}")

    def hands(self, lesson: int) -> list[int]:
        return self.note("hands", lesson) or [0] * len(opening(lesson, self.players).choices)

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
    query = "SELECT id, game, source, device, struck FROM games WHERE room = ? ORDER BY id"
    found = db.execute(query, [code])
    return [
        Row(id_, _played(game), source, device, bool(struck)) for id_, game, source, device, struck in found
    ]


def add_game(
    db: Connection, code: str, ticket: str, game: Played, source: str, device: str = ""
) -> int | None:
    """The new row's id, or None if this ticket was in already."""
    query = "INSERT OR IGNORE INTO games (room, ticket, source, device, game) VALUES (?, ?, ?, ?, ?)"
    added = db.execute(query, [code, ticket, source, device, json.dumps(game)])
    return added.lastrowid if added.rowcount else None


def touch(db: Connection, code: str) -> None:
    db.execute("UPDATE rooms SET version = version + 1 WHERE code = ?", [code])


def hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()[:32]


def _looks(game: Played) -> Played:
    return game._replace(table=game.table.casefold())


def _played(text: str) -> Played:
    table, loser, tries, hits = json.loads(text)
    return Played(table, loser, tuple(tries), tuple(hits))
