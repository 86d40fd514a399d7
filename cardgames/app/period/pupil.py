"""A pupil's screen: join, vote, send a table's counts, or play against bots."""

from dataclasses import dataclass
from html import escape
from typing import Any

from cardgames.app.period.grid import has_counts, how_to_play
from cardgames.app.period.quick import QuickGame
from cardgames.app.period.screen import Fields, Screen, box, button, number_box, p, select
from cardgames.app.period.tools import ALONE
from cardgames.classroom.games import BadCell, read_game, stages
from cardgames.classroom.joining import CLOSED, Desk, Pupil
from cardgames.classroom.rooms import AGAINST_BOTS, CODE_LENGTH, FROM_DEVICE, NoRoom, Room
from cardgames.classroom.store import Unusable
from cardgames.display.cards import tag
from cardgames.engine.words import LETTERS, count

MOST_TABLES = 40
NO_FILE = "The app cannot use its file of classes just now. Stay on this page, and tell your teacher."
TABS = {"vote": "Vote", "cards": "Real cards", "bots": "Play bots"}


@dataclass
class PupilScreen(Screen):
    tab: str = ""
    lesson: int = 0  # A new question brings the vote back.
    quick: QuickGame | None = None

    @property
    def pupil(self) -> Pupil:
        return Pupil(self.store, self.limits, self.code, self.token, self.address)

    def follow(self, link: Fields) -> None:
        self.enter(link.get("room", ""))

    def explain(self, mistake: ValueError) -> str:
        return NO_FILE if isinstance(mistake, Unusable) else str(mistake)

    def enter(self, code: str) -> None:
        self.code, self.lesson, self.quick = "", 0, None
        if code := "".join(filter(str.isalnum, code[:40])).upper():
            Pupil(self.store, self.limits, code, self.token, self.address).join()
        self.code = code

    def act(self, action: str, detail: str, fields: Fields, ticket: str) -> None:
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
                game = read_game(fields, desk.room.players)
                self.pupil.send(game, ticket, FROM_DEVICE)
                self.notice = f"Saved: {LETTERS[game.loser]} lost at table {game.table}."
                if desk.room.topic and not desk.room.topic.can_use(game):
                    self.notice += " Without counts it is in no bar. If you have them, tell your teacher."
            case "play" if self.quick:
                self.quick.click(detail, fields)
                if self.quick.state.over:
                    self.pupil.send(self.quick.played(), f"quick {self.quick.number}", AGAINST_BOTS)
                    self.quick = None if detail == "again" else self.quick
        return None

    def draw(self) -> dict[str, Any]:
        try:
            desk = self.pupil.look() if self.code else None
        except NoRoom as mistake:
            self.problem, self.code, desk = str(mistake), "", None
        if not desk:
            return {"html": tag("div", self._door(), class_="phone")}
        room = desk.room
        if room.lesson != self.lesson:
            self.lesson, self.tab = room.lesson, "cards" if room.topic and room.note("revealed") else "vote"
        head = tag(
            "p",
            f"<span>Class <b>{room.code}</b></span><span>{count(desk.sent, 'game')} sent</span>",
            class_="top",
        )
        if not room.open:
            self.problem = ""  # The heading says it, and only for as long as it is true.
            body = _counts(room, "") if self.tab == "cards" else tag("h1", CLOSED)
            return {"html": tag("div", head + body, class_="phone")}
        tabs = (
            button(name, f"tab:{tab}", aria_current=tab == self.tab and "page") for tab, name in TABS.items()
        )
        head += tag("nav", "".join(tabs), aria_label="What to do") if room.topic else ""
        if self.tab != "bots":
            body = _counts(room, self.messages()) if self.tab == "cards" else _vote(desk) + self.messages()
            return {"html": tag("div", head + body, class_="phone")}
        self.quick = self.quick or QuickGame.dealt(room.players, self.pupil.device, desk.quick_games)
        html = tag("div", head + self.messages(), class_="phone")
        return {"html": html, "table": self.quick.table(saved=desk.quick_games > self.quick.number)}

    def _door(self) -> str:
        looks = {"autocapitalize": "characters", "spellcheck": "false", "maxlength": CODE_LENGTH + 3}
        code = tag("label", "The code on the screen" + box("code", class_="code", required=True, **looks))
        return (
            tag("h1", "Join your class")
            + tag("form", code + button("Join", kind="main"), data_action="join", id="join")
            + self.messages()
            + p("You need no account and no name.")
            + p(
                "If others cannot reach this page, tell your teacher: "
                f"school networks often keep devices apart. {ALONE}",
                "hint",
            )
            + p(tag("a", "Just play a game", href="./"), "hint")
        )


def _vote(desk: Desk) -> str:
    room, revealed = desk.room, bool(desk.room.note("revealed"))
    choices = "".join(
        button(
            escape(choice),
            f"vote:{room.lesson}:{at}",
            aria_pressed=str(at == desk.vote).lower(),
            disabled=revealed,
        )
        for at, choice in enumerate(room.asked.choices)
    )
    said = "Tap your answer. Nobody sees who chose what."
    if revealed:
        said = "The vote is over. Look at the screen!" + " Then play, with real cards or bots." * bool(
            room.topic
        )
    elif desk.vote is not None:
        said = "Your vote is in. You can change it until your teacher reveals the votes."
    question = tag("h1", escape(room.asked.question))
    return question + tag("div", choices, class_="ballot") + tag("p", said, role="status", id="voted")


def _counts(room: Room, messages: str) -> str:
    """It stays in a closed room, so that a table can read its counts out."""
    tables = {"": "Choose"} | {number: str(number) for number in range(1, MOST_TABLES + 1)}
    form = tag(
        "label",
        "Our table’s number " + select("table", tables, "", required=True, data_keep=True),
        class_="spread",
    )
    if has_counts(room):
        rows = tag("tr", tag("td") + tag("th", "All draws") + tag("th", "Maid draws"))
        for left in stages(room.players):
            draws = number_box(f"draws {left}", aria_label=f"All draws with {left} players left")
            maids = number_box(f"maid {left}", aria_label=f"Maid draws with {left} players left")
            rows += tag("tr", tag("th", f"{left} players left") + tag("td", draws) + tag("td", maids))
        form += tag("table", rows, class_="counts")
    seats = "".join(
        tag("label", box("loser", letter, type="radio", required=True) + letter, class_="choice")
        for letter in LETTERS[: room.players]
    )
    form += tag("fieldset", tag("legend", "Who lost?") + seats)
    form += button("Send this game", kind="main", disabled=not room.open)
    return (
        tag("h1", "One of you sends each game" if room.open else CLOSED)
        + tag("form", form, data_action="send", id=f"send-{room.lesson}", data_ticketed=True)
        + messages
        + p(how_to_play(room), "hint")
    )
