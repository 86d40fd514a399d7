"""The Marks page. What is dropped on it stays in this tab's screen, in memory, and nowhere else."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from random import sample

from cardgames.classroom.marks import report
from cardgames.classroom.marks.doubts import Doubt, doubts_about
from cardgames.classroom.marks.hiding import Hider
from cardgames.classroom.marks.marking import STATES, Column, Marks, mark_all, name_of
from cardgames.classroom.marks.pile import LARGEST, MOST_FILES, Pile
from cardgames.classroom.marks.pupils import Pupil, Row
from cardgames.display import forms, plot
from cardgames.display.forms import button, file_button, pick_one, switch
from cardgames.display.html import Content, Html, joined, tag
from cardgames.display.package_files import css_of
from cardgames.display.screen import Download, Drawing, Message, Screen
from cardgames.engine.words import count
from cardgames.notebook.answers import Notebook
from cardgames.notebook.hand_in import LARGEST_FILE
from cardgames.screens import marks_rows
from cardgames.screens.uploading import Upload

STYLES = forms.CSS + plot.CSS + css_of("screens/assets/marks.css")
SIGNS = dict(zip(STATES, ("✔\ufe0e", "(✔\ufe0e)", "✘", "–", "✎"), strict=True))
MOST_COLUMNS = 24  # More exercises than this are shown a lesson at a time.
ALL = "All"
ABOUT = (
    "Pupils click Make my file at the end of a lesson. Bring their files here, to see what to go over. "
    "Nothing is stored, and nobody else can see it. It is for learning: this is no secure exam."
)
TOO_MUCH = (
    f"That is too much at once: the limits are {LARGEST // 10**6} MB and {MOST_FILES:,} files in one go."
)

Shown = Callable[..., str]  # gives a text as it may be shown, and may be told who wrote it


@dataclass(kw_only=True)
class MarksPage(Screen):
    scripts = ("screens/assets/marks.js",)

    pile: Pile = field(default_factory=Pile)
    upload: Upload = field(default_factory=Upload)  # what has arrived of the files that are on their way
    marks: Marks = field(default_factory=lambda: Marks([], []))
    doubts: list[Doubt] = field(default_factory=list)
    numbered: list[Pupil] = field(default_factory=list)  # in an order that gives nobody away
    hidden: bool | None = None  # the names; until the switch is used, on the projector
    chosen: str = ""  # the tab

    @property
    def hides(self) -> bool:
        return self.projector if self.hidden is None else self.hidden

    def act(self, message: Message) -> None:
        match message.action:
            case "piece":
                self._receive(message)
            case "add":
                self._receive(message)
                self._add()
            case "too-much":
                raise ValueError(TOO_MUCH)
            case "split":
                self._mark(self.pile, marks_rows.after_splitting(self.marks.pupils, message.fields))
            case "join":
                self._mark(self.pile, marks_rows.after_joining(self.marks.pupils, message.fields))
            case "clear":
                self.upload = Upload()
                self._mark(Pile(), [])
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
        limits = {"largest": LARGEST, "largestText": LARGEST_FILE, "mostFiles": MOST_FILES}
        return Drawing(html, STYLES, say=told if pupils or skipped else "", data=limits)

    def _receive(self, message: Message) -> None:
        """Its detail is the number of the piece. The last one comes as "add"."""
        number = int(message.detail or 0)
        if number == 0:
            self.upload = Upload()
        self.upload.take(message.fields, number)
        if self.upload.size > LARGEST:
            self.upload = Upload()
            raise ValueError(TOO_MUCH)

    def _add(self) -> None:
        files, self.upload = self.upload.files, Upload()
        pile = replace(self.pile, found=[*self.pile.found], unread=[*self.pile.unread])  # It may be refused.
        for name, content in files.items():
            size = LARGEST + 1 if content is None else len(content)
            pile.add(name.partition("/")[2], size, partial(bytes, content or b""))
        is_empty = len(pile.found) == len(self.pile.found)
        self._mark(pile, [pupil.settled for pupil in self.marks.pupils if pupil.settled])
        if is_empty:
            raise ValueError("No hand-in was found in that. What was skipped is at the foot of this page.")

    def _mark(self, pile: Pile, settled: list[Row]) -> None:
        self.pile, self.marks = pile, mark_all(pile, settled)
        self.doubts = doubts_about(self.marks)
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
        shown: Shown = _as_it_is
        if self.hides:
            names = {pupil: f"Pupil {number}" for number, pupil in enumerate(self.numbered, 1)}
            shown = Hider(marks.pupils, (column.question for column in self.marks.columns)).hidden
        tools = (
            switch("hide", "Hide names", self.hides, data_changes="names"),
            button("↓ CSV", "csv"),
            _pickers("Add"),
            button("Clear", "clear"),
        )
        keys = pick_one("tab", "Lesson", {tab: tab for tab in tabs}, chosen, data_changes="tab")
        to_go_over = _cards(_to_go_over(column, shown) for column in marks.to_go_over())
        wrong_ideas = _cards(_wrong_ideas(column, shown) for column in marks.columns if column.ideas())
        written = [_written(column, names, shown) for column in marks.columns if column.is_written]
        return (
            forms.row(tag("h1", "Marks"), tag("span", told, class_="told"), tools),
            self.alert(),
            marks_rows.to_check(self.doubts, names, self.hides),
            marks_rows.fold(self.doubts, names, self.hides),
            _section("To go over tomorrow", to_go_over or report.NOTHING),
            keys if len(tabs) > 1 else None,
            _section("Who has what right", _grid(marks, names)),
            _section("Wrong ideas", wrong_ideas),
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

    def _skipped(self) -> Html | None:
        lines = [tag("li", tag("b", file), f": {why}") for file, why in self.marks.skipped]
        unnamed = tag("p", f"{count(len(lines), 'file')}. Their names show with the pupils' names.")
        shown = unnamed if self.hides and self.pile.found else tag("ul", lines)
        return _section("Skipped files", shown if lines else None)


def _pickers(verb: str) -> Html:
    files = file_button(f"{verb} files", "add", multiple=True)
    folder = file_button(f"{verb} a folder", "add", "folder", webkitdirectory=True)
    return forms.row(files, folder)


def _section(title: str, inside: Content) -> Html | None:
    return tag("section", tag("h2", title), inside, id=title.replace(" ", "-")) if inside else None


def _cards(cards: Iterable[Html]) -> Html | None:
    made = [tag("article", card) for card in cards]
    return tag("div", made, class_="cards") if made else None


def _as_it_is(text: str, writer: Pupil | None = None) -> str:
    return text


def _to_go_over(column: Column, shown: Shown) -> Html:
    return joined(_heading(column), tag("p", tag("b", column.trouble())), _ideas(column, shown)[:1])


def _wrong_ideas(column: Column, shown: Shown) -> Html:
    return joined(_heading(column), _ideas(column, shown))


def _heading(column: Column) -> Html:
    return joined(tag("h3", column.title), tag("p", column.question))


def _ideas(column: Column, shown: Shown) -> list[Html]:
    """The course's own words have nobody's name, but a reply from a pupil's file may quote their code."""
    shown = _as_it_is if column.judged_again else shown
    return [
        tag("p", tag("b", count(pupils, "pupil")), f": {shown(idea)}", class_="idea")
        for idea, pupils in column.ideas()
    ]


def _written(column: Column, names: dict[Pupil, str], shown: Shown) -> Html:
    cards = []
    for pupil, name in names.items():
        mark = column.mark(pupil)
        if mark.answer.answer:
            heading = tag("h3", name, " ", tag("small", mark.state))
            earlier = ((tag("small", "Earlier:"), _typed(shown(text, pupil))) for text in mark.earlier)
            cards.append(joined(heading, _typed(shown(mark.answer.answer, pupil)), earlier))
    summary = tag("summary", tag("b", column.title), f" ({len(cards)}). {column.question}")
    return tag("details", summary, _cards(cards), open=len(cards) <= 40, id=column.title)


def _typed(text: str) -> Html:
    is_code = text.startswith("\n")
    return tag("pre", text.strip("\n")) if is_code else tag("p", text, class_="typed")


def _predictions(column: Column, names: dict[Pupil, str]) -> Html:
    by_guess = defaultdict(list)
    for pupil, name in names.items():
        if guess := column.mark(pupil).answer.answer:
            by_guess[guess].append(name)
    lines = (
        tag(
            "p",
            tag("b", f"{guess}: {len(who)}"),
            plot.track(len(who) / len(column.marks)),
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
    return joined(tag("p", key, note, class_="cg-controls key"), scrolls)
