"""The Class page: what the teacher's buttons do. The key stays in a cookie, and is never drawn."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, ClassVar

from cardgames.classroom import export
from cardgames.classroom.activity import GAMES, Activity
from cardgames.classroom.cells import BadCell, read_count, read_number, storable, tidy
from cardgames.classroom.hall import hall_of
from cardgames.classroom.layers import Step
from cardgames.classroom.own_question import OwnQuestion, picture
from cardgames.classroom.rooms import FROM_FILE, NoRoom, Room, Sent
from cardgames.classroom.seating import Seating
from cardgames.classroom.tallies import read_tally
from cardgames.classroom.teaching import Teacher
from cardgames.course.class_games import CLASS_GAME
from cardgames.display.forms import button
from cardgames.display.html import joined, tag
from cardgames.display.screen import Download, Drawing, Fields, Message, Query
from cardgames.engine import checks
from cardgames.engine.words import count, quoted
from cardgames.notebook.contents import LESSONS
from cardgames.notebook.decoding import decoded
from cardgames.screens.period import asking, lobby, shared_tables, stage, tools
from cardgames.screens.period.preview import Preview
from cardgames.screens.period.screen import STYLES, RoomScreen
from cardgames.screens.period.vote_link import VoteLink

MOST_HANDS = 999
MOST_KEYS = 200  # No browser keeps more cookies than this.


@dataclass
class ClassPage(RoomScreen):
    scripts = (*RoomScreen.scripts, "screens/assets/class.js", "screens/assets/set_up.js")
    no_key: ClassVar[str] = (
        "This browser has no teacher's key for that class. "
        "Pupils go to Join. If you are the teacher, open your key file below."
    )
    no_room: ClassVar[str] = ""  # to say in place of where the class may have gone

    keys: dict[str, str] = field(default_factory=dict)  # by code; "" once the room is gone
    lesson: int = 0  # that a link asked for, and so offered for a new class
    side: str = ""  # a tool that is open in place of the step's own panel
    page: int = 0  # of the grid
    preview: Preview | None = None  # of a tally that has not been added yet
    linked: VoteLink | None = None  # while the teacher chooses its class,
    offered: list[str] = field(default_factory=list)  # among these
    composing: str | None = None  # While the form for a question is open: the position beside it, or "".
    seen: dict[str, Room] = field(default_factory=dict)
    drawn: tuple[object, str] = (None, "")

    def meet(self, sender: dict[str, Any]) -> None:
        super().meet(sender)
        for code, key in list(sender.get("keys", {}).items())[:MOST_KEYS]:
            self.keys.setdefault(code[:40], str(key)[:40])

    def address(self) -> Query:
        if self.linked:
            return {name: [text] for name, text in self.linked.parts.items()}
        if self.composing is not None:
            return super().address() | {"position": [self.composing or "none"]}
        return super().address()

    def arrive(self, link: Fields) -> None:
        if "position" in link and "question" not in link:
            self.enter(link.get("room", self.code))
            self.composing = ""
            picture(position := "" if link["position"] == "none" else link["position"])
            self.composing = position
        elif "room" in link or not link.keys() & {"lesson", "question"}:
            self.enter(link.get("room", ""))
        elif "question" in link:
            self._open(VoteLink(self.lesson or LESSONS[0].number, OwnQuestion.read(link)))
        elif link["lesson"] not in [str(one.number) for one in LESSONS]:
            self.enter("")
            raise ValueError(f"This link names no lesson. They run from 1 to {len(LESSONS)}.")
        else:
            self.lesson = int(link["lesson"])
            self._open(VoteLink(self.lesson))

    def _open(self, link: VoteLink) -> None:
        """A link goes back to the class that is plainly meant. If others may be, the teacher chooses."""
        rooms = lobby.newest_first(self._rooms())
        if meant := link.plainly_meant(rooms, self.code):
            self.enter(meant.code)
        elif offered := [room.code for room in rooms if link.may_mean(room) or room.code == self.code]:
            self.enter("")
            self.linked, self.offered = link, offered
        else:
            self._start(link.lesson, own=link.own)

    def _resume(self, link: VoteLink, code: str) -> None:
        teacher = Teacher(self.store, self.keys.get(code, ""))
        if number := link.number_in(teacher.look()):
            teacher.note({"lesson": number}, "changing the question")
        elif link.own:
            teacher.ask(link.own)
        self.enter(code)

    def enter(self, code: str) -> None:
        self.code, self.side, self.page = "", "", 0
        self.composing, self.preview, self.linked = None, None, None
        if code and not self.keys.get(code):
            raise ValueError(self.no_key)
        self.code = code

    def show(self) -> Drawing:
        try:
            html = self._stage() if self.code else ""
        except NoRoom as mistake:
            self.problem, self.code, html = self.no_room or str(mistake), "", ""
        if self.linked:
            rooms = [room for room in lobby.newest_first(self._rooms()) if room.code in self.offered]
            html = lobby.going_back(self.linked.question, rooms, self.alert())
        if self.composing is not None:
            html = asking.form(self.composing, self._rooms(), self.code, self.alert())
        html = html or lobby.lobby(self.lesson, self._rooms(), self.alert(), self.has_server)
        data = {"room": self.code, "keys": self.keys}
        return Drawing(tag("div", html, class_="cg-form period"), STYLES, data=data, poll=0.75)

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
            case "resume" if self.linked and detail:
                self._resume(self.linked, detail)
            case "resume" if self.linked:
                self._start(self.linked.lesson, own=self.linked.own)
            case "ask" | "resume":  # a second click
                pass
            case "unlock":
                key = re.search(r"\b[0-9a-f]{32}\b", decoded(message.file).lower())
                if not key:
                    raise ValueError("This file holds no teacher's key. Look for one named class-…-key.txt.")
                self._keep(Teacher(self.store, key[0]))
            case "enter":
                self.enter(detail)
            case "side":
                self.side = "" if detail == self.side and not self.preview else detail
                self.preview = None
            case "tick" | "untick" | "way" | "turn" if self.preview:
                self.preview.take(message)
            case "page":
                self.page = int(detail)
            case _:
                teacher = Teacher(self.store, self.keys.get(self.code, ""))
                room = self._look(self.code)
                self._lead(teacher, room, action, detail, fields)
                if room.activity:
                    self._tally(teacher, room, room.activity, message)
                self._seat(teacher, Seating(hall_of(self.store), room), action, detail)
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
                teacher.add(results := activity.read_form(fields), ticket)
                self.page, self.notice = 0, _added(activity, results)
            case "edit":
                number = next((at for at, row in enumerate(room.rows, 1) if str(row.id) == detail), 0)
                if not number:
                    raise ValueError("Not saved: that row has changed or gone in the meantime.")
                try:
                    result, *more = activity.read(fields)
                    if more:
                        name = next(box.name for box in activity.send if box.several)
                        raise BadCell(name, f"a row holds one {activity.noun}. Add more at the top.")
                except BadCell as mistake:
                    mistake.args = mistake.at(f"Not saved. Row {number}").args
                    raise
                teacher.edit(int(detail), result)
            case "import":
                try:
                    readings = read_tally(message.file if "file" in fields else fields["pasted"], activity)
                except ValueError as mistake:
                    raise ValueError(f"Nothing was added. {mistake}") from None
                self.preview = Preview(readings, (room.lesson, room.players))
            case "accept" if self.preview and self.preview.is_for(room):
                results = room.not_yet_in(self.preview.results) if detail == "new" else self.preview.results
                teacher.add(results, ticket, FROM_FILE)
                self.side, self.page, self.preview = "games", 0, None
                self.notice = _added(activity, results)
            case "accept" if self.side != "games":  # Else it is a second click.
                self.side, self.preview = "paste", None
                raise ValueError("Nothing was added, because the page has changed. Read the tally again.")
            case "strike" | "restore":
                teacher.strike([int(detail)], action == "strike")
                if action == "strike" and (others := _from_same_device(room, int(detail))):
                    label = f"Strike its other {count(len(others), activity.noun)}"
                    self.notice = joined(
                        "Struck. That device or table sent more. ", button(label, f"strike-device:{detail}")
                    )
            case "strike-device":
                teacher.strike(_from_same_device(room, int(detail)))

    def _seat(self, teacher: Teacher, seating: Seating, action: str, detail: str) -> None:
        match action:
            case "seat" if detail == seating.codes().get(1, ""):  # Else it is a second click.
                seating.seat_everyone()
                teacher.note({"paused": False})
                self.side = "tables"
            case "pause":
                teacher.note({"paused": detail == "yes"})
            case "to-bots":
                seating.hand_to_bots(detail)

    def _reverse(self, teacher: Teacher, room: Room, action: str, detail: str) -> None:
        match action, detail:
            case "undo" | "redo", "typing":  # which the browser has seen to
                self.notice = f"{'Undid' if action == 'undo' else 'Redid'} your typing."
            case "undo", _ if room.last_change and str(room.last_change[0]) == detail:
                teacher.undo(int(detail))
                self.notice = f"Undid {room.last_change[1]}."
            case "redo", _ if room.last_undone and str(room.last_undone[0]) == detail:
                teacher.redo(int(detail))
                self.notice = f"Redid {room.last_undone[1]}."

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
        view = stage.View(self.side, self.page, tuple(self.app_urls), self.alert(), self.has_server)
        seating = Seating(hall_of(self.store), room)
        if codes := seating.codes():
            tables = shared_tables.panel(seating, codes) if stage.wants_tables(room, self.side) else None
            view = view._replace(are_seated=True, tables=tables)
        preview = self.preview if self.preview and self.preview.is_for(room) else None
        moment = room.code, room.version, view, preview and (preview.readings, preview.state)
        if self.drawn[0] != moment:
            self.drawn = moment, preview.draw(room, view.messages) if preview else stage.stage(room, view)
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
    """The box has a percent sign beside it, so 25 is the same as 25% and 1/4."""
    if not tidy(cell):
        return None
    number = read_number(label, cell)
    share = number.value if number.percent or number.share else number.value / 100
    if not 0 <= share <= 1:
        raise BadCell(label, f"{quoted(cell)} is not a percentage from 0 to 100.")
    return float(share)


def _mean(label: str, cell: str) -> float | None:
    return storable(read_number(label, cell).value) if tidy(cell) else None


def _from_same_device(room: Room, id_: int) -> set[int]:
    device = next((row.device for row in room.rows if row.id == id_), "")
    return {
        row.id for row in room.rows if device and row.device == device and row.id != id_ and not row.struck
    }
