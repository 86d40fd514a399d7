"""The Marks page. What is dropped on it stays in this tab's screen, in memory, and nowhere else."""

import re
from base64 import b64decode
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from random import sample

from cardgames.classroom.marks import report
from cardgames.classroom.marks.marking import STATES, Column, Marks, Pupil, mark_all, name_of
from cardgames.classroom.marks.pile import LARGEST, Pile
from cardgames.display.html import Content, Html, joined, tag
from cardgames.display.screen import Download, Drawing, Message, Screen, button, file_box, switch
from cardgames.engine.words import count
from cardgames.notebook.answers import Notebook
from cardgames.notebook.hand_in import LARGEST_FILE
from cardgames.screens import forms

SIGNS = dict(zip(STATES, ("✔\ufe0e", "(✔\ufe0e)", "✘", "–", "✎"), strict=True))
MOST_COLUMNS = 24  # More exercises than this are shown a lesson at a time.
ALL = "All"
ABOUT = (
    "Pupils click Make my file at the end of a lesson. Bring their files here, to see what to go over. "
    "Nothing is stored, and nobody else can see it. It is for learning: this is no secure exam."
)


@dataclass(kw_only=True)
class MarksPage(Screen):
    scripts = ("screens/assets/marks.js",)

    pile: Pile = field(default_factory=Pile)
    marks: Marks = field(default_factory=lambda: Marks([], []))
    numbered: list[Pupil] = field(default_factory=list)  # in an order that gives nobody away
    hidden: bool | None = None  # the names; until the switch is used, on the projector
    chosen: str = ""  # the tab

    @property
    def hides(self) -> bool:
        return self.projector if self.hidden is None else self.hidden

    def act(self, message: Message) -> None:
        match message.action:
            case "add":
                self._add(message.fields)
            case "too-much":
                raise ValueError(f"That is too much at once: the limit is {LARGEST // 10**6} MB in one go.")
            case "clear":
                self._mark(Pile())
            case "names":
                self.hidden = bool(message.fields.get("hide"))
            case "tab":
                self.chosen = message.fields.get("tab", "")
            case "csv":
                self.download = Download("marks.csv", report.grade_book(self.marks).encode(errors="replace"))

    def draw(self) -> Drawing:
        pupils, skipped = len(self.marks.pupils), len(self.marks.skipped)
        told = count(pupils, "pupil") + (f", {count(skipped, 'file')} skipped" if skipped else "")
        parts = self._results(told) if pupils else self._invitation()
        html = tag("div", parts, self._skipped(), class_="cg-form marks")
        limits = {"largest": LARGEST, "largestText": LARGEST_FILE}
        return Drawing(html, forms.styles("marks"), say=told if pupils or skipped else "", data=limits)

    def _add(self, files: dict[str, str]) -> None:
        """Each is named "number/path". One that is too large comes as "-"."""
        pile = replace(self.pile, found=[*self.pile.found], unread=[*self.pile.unread])  # It may be refused.
        for name, content in files.items():
            size = LARGEST + 1 if content == "-" else len(content) * 3 // 4
            pile.add(name.partition("/")[2], size, partial(b64decode, content))
        is_empty = len(pile.found) == len(self.pile.found)
        self._mark(pile)
        if is_empty:
            raise ValueError("No hand-in was found in that. What was skipped is at the foot of this page.")

    def _mark(self, pile: Pile) -> None:
        self.pile, self.marks = pile, mark_all(pile)
        self.numbered = sample(self.marks.pupils, len(self.marks.pupils))

    def _invitation(self) -> Content:
        drop = (
            tag("b", "Drop hand-ins here"),
            tag("small", "Files, folders, zips or mails"),
            _pickers("Choose"),
        )
        return tag("h1", "Marks"), tag("p", ABOUT), self.alert(), tag("div", drop, class_="drop")

    def _results(self, told: str) -> Content:
        tabs, usual = self._tabs()
        chosen = self.chosen if self.chosen in tabs else usual
        notebook = tabs[chosen]
        marks = self.marks if notebook is None else self.marks.only(notebook)
        names = {pupil: pupil.name for pupil in marks.pupils}
        if self.hides:
            names = {pupil: f"Pupil {number}" for number, pupil in enumerate(self.numbered, 1)}
        tools = (
            switch("hide", "Hide names", self.hides, data_changes="names"),
            button("↓ CSV", "csv", "cg-button"),
            _pickers("Add"),
            button("Clear", "clear", "cg-button"),
        )
        keys = forms.pick_one("tab", "Lesson", {tab: tab for tab in tabs}, chosen, data_changes="tab")
        written = [self._written(column, names) for column in marks.columns if column.is_written]
        return (
            tag("div", tag("h1", "Marks"), tag("span", told, class_="told"), tools, class_="cg-row"),
            self.alert(),
            _section("To go over tomorrow", _cards(map(_to_go_over, marks.to_go_over())) or report.NOTHING),
            keys if len(tabs) > 1 else None,
            _section("Who has what right", _grid(marks, names)),
            _section("Wrong ideas", _cards(_wrong_ideas(one) for one in marks.columns if one.ideas())),
            _section("Predictions", _cards(_predictions(one, names) for one in marks.predictions)),
            _section("Written answers and code", joined(written)),
        )

    def _tabs(self) -> tuple[dict[str, Notebook | None], str]:
        """It opens on everything, or if that is too much on the last lesson that half the class began."""
        begun: dict[Notebook, int] = {}
        for column in self.marks.predictions + self.marks.columns:
            begun[column.notebook] = max(begun.get(column.notebook, 0), len(column.marks))
        order = sorted(begun, key=lambda notebook: (isinstance(notebook, str), notebook))
        tabs: dict[str, Notebook | None] = {name_of(notebook): notebook for notebook in order}
        if len(tabs) != 1 and len(self.marks.columns) <= MOST_COLUMNS:
            return {ALL: None} | tabs, ALL
        return tabs, name_of(
            max(reversed(order), key=lambda one: min(2 * begun[one], len(self.marks.pupils)))
        )

    def _written(self, column: Column, names: dict[Pupil, str]) -> Html:
        cards = []
        for pupil, name in names.items():
            mark = column.mark(pupil)
            text = _without_name(mark.answer.answer, pupil) if self.hides else mark.answer.answer
            if text:
                shown = (
                    tag("pre", text.strip("\n")) if text.startswith("\n") else tag("p", text, class_="typed")
                )
                cards.append(joined(tag("h3", name, " ", tag("small", mark.state)), shown))
        summary = tag("summary", tag("b", column.title), f" ({len(cards)}). {column.question}")
        return tag("details", summary, _cards(cards), open=len(cards) <= 40, id=column.title)

    def _skipped(self) -> Html | None:
        lines = [tag("li", tag("b", file), f": {why}") for file, why in self.marks.skipped]
        unnamed = tag("p", f"{count(len(lines), 'file')}. Their names show with the pupils' names.")
        shown = unnamed if self.hides and self.pile.found else tag("ul", lines)
        return _section("Skipped files", shown if lines else None)


def _pickers(verb: str) -> Html:
    files = file_box(f"{verb} files", "add", "cg-button", multiple=True)
    folder = file_box(f"{verb} a folder", "add", "cg-button folder", webkitdirectory=True)
    return tag("div", files, folder, class_="cg-row")


def _section(title: str, inside: Content) -> Html | None:
    return tag("section", tag("h2", title), inside, id=title.replace(" ", "-")) if inside else None


def _cards(cards: Iterable[Html]) -> Html | None:
    made = [tag("article", card) for card in cards]
    return tag("div", made, class_="cards") if made else None


def _to_go_over(column: Column) -> Html:
    return joined(_heading(column), tag("p", tag("b", column.trouble())), _ideas(column.ideas()[:1]))


def _wrong_ideas(column: Column) -> Html:
    return joined(_heading(column), _ideas(column.ideas()))


def _heading(column: Column) -> Html:
    return joined(tag("h3", column.title), tag("p", column.question))


def _ideas(ideas: list[tuple[str, int]]) -> Html:
    return joined(
        tag("p", tag("b", count(pupils, "pupil")), f": {idea}", class_="idea") for idea, pupils in ideas
    )


def _predictions(column: Column, names: dict[Pupil, str]) -> Html:
    by_guess = defaultdict(list)
    for pupil, name in names.items():
        if guess := column.mark(pupil).answer.answer:
            by_guess[guess].append(name)
    lines = (
        tag(
            "p",
            tag("b", f"{guess}: {len(who)}"),
            tag("span", class_="bar", style=f"width:{len(who) / len(column.marks):.0%}"),
            tag("small", ", ".join(who[:40]), ", …" if len(who) > 40 else ""),
        )
        for guess, who in sorted(by_guess.items(), key=lambda one: -len(one[1]))
    )
    return joined(_heading(column), lines)


def _grid(marks: Marks, names: dict[Pupil, str]) -> Html:
    cells = {
        state: tag("td", sign, class_=f"state-{place}", title=state, aria_label=state)
        for place, (state, sign) in enumerate(SIGNS.items())
    }
    groups = Counter(name_of(column.notebook) for column in marks.columns)
    top = (tag("th", name, colspan=width, scope="colgroup") for name, width in groups.items())
    heads = (
        tag("th", column.short, "" if column.judged_again else "*", title=column.question, scope="col")
        for column in marks.columns
    )
    corner = (tag("th", name, rowspan=2, scope="col") for name in ("Pupil", "Right"))
    rows = (
        tag(
            "tr",
            tag("th", name, scope="row"),
            tag("td", str(marks.right(pupil))),
            Html("".join(cells[column.mark(pupil).state] for column in marks.columns)),
        )
        for pupil, name in names.items()
    )
    table = tag("table", tag("thead", tag("tr", corner, top), tag("tr", heads)), tag("tbody", rows))
    key = [
        tag("span", tag("b", SIGNS[state], class_=f"state-{n}"), f" {state}")
        for n, state in enumerate(STATES)
    ]
    note = tag("span", "* not judged again: as the pupil's file says")
    scrolls = tag("div", table, class_="grid", tabindex=0, role="region", aria_label="Pupils by exercises")
    return joined(tag("p", key, note, class_="cg-row key"), scrolls)


def _without_name(text: str, pupil: Pupil) -> str:
    """Some pupils sign what they write."""
    words = [re.escape(word) for word in pupil.name.split() if len(word) > 2 and word.isalpha()]
    return re.sub(rf"\b({'|'.join(words)})\b", "…", text) if words else text
