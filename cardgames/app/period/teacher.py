"""What the teacher's buttons do. The key stays in a cookie of the teacher's browser, and is never drawn."""

import re
from base64 import b64decode
from contextlib import suppress
from dataclasses import dataclass, field
from html import escape
from typing import Any

from cardgames.app.period import lobby, stage
from cardgames.app.period.screen import Fields, Screen, button
from cardgames.classroom import export
from cardgames.classroom.games import BadCell, Played, read_count, read_game, tidy
from cardgames.classroom.layers import Step
from cardgames.classroom.rooms import FROM_FILE, NoRoom, Room
from cardgames.classroom.tallies import read_tally
from cardgames.classroom.teaching import Teacher
from cardgames.notebook.contents import entry
from cardgames.words import count, quoted

KEY_COOKIE = "cardgames-key-"  # and the room's code
MOST_HANDS = 999


@dataclass
class TeacherScreen(Screen):
    keys: dict[str, str] = field(default_factory=dict)  # by code; "" once the room is gone
    urls: list[str] = field(default_factory=list)  # where other devices can reach the app
    lesson: int = 4  # offered for a new class
    side: str = ""  # a tool that is open in place of the step's own panel
    page: int = 0  # of the grid
    download: dict[str, str] | None = None
    seen: dict[str, Room] = field(default_factory=dict)
    drawn: tuple[object, str] = (None, "")

    def enter(self, code: str) -> None:
        self.code, self.side, self.page = "", "", 0
        if code and not self.keys.get(code):
            raise ValueError(
                "This browser has no teacher's key for that class. "
                "Pupils go to Join. If you are the teacher, open your key file below."
            )
        self.code = code

    def draw(self) -> dict[str, Any]:
        try:
            html = self._stage() if self.code else self._lobby()
        except ValueError as mistake:
            self.problem, self.code = str(mistake), ""
            html = lobby.lobby(self.lesson, [], self.messages())
        cookies = {KEY_COOKIE + code: key for code, key in self.keys.items()}
        return {"html": html, "cookies": cookies, "download": self.download}

    def act(self, action: str, detail: str, fields: Fields, ticket: str) -> None:
        self.download = None
        match action:
            case "start":
                self.limits.count("new rooms", self.token, self.address)
                self._keep(Teacher.of_new_room(self.store, int(fields["lesson"]), int(fields["players"])))
            case "unlock":
                key = re.search(
                    r"\b[0-9a-f]{32}\b", _file(fields).replace(b"\0", b"").decode("latin-1").lower()
                )
                if not key:
                    raise ValueError("This file holds no teacher's key.")
                self._keep(Teacher(self.store, key[0]))
            case "enter":
                self.enter(detail)
            case "side":
                self.side = "" if detail == self.side else detail
            case "page":
                self.page = int(detail)
            case _:
                teacher = Teacher(self.store, self.keys.get(self.code, ""))
                room = self._look(self.code)
                self._lead(teacher, room, action, detail, fields)
                self._tally(teacher, room, action, detail, fields, ticket)
                self._keep_house(teacher, room, action, detail)

    def _lead(self, teacher: Teacher, room: Room, action: str, detail: str, fields: Fields) -> None:
        lesson = room.lesson
        match action:
            case "step":
                step, self.side = Step(int(detail)), ""
                teacher.note({f"step {lesson}": step} | ({f"revealed {lesson}": True} if step else {}))
            case "reveal":
                teacher.note({f"revealed {lesson}": detail == "yes"})
            case "lesson":
                teacher.note({"lesson": entry(int(fields["lesson"])).number})
                self.side = ""
            case "hands":
                hands = [read_count(one, fields.get(one, ""), MOST_HANDS) or 0 for one in room.asked.choices]
                teacher.note({f"hands {lesson}": hands}, "counting hands")
            case "guess" if room.topic:
                guess = [_percent(label, fields.get(label, "")) for label in room.topic.labels]
                teacher.note({f"guess {lesson}": guess}, "changing the prediction")
            case "table":
                teacher.note({"table": fields["shown"]})
            case "again":
                teacher.note({f"seed {lesson}": (room.note("seed") or 0) + 1})

    def _tally(
        self, teacher: Teacher, room: Room, action: str, detail: str, fields: Fields, ticket: str
    ) -> None:
        match action:
            case "add":
                teacher.add(games := _typed(fields, room.players), ticket)
                self.page, self.notice = 0, f"Added {count(len(games), 'game')}."
            case "edit":
                number = next((at for at, row in enumerate(room.rows, 1) if str(row.id) == detail), 0)
                try:
                    teacher.edit(int(detail), read_game(fields, room.players))
                except BadCell as mistake:
                    mistake.args = mistake.at(f"Not saved. Row {number}").args
                    raise
            case "import":
                self._import(teacher, room, _file(fields) if "file" in fields else fields["pasted"], ticket)
            case "strike" | "restore":
                teacher.strike([int(detail)], action == "strike")
                if action == "strike" and (others := _from_same_device(room, int(detail))):
                    offer = button(
                        f"Strike its other {count(len(others), 'game')}", f"strike-device:{detail}"
                    )
                    self.notice = f"Struck. That device sent more. {offer}"
            case "strike-device":
                teacher.strike(_from_same_device(room, int(detail)))
            case "undo" if room.last_change and str(room.last_change[0]) == detail:
                teacher.undo(int(detail))
                self.notice = f"Undid {room.last_change[1]}."

    def _import(self, teacher: Teacher, room: Room, data: bytes | str, ticket: str) -> None:
        try:
            games, notes = read_tally(data, room.players)
        except ValueError as mistake:
            raise ValueError(f"Nothing was added. {mistake}") from None
        earlier = [row.game for row in room.rows if row.source == FROM_FILE and not row.struck]
        teacher.add(games, ticket, FROM_FILE)
        if len(earlier) > 2 and games[: len(earlier)] == earlier:
            notes.append(
                f"The first {len(earlier):,} are the same as those added before. Undo if they count twice."
            )
        self.side, self.page = "games", 0
        self.notice = escape(" ".join([f"Added {count(len(games), 'game')}.", *notes]))

    def _keep_house(self, teacher: Teacher, room: Room, action: str, detail: str) -> None:
        match action, detail:
            case "open", _:
                teacher.note({"open": detail == "yes"})
            case "save", "key":
                text = f"The teacher's key to class {room.code}. Keep it from pupils.\n{teacher.key}\n"
                self._save(f"class-{room.code}-key.txt", text)
            case "save", "games" | "votes":
                written = export.games_csv if detail == "games" else export.votes_csv
                self._save(f"class-{room.code}-{detail}.csv", written(room))
            case "delete", _:
                teacher.delete()
                self.keys[room.code], self.notice = "", f"Class {room.code} is deleted."
                self.enter("")

    def _save(self, name: str, text: str) -> None:
        self.download = {"name": name, "text": text, "after": next(reversed(self.done))}

    def _keep(self, teacher: Teacher) -> None:
        code = teacher.look().code
        self.keys[code] = teacher.key
        self.enter(code)

    def _look(self, code: str) -> Room:
        self.seen[code] = Teacher(self.store, self.keys.get(code, "")).look(self.seen.get(code))
        return self.seen[code]

    def _lobby(self) -> str:
        rooms = []
        for code in filter(self.keys.get, self.keys):
            with suppress(NoRoom):
                rooms.append(self._look(code))
        return lobby.lobby(self.lesson, rooms, self.messages())

    def _stage(self) -> str:
        room = self._look(self.code)
        view = stage.View(self.side, self.page, tuple(self.urls), self.messages())
        if self.drawn[0] != (moment := (room.code, room.version, view)):
            self.drawn = moment, stage.stage(room, view)
        return self.drawn[1]


def _file(fields: Fields) -> bytes:
    return b64decode(fields["file"])


def _typed(fields: Fields, players: int) -> list[Played]:
    """Without counts of draws, "AABD" is four games at once."""
    losers = re.sub(r"[\s,;]", "", fields.get("loser", ""))
    counted = any(text.strip() for name, text in fields.items() if name not in ("table", "loser"))
    several = (
        not counted and re.fullmatch("[a-zA-Z]{2,}", losers) and not losers.lower().startswith(("pl", "se"))
    )
    return [read_game(fields | {"loser": one}, players) for one in (losers if several else [fields["loser"]])]


def _percent(label: str, cell: str) -> float | None:
    text = tidy(cell).rstrip("% ").replace(",", ".")
    if text and not (re.fullmatch(r"[0-9]*\.?[0-9]+", text) and float(text) <= 100):
        raise BadCell(label, f"{quoted(cell)} is not a percentage from 0 to 100.")
    return float(text) / 100 if text else None


def _from_same_device(room: Room, id_: int) -> set[int]:
    device = next((row.device for row in room.rows if row.id == id_), "")
    return {
        row.id for row in room.rows if device and row.device == device and row.id != id_ and not row.struck
    }
