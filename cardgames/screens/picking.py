"""The part of Teach where a teacher picks the questions of a quiz. The bank loads on first use."""

import re
from dataclasses import dataclass, field
from random import randrange
from textwrap import shorten
from typing import TYPE_CHECKING

from cardgames.display.forms import button, file_button, hint, row
from cardgames.display.html import Content, Html, tag
from cardgames.display.screen import Download, Fields, Query
from cardgames.engine.words import count, listing
from cardgames.notebook.contents import LESSONS

if TYPE_CHECKING:
    from cardgames.classroom.printables.exam import Printed

UNIT, OWN = "unit", "own"  # Every other source is a lesson's number.
ABOUT = "Tick a lesson, and then choose among its questions. You get versions A and B."
LINK = "This page’s address holds your choice and its numbers."
NOT_IN_THE_LINK = " It does not hold your own file’s questions: after a reload, add the file again."
ONLY_THE_TEACHER = "Only the teacher can add a file. Open the teacher’s link in this browser."


def _new_seed() -> int:
    return randrange(1, 10_000)


@dataclass
class Picking:
    """A question is named by its source and its name there, such as "13.e2"."""

    seed: int = field(default_factory=_new_seed)
    picked: set[str] = field(default_factory=set)
    sources: dict[str, dict[str, "Printed"]] = field(default_factory=dict)  # those that are open
    file: tuple[str, bytes] = ("", b"")
    waiting: bool = False  # A link has named questions, and they are not loaded yet.

    def follow(self, link: Fields) -> None:
        if not re.fullmatch("[0-9]{1,9}", seed := link.get("seed", "1")):
            raise ValueError("The link’s seed must be a whole number.")
        self.seed, self.picked = int(seed), set(link["questions"].split())
        self.sources, self.waiting = {}, True

    def address(self) -> Query:
        names = sorted(name for name in self.picked if _source_of(name) != OWN)
        return {"questions": [" ".join(names)], "seed": [str(self.seed)]} if names else {}

    def load(self, keys: bool) -> None:
        self.waiting = False
        for source in _titles(keys).keys() & set(map(_source_of, self.picked)):
            self._open(source)
        lost = self.picked - self._chosen().keys()
        self.picked -= lost
        if lost:
            why = "The unit’s tests need the teacher’s link, and the course may have changed."
            raise ValueError(f"This leaves out {count(len(lost), 'question')} of the link. {why}")

    def pick(self, ticks: Fields, keys: bool) -> None:
        """A lesson starts with its exercises. A box that was not sent stays as it is."""
        for source in _titles(keys):
            wanted = ticks.get(f"lesson-{source}", source in self.sources)
            if wanted and source not in self.sources:
                self._open(source)
                self.picked |= {name for name in self.sources[source] if name.startswith(f"{source}.e")}
            elif not wanted:
                self.sources.pop(source, None)
        self.picked = {name for name in self._on_offer() if ticks.get(name, name in self.picked)}

    def add_file(self, name: str, content: bytes, is_teacher: bool) -> None:
        if not is_teacher:
            raise ValueError(ONLY_THE_TEACHER)
        self._read(name[:100], content, self.seed)
        self.picked = (self.picked & self._on_offer().keys()) | self.sources[OWN].keys()

    def deal_again(self) -> None:
        seed = _new_seed()
        if OWN in self.sources:
            self._read(*self.file, seed)
        self.seed = seed
        for source in self.sources.keys() - {OWN}:
            self._open(source)

    def download(self, keys: bool) -> Download:
        from cardgames.classroom.printables.quiz import quiz_of

        if not (chosen := self._chosen()):
            raise ValueError("Pick at least one question for the quiz.")
        sources = dict.fromkeys(map(_source_of, chosen))
        lessons = [int(source) for source in sources if source.isdigit()]
        names = {UNIT: "the unit", OWN: self.file[0].rpartition(".")[0] or self.file[0]}
        others = [names[source] for source in sources if source in names]
        return Download(*quiz_of(list(chosen.values()), lessons, others, self.seed, keys))

    def draw(self, keys: bool, is_teacher: bool) -> Html:
        ticks = (
            _tick(f"lesson-{source}", source in self.sources, title)
            for source, title in _titles(keys).items()
        )
        form = tag(
            "form",
            tag("p", ABOUT, " Their mark schemes are at the end." if keys else None),
            tag("div", ticks, class_="ticks"),
            row(file_button("Add a file of your own…", "quiz-file", accept=".toml,.txt"))
            if is_teacher
            else None,
            (self._questions(source) for source in self._in_order()),
            self._last_row(),
            data_action="quiz",
            data_changes="quiz-pick",
        )
        is_open = bool(self.sources) or self.waiting
        return tag("details", tag("summary", "Make a quiz"), form, self._preview(), open=is_open)

    def _questions(self, source: str) -> Html:
        title = _titles(keys=True).get(source, self.file[0])
        ticks = (
            _tick(
                name,
                name in self.picked,
                tag("span", shorten(one.gist, 120, placeholder="…")),
                _about(name, self.sources[source]),
            )
            for name, one in self.sources[source].items()
        )
        return tag("fieldset", tag("legend", title), ticks, id=f"source-{source}")

    def _last_row(self) -> Html:
        chosen = self._chosen().values()
        marks = sum(one.marks for one in chosen)
        total = listing([count(len(chosen), "question"), count(marks, "mark")])
        return row(
            button("↓ Make the quiz", None, "cg-main"),
            button("New numbers", "quiz-numbers") if chosen else None,
            tag("b", total, role="status", data_marks=marks),
            kind="total",
        )

    def _preview(self) -> Content:
        if not (chosen := self._chosen()):
            return None
        from cardgames.classroom.printables.quiz import preview

        page = preview(list(chosen.values()), self.seed)
        frame = tag("iframe", srcdoc=page, title="Version A", sandbox="", tabindex="0")
        return hint(LINK, NOT_IN_THE_LINK if OWN in self.sources else None), frame

    def _open(self, source: str) -> None:
        from cardgames.classroom.printables import quiz

        bank = quiz.unit_bank() if source == UNIT else quiz.lesson_bank(int(source))
        self._keep(source, quiz.offered(bank, self.seed))

    def _read(self, name: str, content: bytes, seed: int) -> None:
        from cardgames.classroom.printables.own_file import read_upload

        self._keep(OWN, read_upload(name, content, seed))
        self.file = name, content

    def _keep(self, source: str, questions: dict[str, "Printed"]) -> None:
        self.sources[source] = {f"{source}.{name}": one for name, one in questions.items()}

    def _in_order(self) -> list[str]:
        """A file comes first, so that its questions show right under the button that added it."""
        return [source for source in (OWN, *_titles(keys=True)) if source in self.sources]

    def _on_offer(self) -> dict[str, "Printed"]:
        return {name: one for source in self._in_order() for name, one in self.sources[source].items()}

    def _chosen(self) -> dict[str, "Printed"]:
        return {name: one for name, one in self._on_offer().items() if name in self.picked}


def _titles(keys: bool) -> dict[str, str]:
    """Of each source in the bank. The unit's tests are for the teacher alone."""
    titles = {str(lesson.number): f"{lesson.number}. {lesson.idea}" for lesson in LESSONS}
    return titles | {UNIT: "The unit’s tests and review"} if keys else titles


def _source_of(name: str) -> str:
    return name.partition(".")[0]


def _tick(name: str, on: bool, *label: Content) -> Html:
    return tag("label", tag("input", type="checkbox", name=name, checked=on), label)


def _about(name: str, questions: dict[str, "Printed"]) -> Html:
    """Such as "practice 4, 3 marks", with the number that its sheet and the guide give it."""
    marks = count(questions[name].marks, "mark").replace(" ", "\N{NO-BREAK SPACE}")
    source, _, rest = name.partition(".")
    sheet, dot, _ = rest.partition(".")
    if not dot or source == OWN:
        return tag("small", marks)
    of_the_sheet = [other for other in questions if other.startswith(f"{source}.{sheet}.")]
    return tag("small", f"{sheet} {of_the_sheet.index(name) + 1}, {marks}")
