"""The Class page: what the teacher's buttons do. The key stays in a cookie, and is never drawn."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Any, ClassVar

from cardgames.classroom import export
from cardgames.classroom.activity import GAMES, Activity
from cardgames.classroom.boxes import any_number
from cardgames.classroom.games import BadCell, read_count, tidy
from cardgames.classroom.layers import Step
from cardgames.classroom.own_question import OwnQuestion, picture
from cardgames.classroom.rooms import FROM_FILE, NoRoom, Room, Sent
from cardgames.classroom.teaching import Teacher
from cardgames.course.class_games import CLASS_GAME
from cardgames.display.html import joined, tag
from cardgames.display.screen import Download, Drawing, Fields, Message, Query, button
from cardgames.engine import checks
from cardgames.engine.words import count, quoted
from cardgames.notebook.contents import LESSONS
from cardgames.screens.period import asking, lobby, stage, tools
from cardgames.screens.period.screen import STYLES, RoomScreen

MOST_HANDS = 999
MOST_KEYS = 200  # No browser keeps more cookies than this.


@dataclass
class ClassPage(RoomScreen):
    scripts = (*RoomScreen.scripts, "screens/assets/class.js", "screens/assets/set_up.js")
    has_server: ClassVar[bool] = True  # Without one there are no pupils' devices, and no use for a key file.

    keys: dict[str, str] = field(default_factory=dict)  # by code; "" once the room is gone
    lesson: int = 0  # that a link asked for, and so offered for a new class
    side: str = ""  # a tool that is open in place of the step's own panel
    page: int = 0  # of the grid
    tally: tuple[int, list[Sent], list[str]] | None = None  # its lesson, results and notes, while it waits
    composing: str | None = None  # While the form for a question is open: the position beside it, or "".
    seen: dict[str, Room] = field(default_factory=dict)
    drawn: tuple[object, str] = (None, "")

    def meet(self, sender: dict[str, Any]) -> None:
        super().meet(sender)
        for code, key in list(sender.get("keys", {}).items())[:MOST_KEYS]:
            self.keys.setdefault(code[:40], str(key)[:40])

    def address(self) -> Query:
        return super().address() | (
            {} if self.composing is None else {"position": [self.composing or "none"]}
        )

    def arrive(self, link: Fields) -> None:
        if "position" in link and "question" not in link:
            self.enter(link.get("room", self.code))
            self.composing = ""
            picture(position := "" if link["position"] == "none" else link["position"])
            self.composing = position
        elif "room" in link or not link.keys() & {"lesson", "question"}:
            self.enter(link.get("room", ""))
        elif "question" in link:
            self._open(own=OwnQuestion.read(link))
        elif link["lesson"] not in [str(one.number) for one in LESSONS]:
            self.enter("")
            raise ValueError(f"This link names no lesson. They run from 1 to {len(LESSONS)}.")
        elif not self.code:  # The browser's Back leads to the link again.
            self.lesson = int(link["lesson"])
            self._open()

    def _open(self, own: OwnQuestion | None = None) -> None:
        """A link goes back to today's class if that is still voting on its question, or starts one."""
        for room in reversed(self._rooms()):
            on_it = room.own() == own if own else room.lesson == self.lesson
            voting = room.day == str(date.today()) and not room.note("revealed")
            if on_it and (voting or room.code == self.code):
                return self.enter(room.code)
        return self._start(self.lesson or LESSONS[0].number, own=own)

    def enter(self, code: str) -> None:
        self.code, self.side, self.page, self.composing = "", "", 0, None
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
        if self.composing is not None:
            html = asking.form(self.composing, self._rooms(), self.code, self.alert())
        html = html or lobby.lobby(self.lesson, self._rooms(), self.alert(), self.has_server)
        data = {"room": self.code, "keys": self.keys}
        return Drawing(tag("div", html, class_="period"), STYLES, data=data, poll=0.75)

    def take(self, message: Message) -> None:
        action, detail, fields = message.action, message.detail, message.fields
        match action:
            case "start":
                self._start(int(fields["lesson"]), fields)
            case "compose":
                self.composing = ""
            case "ask" if self.composing is not None:
                own = OwnQuestion.read(fields | {"position": self.composing})
                if code := fields.get("room"):
                    Teacher(self.store, self.keys.get(code, "")).ask(own)
                    self.enter(code)
                else:
                    self._start(LESSONS[0].number, fields, own)
            case "ask":  # a second click
                pass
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
                if room.activity:
                    self._tally(teacher, room, room.activity, message)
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
                teacher.note({"lesson": room.question(int(fields["lesson"])).number}, "changing the question")
                self.side = ""
            case "name":
                teacher.note({"name": _name(fields)}, "naming the class")
            case "resize":
                teacher.resize(_table_size(fields))
            case "hands":
                hands = _typed_over(room.asked.choices, room.hands(lesson), fields, _hands)
                teacher.note({f"hands {lesson}": hands}, "counting hands")
            case "guess" if room.activity:
                labels = room.activity.labels
                read = _percent if room.activity.in_percent else _mean
                guess = _typed_over(labels, room.note("guess") or [None] * len(labels), fields, read)
                teacher.note({f"guess {lesson}": guess}, "changing the prediction")
            case "table":
                teacher.note({"table": fields["shown"]}, "choosing a table")
            case "again":
                teacher.note({f"seed {lesson}": (room.note("seed") or 0) + 1}, "the computer’s new run")

    def _tally(self, teacher: Teacher, room: Room, activity: Activity, message: Message) -> None:
        action, detail, fields, ticket = message.action, message.detail, message.fields, message.id
        if action in ("add", "import") and detail:
            room.check_on_show(int(detail))
        match action:
            case "add":
                teacher.add(results := activity.read(fields), ticket)
                self.page, self.notice = 0, _added(activity, results)
            case "edit":
                number = next((at for at, row in enumerate(room.rows, 1) if str(row.id) == detail), 0)
                try:
                    result, *more = activity.read(fields)
                    if more:
                        name = next(box.name for box in activity.send if box.several)
                        raise BadCell(name, f"a row holds one {activity.noun}. Add more in the top row.")
                except BadCell as mistake:
                    mistake.args = mistake.at(f"Not saved. Row {number}").args
                    raise
                teacher.edit(int(detail), result)
            case "import":
                try:
                    results, notes = activity.read_file(
                        message.file if "file" in fields else fields["pasted"]
                    )
                except ValueError as mistake:
                    raise ValueError(f"Nothing was added. {mistake}") from None
                self.side, self.tally = "repeats", (room.lesson, results, notes)
                if room.not_yet_in(results) == results:
                    self._add_tally(teacher, room, activity, "all", ticket)
            case "repeats" if self.side == "repeats":
                self._add_tally(teacher, room, activity, detail, ticket)
            case "strike" | "restore":
                teacher.strike([int(detail)], action == "strike")
                if action == "strike" and (others := _from_same_device(room, int(detail))):
                    label = f"Strike its other {count(len(others), activity.noun)}"
                    self.notice = joined(
                        "Struck. That device sent more. ", button(label, f"strike-device:{detail}")
                    )
            case "strike-device":
                teacher.strike(_from_same_device(room, int(detail)))

    def _reverse(self, teacher: Teacher, room: Room, action: str, detail: str) -> None:
        match action, detail:
            case "undo" | "redo", "typing":  # which the browser has seen to
                self.notice = f"{'Undid' if action == 'undo' else 'Redid'} your typing."
            case "undo", _ if self.side == "repeats":
                self.side, self.notice = "games", "Nothing was added."
            case "undo", _ if room.last_change and str(room.last_change[0]) == detail:
                teacher.undo(int(detail))
                self.notice = f"Undid {room.last_change[1]}."
            case "redo", _ if room.last_undone and str(room.last_undone[0]) == detail:
                teacher.redo(int(detail))
                self.notice = f"Redid {room.last_undone[1]}."

    def _add_tally(self, teacher: Teacher, room: Room, activity: Activity, which: str, ticket: str) -> None:
        assert self.tally
        (lesson, results, notes), self.side, self.page, self.tally = self.tally, "games", 0, None
        room.check_on_show(lesson)
        chosen = {"all": results, "new": room.not_yet_in(results)}.get(which, [])
        teacher.add(chosen, ticket, FROM_FILE)
        self.notice = " ".join([_added(activity, chosen), *notes]) if chosen else "Nothing was added."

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
            case "save", "results" | "votes":
                text = export.results_csv(room) if detail == "results" else export.votes_csv(room)
                results = GAMES if room.topic == GAMES else f"results-{room.lesson}"
                what = results if detail == "results" else detail
                self.download = Download(f"class-{room.code}-{what}.csv", text)
            case "delete", _:
                teacher.delete()
                self.keys[room.code], self.notice = "", f"Class {room.code} is deleted."
                self.enter("")

    def _start(self, lesson: int, fields: Fields | None = None, own: OwnQuestion | None = None) -> None:
        fields = {"players": str(lobby.USUAL_SIZE)} | (fields or {})
        with self.store.transaction():
            self.limits.count("new rooms", self.token, self.ip_address)
            teacher = Teacher.of_new_room(self.store, lesson, _table_size(fields))
            teacher.note({"name": _name(fields)})
            if own:
                teacher.ask(own, can_undo=False)
            self._keep(teacher)
        if self.has_server:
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
        asked = self.tally[1] if self.tally and self.side == "repeats" else []
        tally = (len(asked), len(room.not_yet_in(asked))) if asked else (0, 0)
        view = stage.View(self.side, self.page, tuple(self.app_urls), self.alert(), tally, self.has_server)
        if self.drawn[0] != (moment := (room.code, room.version, view)):
            self.drawn = moment, stage.stage(room, view)
        return self.drawn[1]


def _table_size(fields: Fields) -> int:
    sizes = CLASS_GAME.table_sizes
    return checks.whole("The number of players", int(fields["players"]), min(sizes), max(sizes))


def _name(fields: Fields) -> str:
    return tidy(fields.get("name", ""))[: lobby.LONGEST_NAME]


def _added(activity: Activity, results: Sequence[Sent]) -> str:
    uncounted = sum(not activity.can_use(result) for result in results)
    warning = f" Without counts, and so in no bar: {uncounted:,}." if uncounted else ""
    return f"Added {count(len(results), activity.noun)}.{warning}"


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


def _mean(label: str, cell: str) -> float | None:
    return any_number(label, tidy(cell)) if tidy(cell) else None


def _from_same_device(room: Room, id_: int) -> set[int]:
    device = next((row.device for row in room.rows if row.id == id_), "")
    return {
        row.id for row in room.rows if device and row.device == device and row.id != id_ and not row.struck
    }
