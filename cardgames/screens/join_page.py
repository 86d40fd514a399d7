"""The Join page, for a pupil's device: join, vote, send a table's results, or play on the screen."""

from dataclasses import dataclass
from functools import partial
from itertools import groupby

from cardgames.classroom import hall
from cardgames.classroom.activity import GAMES, Activity
from cardgames.classroom.boxes import Box, Category
from cardgames.classroom.cells import BadCell
from cardgames.classroom.games import Played
from cardgames.classroom.joining import CLOSED, Desk, Pupil
from cardgames.classroom.own_question import picture
from cardgames.classroom.rooms import AGAINST_BOTS, CODE_LENGTH, NoRoom, Room, typed_code
from cardgames.classroom.seating import Seating
from cardgames.course.class_games.quick import QuickGame
from cardgames.display.forms import bare_button, box, button, hint, p, select
from cardgames.display.html import Content, Html, grid, joined, tag
from cardgames.display.screen import BOARD_SCRIPT, TABLE_SCRIPT, Drawing, Fields, Message, NotNow
from cardgames.engine.words import LETTERS, count
from cardgames.screens.period.grid import several, text_box
from cardgames.screens.period.screen import STYLES, RoomScreen
from cardgames.screens.period.tools import ALONE, code_box
from cardgames.table.shared_playing import SharedPlaying

MOST_TABLES = 40
TABS = {"vote": "Vote", "cards": "Real cards", "bots": "Play bots", "table": "My table"}


@dataclass
class JoinPage(RoomScreen):
    scripts = (TABLE_SCRIPT, BOARD_SCRIPT, *RoomScreen.scripts)
    stands_alone = True  # The other pages give the answer away.
    no_file = "The app cannot use its file of classes just now. Stay on this page, and tell your teacher."

    tab: str = ""
    lesson: int = 0  # A new question brings the vote back.
    quick: QuickGame | None = None
    table: str = ""  # the code of the shared table that has a seat for this device,
    playing: SharedPlaying | None = None  # and its game

    @property
    def pupil(self) -> Pupil:
        return Pupil(self.store, self.limits, self.code, self.token, self.ip_address)

    def arrive(self, link: Fields) -> None:
        self.enter(link.get("room", ""))

    def enter(self, code: str) -> None:
        self.code, self.lesson, self.quick = "", 0, None
        if code := typed_code(code):
            Pupil(self.store, self.limits, code, self.token, self.ip_address).join()
        self.code = code

    def take(self, message: Message) -> None:
        action, detail, fields = message.action, message.detail, message.fields
        if action == "join":
            return self._join(typed_code(fields.get("code", "")))
        self.pupil.join()
        desk = self.pupil.look()
        activity, seating = desk.room.activity, self._find_table(desk.room)
        match action:
            case "tab" if detail in TABS:
                self.tab = detail
            case "vote":
                self.pupil.vote(*map(int, detail.split(":", 1)))
            case "answer" if activity and desk.room.own():
                answer, *more = activity.read({activity.send[0].name: fields.get(activity.send[0].name, "")})
                if more:
                    raise BadCell(activity.send[0].name, "Give one number, without spaces.")
                self.pupil.answer(int(detail), answer)
                if not self.pupil.look().struck:
                    self.notice = f"Saved: {activity.described(answer)}."
            case "send":
                desk.room.check_on_show(lesson := int(detail or desk.room.lesson))
                if activity:
                    self._send(lesson, activity, message)
            case _ if self.playing:
                self.playing.take(message)
            case "sit":
                self.limits.count("entries", self.token, self.ip_address)
                seating.seat_latecomer(self.pupil.device)
            case "move" | "finish" | "again" if self.quick and desk.room.topic == GAMES:
                self.quick.click(action, detail)
                if self.quick.state.over:
                    played, ticket = self.quick.played(), f"quick {self.quick.number}"
                    self.pupil.send(desk.room.lesson, [played], ticket, AGAINST_BOTS)
                    self.quick = None if action == "again" else self.quick
        return None

    def _join(self, code: str) -> None:
        if len(code) == hall.CODE_LENGTH:  # It is a table among friends.
            self.leaving = f"/table?code={code}"
        else:
            self.enter(code)

    def _find_table(self, room: Room) -> Seating:
        """A device that has just been given a seat is taken to it."""
        seating, device = Seating(hall.hall_of(self.store), room), self.pupil.device
        seating.hall.hear(device)
        number, code = next(iter(seating.codes(device).items()), (0, ""))
        if not code:
            self.playing = None
        elif code != self.table:
            ask = partial(seating.hall.visit, code, room.code, device)
            self.playing = SharedPlaying.at(ask, label=f"Table {number}", in_class=True)
            self.tab, self.lesson = "table", room.lesson
        self.table = code
        return seating

    def _send(self, lesson: int, activity: Activity, message: Message) -> None:
        # A number, where a name could be a pupil's own, or rude on the projector.
        if (table := message.fields.get("table", "")) not in map(str, range(1, MOST_TABLES + 1)):
            raise BadCell("table", "Choose your table’s number.")
        results = activity.read_form(message.fields | ({activity.drawn.name: ""} if activity.drawn else {}))
        self.pupil.send(lesson, results, message.id)
        first, *more = results
        self.notice = f"Saved: {count(len(results), activity.noun)} from table {table}."
        if isinstance(first, Played) and not more:
            self.notice = f"Saved: {LETTERS[first.loser]} lost at table {table}."
        if not activity.can_use(first):
            self.notice += " Without counts it is in no bar. If you have them, tell your teacher."

    def show(self) -> Drawing:
        try:
            desk = self.pupil.look() if self.code else None
        except NoRoom as mistake:
            self.problem, self.code, desk = str(mistake), "", None
        if not desk:
            return self._phone(self._door())
        room, activity = desk.room, None if desk.room.own() else desk.room.activity
        seating, tabs = self._find_table(room), ["vote", "cards"] if activity else ["vote"]
        if self.playing or seating.codes():
            tabs.append("table")
        elif room.topic == GAMES:
            tabs.append("bots")
        if room.lesson != self.lesson or self.tab not in tabs:
            self.notice = self.notice if not self.lesson else ""
            playing_at = "table" if "table" in tabs else "cards"
            self.lesson, self.tab = room.lesson, playing_at if activity and room.note("revealed") else "vote"
        sent = tag("span", f"{count(desk.sent, activity.noun)} sent", data_sent=True) if activity else None
        head = [tag("p", tag("span", "Class ", tag("b", room.code)), sent, class_="top")]
        if not room.open:
            self.problem = ""  # The heading says it, and only for as long as it is true.
        elif activity:
            head.append(tag("nav", map(self._tab, tabs), aria_label="What to do"))
        if activity and self.tab == "cards":
            return self._phone(head, _form(room, activity, self.alert() if room.open else None))
        if not room.open:
            return self._phone(head, tag("h1", CLOSED))
        if self.tab == "vote":
            return self._phone(head, _vote(desk), self.alert())
        if self.tab == "table":
            return self._table(head)
        self.quick = self.quick or QuickGame.dealt(room.players, self.pupil.device, desk.quick_games)
        felt, say = self.quick.draw(saved=desk.quick_games > self.quick.number)
        return self._phone(head, self.alert(), below=self.stage(tag("div", felt, class_="quick")), say=say)

    def _table(self, head: list[Html]) -> Drawing:
        if not self.playing:
            sit = button("Take a seat", "sit", "cg-main", data_sit=True)
            return self._phone(head, tag("h1", "The others are at their tables"), sit, self.alert())
        try:
            self.playing.catch_up()
        except NoRoom:
            raise NotNow("Your teacher is seating the class anew…") from None
        return self.at_the_table(self.playing, tag("div", head[-1], class_="phone"))

    def _tab(self, tab: str) -> Html:
        return bare_button(TABS[tab], f"tab:{tab}", aria_current=tab == self.tab and "page")

    def _phone(self, *inside: Content, below: Content = None, say: str = "") -> Drawing:
        """What stands `below` is out of the reach of this page's styles for buttons and boxes."""
        html = joined(tag("div", tag("div", inside, class_="phone"), class_="cg-form period"), below)
        return Drawing(html, STYLES, say, {"room": self.code}, poll=2)

    def _door(self) -> Html:
        code = code_box("The code on the screen", CODE_LENGTH)
        return joined(
            tag("h1", "Join your class"),
            tag("form", code, button("Join", kind="cg-main"), data_action="join", id="join"),
            self.alert(),
            p("You need no account and no name."),
            hint(
                "If others cannot reach this page, tell your teacher: "
                f"school networks often keep devices apart. {ALONE}"
            ),
            hint(tag("a", "Just play a game", href="./")),
        )


def _vote(desk: Desk) -> Html:
    room, revealed = desk.room, bool(desk.room.note("revealed"))
    choices = (
        button(text, f"vote:{room.lesson}:{at}", aria_pressed=str(at == desk.vote).lower(), disabled=revealed)
        for at, text in enumerate(room.asked.choices)
    )
    ballot, own = tag("div", choices, class_="ballot"), room.own()
    said = "Tap your answer. Nobody sees who chose what."
    if not room.asked.choices and room.activity:
        typed = tag("label", "Your number ", text_box(room.activity.send[0]), class_="fill")
        send = button("Send", kind="cg-main", disabled=revealed)
        ballot = tag("form", typed, send, data_action=f"answer:{room.lesson}", id=f"answer-{room.lesson}")
        said = "Nobody sees who answered what."
    if revealed:
        said = "The vote is over. Look at the screen!"
        said += " Then play, with real cards or bots." if room.topic == GAMES else ""
    elif own and desk.struck:
        said = "Your teacher struck your number, so it does not count. Send another."
    elif desk.vote is not None or (own and desk.sent):
        what = "vote" if room.asked.choices else "answer"
        said = f"Your {what} is in. You can change it until your teacher reveals the votes."
    question = tag("h1", room.asked.question), picture(own.position) if own else None
    return joined(question, ballot, tag("p", said, role="status", id="voted"))


def _form(room: Room, activity: Activity, messages: Html | None) -> Html:
    """It stays in a closed room, so that a table can read its counts out."""
    tables = {"": "Choose"} | {
        str(number): f"{number}: {activity.assigned(number)}" if activity.drawn else str(number)
        for number in range(1, MOST_TABLES + 1)
    }
    chooser = select("table", tables, "", required=True, data_keep=True)
    what = activity.noun if activity.form == activity.send else "tally"
    last = activity.form[-1]
    form = (
        tag("label", "Our table’s number ", chooser, class_="spread"),
        _grouped([one for one in activity.form if one.group]),
        (_field(one) for one in activity.form if not one.group and one is not activity.drawn),
        hint(several(activity)) if last.several and not isinstance(last, Category) else None,
        button(f"Send this {what}", kind="cg-main", disabled=not room.open),
    )
    return joined(
        tag("h1", f"One of you sends each {what}" if room.open else CLOSED),
        tag("form", form, data_action=f"send:{room.lesson}", id=f"send-{room.lesson}", data_ticketed=True),
        messages,
        hint(activity.instructions),
    )


def _field(one: Box) -> Html:
    if not isinstance(one, Category):
        return tag("label", one.title, text_box(one), class_="fill" if one.several else "spread")
    choices = (
        tag("label", box(one.name, choice, type="radio", required=True), choice, class_="choice")
        for choice in one.choices
    )
    return tag("fieldset", tag("legend", one.title), choices)


def _grouped(boxes: list[Box]) -> Html | None:
    """A row for each group."""
    rows = (
        [group, *(text_box(one, aria_label=f"{one.title} with {group}") for one in inside)]
        for group, inside in groupby(boxes, lambda one: one.group)
    )
    return grid(["", *dict.fromkeys(one.title for one in boxes)], rows, class_="counts") if boxes else None
