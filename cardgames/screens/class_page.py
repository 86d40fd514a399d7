"""The Class page: what the teacher's buttons do. The key stays in a cookie, and is never drawn."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from cardgames.classroom import export
from cardgames.classroom.games import BadCell, Played, read_count, tidy
from cardgames.classroom.layers import Step
from cardgames.classroom.rooms import FROM_FILE, NoRoom, Room
from cardgames.classroom.tallies import Reading, read_tally
from cardgames.classroom.teaching import Teacher
from cardgames.course.class_games import CLASS_GAME
from cardgames.display.html import joined, tag
from cardgames.display.screen import Download, Drawing, Fields, Message, button
from cardgames.engine import checks
from cardgames.engine.words import count, quoted
from cardgames.notebook.contents import LESSONS, entry
from cardgames.screens.period import lobby, stage, tools
from cardgames.screens.period.screen import STYLES, RoomScreen

MOST_HANDS = 999
MOST_KEYS = 200  # No browser keeps more cookies than this.


@dataclass
class ClassPage(RoomScreen):
    scripts = (*RoomScreen.scripts, "screens/assets/class.js")

    keys: dict[str, str] = field(default_factory=dict)  # by code; "" once the room is gone
    lesson: int = 0  # that a link asked for, and so offered for a new class
    side: str = ""  # a tool that is open in place of the step's own panel
    page: int = 0  # of the grid
    tally: Reading | None = None  # waits while the teacher is asked about its repeats
    seen: dict[str, Room] = field(default_factory=dict)
    drawn: tuple[object, str] = (None, "")

    def meet(self, sender: dict[str, Any]) -> None:
        super().meet(sender)
        for code, key in list(sender.get("keys", {}).items())[:MOST_KEYS]:
            self.keys.setdefault(code[:40], str(key)[:40])

    def arrive(self, link: Fields) -> None:
        """A Vote link goes back to today's class if that is still voting on the lesson, or starts one."""
        if "room" in link or "lesson" not in link:
            self.enter(link.get("room", ""))
        if self.code or "lesson" not in link:  # The browser's Back leads to the link again.
            return
        if link["lesson"] not in [str(one.number) for one in LESSONS]:
            raise ValueError(f"This link names no lesson. They run from 1 to {len(LESSONS)}.")
        self.lesson = int(link["lesson"])
        for room in reversed(self._rooms()):
            if (room.day, room.lesson) == (str(date.today()), self.lesson) and not room.note("revealed"):
                self.enter(room.code)
                return
        self._start(self.lesson, lobby.USUAL_SIZE)

    def enter(self, code: str) -> None:
        self.code, self.side, self.page = "", "", 0
        if code and not self.keys.get(code):
            raise ValueError(
                "This browser has no teacher's key for that class. "
                "Pupils go to Join. If you are the teacher, open your key file below."
            )
        self.code = code

    def show(self) -> Drawing:
        try:
            html = self._stage() if self.code else ""
        except NoRoom as mistake:
            self.problem, self.code, html = str(mistake), "", ""
        html = html or lobby.lobby(self.lesson, self._rooms(), self.alert())
        data = {"room": self.code, "keys": self.keys}
        return Drawing(tag("div", html, class_="period"), STYLES, data=data, poll=0.75)

    def take(self, message: Message) -> None:
        action, detail, fields = message.action, message.detail, message.fields
        match action:
            case "start":
                self._start(int(fields["lesson"]), _table_size(fields))
            case "unlock":
                key = re.search(
                    r"\b[0-9a-f]{32}\b", message.file.replace(b"\0", b"").decode("latin-1").lower()
                )
                if not key:
                    raise ValueError("This file holds no teacher's key. Look for one named class-…-key.txt.")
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
                self._tally(teacher, room, message)
                self._reverse(teacher, room, action, detail)
                self._keep_house(teacher, room, action, detail)

    def _lead(self, teacher: Teacher, room: Room, action: str, detail: str, fields: Fields) -> None:
        lesson = room.lesson
        match action:
            case "step" | "reveal":
                step = Step(int(detail)) if action == "step" else room.note("step")
                was = bool(room.note("revealed"))
                revealed = detail == "yes" if action == "reveal" else was or bool(step)
                what = "" if revealed == was else "revealing the votes" if revealed else "reopening the vote"
                teacher.note({f"step {lesson}": step, f"revealed {lesson}": revealed}, what)
                self.side = "" if action == "step" else self.side
            case "lesson":
                teacher.note({"lesson": entry(int(fields["lesson"])).number}, "changing the question")
                self.side = ""
            case "resize":
                teacher.resize(_table_size(fields))
            case "hands":
                hands = _typed_over(room.asked.choices, room.hands(lesson), fields, _hands)
                teacher.note({f"hands {lesson}": hands}, "counting hands")
            case "guess" if room.activity:
                labels = room.activity.labels
                guess = _typed_over(labels, room.note("guess") or [None] * len(labels), fields, _percent)
                teacher.note({f"guess {lesson}": guess}, "changing the prediction")
            case "table":
                teacher.note({"table": fields["shown"]}, "choosing a table")
            case "again":
                teacher.note({f"seed {lesson}": (room.note("seed") or 0) + 1}, "the computer’s new games")

    def _tally(self, teacher: Teacher, room: Room, message: Message) -> None:
        action, detail, fields, ticket = message.action, message.detail, message.fields, message.id
        match action:
            case "add":
                teacher.add(games := CLASS_GAME.read_games(fields, room.players), ticket)
                self.page, self.notice = 0, _added(room, games)
            case "edit":
                number = next((at for at, row in enumerate(room.rows, 1) if str(row.id) == detail), 0)
                try:
                    teacher.edit(int(detail), CLASS_GAME.read_game(fields, room.players))
                except BadCell as mistake:
                    mistake.args = mistake.at(f"Not saved. Row {number}").args
                    raise
            case "import":
                self._import(teacher, room, message.file if "file" in fields else fields["pasted"], ticket)
            case "repeats" if self.tally and self.side == "repeats":
                games, notes = self.tally
                chosen = {"all": games, "new": room.not_yet_in(games)}.get(detail, [])
                self._add_tally(teacher, room, chosen, notes if chosen else [], ticket)
            case "strike" | "restore":
                teacher.strike([int(detail)], action == "strike")
                if action == "strike" and (others := _from_same_device(room, int(detail))):
                    offer = button(
                        f"Strike its other {count(len(others), 'game')}", f"strike-device:{detail}"
                    )
                    self.notice = joined("Struck. That device sent more. ", offer)
            case "strike-device":
                teacher.strike(_from_same_device(room, int(detail)))

    def _reverse(self, teacher: Teacher, room: Room, action: str, detail: str) -> None:
        match action, detail:
            case "undo" | "redo", "typing":  # which the browser has seen to
                self.notice = f"{'Undid' if action == 'undo' else 'Redid'} your typing."
            case "undo", _ if self.side == "repeats":
                self.side, self.notice = "games", _added(room, [])
            case "undo", _ if room.last_change and str(room.last_change[0]) == detail:
                teacher.undo(int(detail))
                self.notice = f"Undid {room.last_change[1]}."
            case "redo", _ if room.last_undone and str(room.last_undone[0]) == detail:
                teacher.redo(int(detail))
                self.notice = f"Redid {room.last_undone[1]}."

    def _import(self, teacher: Teacher, room: Room, data: bytes | str, ticket: str) -> None:
        try:
            tally = read_tally(data, CLASS_GAME, room.players)
        except ValueError as mistake:
            raise ValueError(f"Nothing was added. {mistake}") from None
        if room.not_yet_in(tally.games) == tally.games:
            self._add_tally(teacher, room, tally.games, tally.notes, ticket)
        else:
            self.side, self.tally = "repeats", tally

    def _add_tally(
        self, teacher: Teacher, room: Room, games: list[Played], notes: list[str], ticket: str
    ) -> None:
        teacher.add(games, ticket, FROM_FILE)
        self.side, self.page, self.tally = "games", 0, None
        self.notice = " ".join([_added(room, games), *notes])

    def _keep_house(self, teacher: Teacher, room: Room, action: str, detail: str) -> None:
        match action, detail:
            case "open", _:
                teacher.note(
                    {"open": detail == "yes"}, f"{'opening' if detail == 'yes' else 'closing'} the room"
                )
            case "save", "key":
                text = (
                    f"The teacher's key to class {room.code}. Keep it from pupils.\n{teacher.key}\n"
                    'To get the class back, press "Open its key file" on the Class page.\n'
                )
                self.download = Download(f"class-{room.code}-key.txt", text)
            case "save", "games" | "votes":
                text = export.games_csv(room, CLASS_GAME) if detail == "games" else export.votes_csv(room)
                self.download = Download(f"class-{room.code}-{detail}.csv", text)
            case "delete", _:
                teacher.delete()
                self.keys[room.code], self.notice = "", f"Class {room.code} is deleted."
                self.enter("")

    def _start(self, lesson: int, players: int) -> None:
        with self.store.transaction():
            self.limits.count("new rooms", self.token, self.ip_address)
            self._keep(Teacher.of_new_room(self.store, lesson, players))
        advice = "A browser can forget a class over a holiday. Its key brings it back. "
        self.notice = joined(advice, tools.SAVE_KEY)

    def _keep(self, teacher: Teacher) -> None:
        code = teacher.look().code
        self.keys[code] = teacher.key
        self.enter(code)

    def _look(self, code: str) -> Room:
        self.seen[code] = Teacher(self.store, self.keys.get(code, "")).look(self.seen.get(code))
        return self.seen[code]

    def _rooms(self) -> list[Room]:
        rooms = []
        for code in filter(self.keys.get, self.keys):
            with suppress(NoRoom):
                rooms.append(self._look(code))
        return rooms

    def _stage(self) -> str:
        room = self._look(self.code)
        asked = self.tally.games if self.tally and self.side == "repeats" else []
        tally = (len(asked), len(room.not_yet_in(asked))) if asked else (0, 0)
        view = stage.View(self.side, self.page, tuple(self.app_urls), self.alert(), tally)
        if self.drawn[0] != (moment := (room.code, room.version, view)):
            self.drawn = moment, stage.stage(room, view)
        return self.drawn[1]


def _table_size(fields: Fields) -> int:
    sizes = CLASS_GAME.table_sizes
    return checks.whole("The number of players", int(fields["players"]), min(sizes), max(sizes))


def _added(room: Room, games: Sequence[Played]) -> str:
    if not games:
        return "Nothing was added."
    uncounted = sum(not activity.can_use(game) for game in games) if (activity := room.activity) else 0
    warning = f" Without counts, and so in no bar: {uncounted:,}." if uncounted else ""
    return f"Added {count(len(games), 'game')}.{warning}"


def _typed_over(
    names: Sequence[str], values: Sequence[Any], fields: Fields, read: Callable[[str, str], Any]
) -> list[Any]:
    """Each box is sent by itself, so a typo in one holds up no other."""
    return [
        read(name, fields[name]) if name in fields else old for name, old in zip(names, values, strict=True)
    ]


def _hands(choice: str, cell: str) -> int:
    try:
        return read_count(choice, cell, MOST_HANDS) or 0
    except BadCell as mistake:
        raise BadCell(choice, f"Hands for “{choice}”: {mistake.why}") from None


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
