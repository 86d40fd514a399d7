"""A tally as it was read, row by row, before any of it is added."""

from collections import Counter
from dataclasses import dataclass, field
from math import ceil

from cardgames.classroom.lines import Line, Status
from cardgames.classroom.reading import Reading
from cardgames.classroom.rooms import Room, Sent
from cardgames.display.forms import bare_button, button, hint, p, row, select
from cardgames.display.html import Content, Html, joined, tag
from cardgames.display.screen import Message
from cardgames.engine.words import count, listing

ROWS_A_PAGE = 100
MOST_NAMED = 6  # rows or columns, in one sentence
KINDS_SHOWN = 12  # of a row's results


@dataclass
class Preview:
    readings: list[Reading]
    question: tuple[int, int]  # the lesson and the size of the tables for which it was read
    way: int = 0  # the place of the reading on show
    page: int = 0
    ticked: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.ticked = self.reading.ticked

    @property
    def reading(self) -> Reading:
        return self.readings[self.way]

    @property
    def results(self) -> list[Sent]:
        return self.reading.results(self.ticked)

    @property
    def state(self) -> object:
        return self.way, self.page, frozenset(self.ticked)

    def is_for(self, room: Room) -> bool:
        return self.question == (room.lesson, room.players)

    def take(self, message: Message) -> None:
        match message.action:
            case "tick" | "untick":
                everything = {line.number for line in self.reading.readable}
                lines = everything & {int(message.detail)} if message.detail else everything
                self.ticked = self.ticked | lines if message.action == "tick" else self.ticked - lines
            case "way":
                self.way = int(message.fields["way"]) % len(self.readings)
                self.page, self.ticked = 0, self.reading.ticked
            case "turn":
                self.page = int(message.detail)

    def draw(self, room: Room, messages: Html) -> Html:
        head = row(tag("h1", "Is this what you meant?"), self._ways(), kind="spread")
        lines = tag("div", self._table(room.hides_results), self._pages(), class_="scroll")
        return tag("div", head, self._advice(), lines, messages, self._foot(room), class_="preview")

    def _ways(self) -> Html | None:
        if len(self.readings) < 2:
            return None
        sheets = Counter(reading.sheet for reading in self.readings)
        names = {}
        for at, reading in enumerate(self.readings):
            sheet = reading.sheet if len(sheets) > 1 else ""
            way = reading.way if sheets[reading.sheet] > 1 else ""
            names[at] = ": ".join(filter(None, [sheet, way]))
        return tag("label", "Read ", select("way", names, self.way), data_changes="way", id="way")

    def _advice(self) -> Html:
        reading = self.reading
        unreadable = reading.having(Status.UNREADABLE)
        doubtful = [line for line in reading.having(Status.DOUBTFUL) if line.number not in self.ticked]
        warnings = []
        if unreadable:
            warnings.append(f"Cannot be read, and so left out: {reading.named(unreadable, MOST_NAMED)}.")
        if doubtful:
            warnings.append(f"In doubt, and left out unless ticked: {reading.named(doubtful, MOST_NAMED)}.")
        if warnings:
            return tag("p", " ".join(warnings), class_="attention")
        return p(f"Untick any {reading.line_noun} that should not count.")

    def _table(self, hidden: bool) -> Html:
        reading = self.reading
        everything = self.ticked >= {line.number for line in reading.readable}
        head = (
            tag("th", _tick(everything, "", f"Every {reading.line_noun}") if reading.readable else None),
            tag("th", reading.line_noun.title()),
            tag("th", "As written"),
            tag("th", "Read as"),
        )
        lines = reading.lines[self.page * ROWS_A_PAGE :][:ROWS_A_PAGE]
        table = reading.tables[0]
        if not table.top and (table.has_counts or not table.columns[-1].own):
            lines.insert(0, Line(0, table, [], Status.HEADINGS))  # those that were taken for granted
        body = tag("tbody", (self._line(line, hidden) for line in lines))
        return tag("table", tag("thead", tag("tr", head)), body)

    def _line(self, line: Line, hidden: bool) -> Html:
        ticked = line.number in self.ticked
        name = f"{self.reading.line_noun.title()} {line.number}"
        tick = _tick(ticked, str(line.number), name) if line.tries else None
        shown = ["Hidden until the reveal"] if hidden and line.tries else line.shown
        fault = f"“{line.at_fault}”: " if line.at_fault else ""
        looks = "written" if line.table.label_place is None else "written labeled"
        cells = (
            tag("td", tick),
            tag("th", str(line.number), scope="row") if line.number else tag("td"),
            tag("td", tag("div", (tag("span", cell[:60]) for cell in shown), class_=looks)),
            tag("td", self._read_as(line, hidden), line.why and tag("small", fault, line.why)),
        )
        unticked = Status.LEFT_OUT if line.status is Status.COUNTED else line.status
        status = Status.COUNTED if ticked else unticked
        return tag("tr", cells, id=f"line-{line.number}", data_status=status.name.lower())

    def _read_as(self, line: Line, hidden: bool) -> Content:
        activity = self.reading.activity
        results = line.results(activity)
        amount = tag("b", count(len(results), activity.noun)) if results else None
        if hidden:
            return amount
        kinds = Counter(map(activity.described, results))
        parts = [f"{times:,} × {kind}" if times > 1 else kind for kind, times in kinds.items()]
        parts[KINDS_SHOWN:] = ["…"] if parts[KINDS_SHOWN:] else []
        return tag("div", amount, (tag("span", part) for part in parts), class_="read") if results else None

    def _pages(self) -> Html | None:
        last = ceil(len(self.reading.lines) / ROWS_A_PAGE) - 1
        if not last:
            return None
        earlier = button("Earlier", f"turn:{self.page - 1}", disabled=self.page <= 0)
        return row(earlier, button("Later", f"turn:{self.page + 1}", disabled=self.page >= last))

    def _foot(self, room: Room) -> Html:
        noun, results = self.reading.activity.noun, self.results
        new = len(room.not_yet_in(results))
        notes = []
        if unread := self.reading.unread():
            unread[MOST_NAMED:] = ["more"] if unread[MOST_NAMED:] else []
            notes.append(hint(f"Not read: {listing(unread)}."))
        add = button(f"Add {count(len(results), noun)}", "accept:all", "cg-main", disabled=not results)
        if new < len(results):
            repeats = f"The class has {len(results) - new:,} of these already, or others that look the same."
            notes.append(tag("p", repeats, class_="attention"))
            only_new = button(f"Add only the {count(new, f'new {noun}')}", "accept:new") if new else None
            add = joined(only_new, button(f"Add all {len(results):,}", "accept:all"))
        return row(tag("div", notes), row(button("Back", "side:paste"), add), kind="spread")


def _tick(ticked: bool, which: str, label: str) -> Html:
    action = f"{'untick' if ticked else 'tick'}:{which}"
    checked = str(ticked).lower()
    return bare_button("", action, role="checkbox", aria_checked=checked, aria_label=label, class_="tick")
