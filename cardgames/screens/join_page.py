"""The Join page, for a pupil's device: join, vote, send a table's counts, or play against bots."""

from dataclasses import dataclass

from cardgames.classroom.games import BadCell, stages
from cardgames.classroom.joining import CLOSED, Desk, Pupil
from cardgames.classroom.rooms import AGAINST_BOTS, CODE_LENGTH, FROM_DEVICE, NoRoom, Room
from cardgames.course.class_games import CLASS_GAME
from cardgames.course.class_games.quick import QuickGame
from cardgames.display import table
from cardgames.display.html import Content, Html, joined, tag
from cardgames.display.screen import TABLE_SCRIPT, Drawing, Fields, Message, box, button, select
from cardgames.engine.words import LETTERS, count
from cardgames.screens.period.forms import hint, number_box, p
from cardgames.screens.period.grid import how_to_play
from cardgames.screens.period.screen import STYLES, RoomScreen
from cardgames.screens.period.tools import ALONE

MOST_TABLES = 40
TABS = {"vote": "Vote", "cards": "Real cards", "bots": "Play bots"}


@dataclass
class JoinPage(RoomScreen):
    scripts = (TABLE_SCRIPT, *RoomScreen.scripts)
    stands_alone = True  # The other pages give the answer away.
    no_file = "The app cannot use its file of classes just now. Stay on this page, and tell your teacher."

    tab: str = ""
    lesson: int = 0  # A new question brings the vote back.
    quick: QuickGame | None = None

    @property
    def pupil(self) -> Pupil:
        return Pupil(self.store, self.limits, self.code, self.token, self.ip_address)

    def arrive(self, link: Fields) -> None:
        self.enter(link.get("room", ""))

    def enter(self, code: str) -> None:
        self.code, self.lesson, self.quick = "", 0, None
        if code := "".join(filter(str.isalnum, code[:40])).upper():
            Pupil(self.store, self.limits, code, self.token, self.ip_address).join()
        self.code = code

    def take(self, message: Message) -> None:
        action, detail, fields = message.action, message.detail, message.fields
        if action == "join":
            return self.enter(fields.get("code", ""))
        self.pupil.join()
        desk = self.pupil.look()
        match action:
            case "tab" if detail in TABS:
                self.tab = detail
            case "vote":
                self.pupil.vote(*map(int, detail.split(":", 1)))
            case "send":
                # A number, where a name could be a pupil's own, or rude on the projector.
                if fields.get("table", "") not in map(str, range(1, MOST_TABLES + 1)):
                    raise BadCell("table", "Choose your table’s number.")
                game = CLASS_GAME.read_game(fields, desk.room.players)
                self.pupil.send(game, message.id, FROM_DEVICE)
                self.notice = f"Saved: {LETTERS[game.loser]} lost at table {game.table}."
                if desk.room.activity and not desk.room.activity.can_use(game):
                    self.notice += " Without counts it is in no bar. If you have them, tell your teacher."
            case "move" | "finish" | "again" if self.quick:
                self.quick.click(action, detail)
                if self.quick.state.over:
                    self.pupil.send(self.quick.played(), f"quick {self.quick.number}", AGAINST_BOTS)
                    self.quick = None if action == "again" else self.quick
        return None

    def show(self) -> Drawing:
        try:
            desk = self.pupil.look() if self.code else None
        except NoRoom as mistake:
            self.problem, self.code, desk = str(mistake), "", None
        if not desk:
            return self._phone(self._door())
        room = desk.room
        if room.lesson != self.lesson:
            self.lesson, self.tab = (
                room.lesson,
                "cards" if room.activity and room.note("revealed") else "vote",
            )
        sent = tag("span", f"{count(desk.sent, 'game')} sent")
        head = [tag("p", tag("span", "Class ", tag("b", room.code)), sent, class_="top")]
        if not room.open:
            self.problem = ""  # The heading says it, and only for as long as it is true.
            return self._phone(head, _counts(room, None) if self.tab == "cards" else tag("h1", CLOSED))
        if room.activity:
            tabs = (button(TABS[tab], f"tab:{tab}", aria_current=tab == self.tab and "page") for tab in TABS)
            head.append(tag("nav", tabs, aria_label="What to do"))
        if self.tab == "cards":
            return self._phone(head, _counts(room, self.alert()))
        if self.tab != "bots":
            return self._phone(head, _vote(desk), self.alert())
        self.quick = self.quick or QuickGame.dealt(room.players, self.pupil.device, desk.quick_games)
        felt, say = self.quick.draw(saved=desk.quick_games > self.quick.number)
        return self._phone(head, self.alert(), below=self.stage(tag("div", felt, class_="quick")), say=say)

    def _phone(self, *inside: Content, below: Content = None, say: str = "") -> Drawing:
        """What stands `below` is out of the reach of this page's styles for buttons and boxes."""
        html = joined(tag("div", tag("div", inside, class_="phone"), class_="period"), below)
        return Drawing(html, table.CSS + STYLES, say, {"room": self.code}, poll=2)

    def _door(self) -> Html:
        looks = {"autocapitalize": "characters", "spellcheck": "false", "maxlength": CODE_LENGTH + 3}
        code = tag("label", "The code on the screen", box("code", class_="code", required=True, **looks))
        return joined(
            tag("h1", "Join your class"),
            tag("form", code, button("Join", kind="main"), data_action="join", id="join"),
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
    said = "Tap your answer. Nobody sees who chose what."
    if revealed:
        said = "The vote is over. Look at the screen!"
        said += " Then play, with real cards or bots." if room.activity else ""
    elif desk.vote is not None:
        said = "Your vote is in. You can change it until your teacher reveals the votes."
    ballot = tag("div", choices, class_="ballot")
    return joined(tag("h1", room.asked.question), ballot, tag("p", said, role="status", id="voted"))


def _counts(room: Room, messages: Html | None) -> Html:
    """It stays in a closed room, so that a table can read its counts out."""
    tables = {"": "Choose"} | {number: str(number) for number in range(1, MOST_TABLES + 1)}
    chooser = select("table", tables, "", required=True, data_keep=True)
    seats = (
        tag("label", box("loser", letter, type="radio", required=True), letter, class_="choice")
        for letter in LETTERS[: room.players]
    )
    form = (
        tag("label", "Our table’s number ", chooser, class_="spread"),
        _stages(room.players) if room.needs_counts else None,
        tag("fieldset", tag("legend", "Who lost?"), seats),
        button("Send this game", kind="main", disabled=not room.open),
    )
    return joined(
        tag("h1", "One of you sends each game" if room.open else CLOSED),
        tag("form", form, data_action="send", id=f"send-{room.lesson}", data_ticketed=True),
        messages,
        hint(how_to_play(room)),
    )


def _stages(players: int) -> Html:
    labels = CLASS_GAME.tries.label, CLASS_GAME.hits.label
    rows = [tag("tr", tag("td"), (tag("th", label) for label in labels))]
    for left in stages(players):
        boxes = (
            tag("td", number_box(column, aria_label=f"{label} with {left} players left"))
            for column, label in zip(CLASS_GAME.stage_columns(left), labels, strict=True)
        )
        rows.append(tag("tr", tag("th", f"{left} players left"), boxes))
    return tag("table", rows, class_="counts")
