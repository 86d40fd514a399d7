"""The Teach page: each lesson's printables to download, and its links for the projector."""

from dataclasses import dataclass, field
from typing import Any

from cardgames.classroom import teachers_link
from cardgames.classroom.printables import built_files
from cardgames.classroom.printables.projector import projector_links
from cardgames.display import forms
from cardgames.display.forms import button, row
from cardgames.display.html import Html, tag
from cardgames.display.package_files import css_of
from cardgames.display.screen import Download, Drawing, Message, Query, Screen, parts_of
from cardgames.engine.game import GAMES
from cardgames.engine.words import listing
from cardgames.notebook.contents import LESSONS, UNIT_ROUTE, Entry, routes
from cardgames.screens.picking import Picking

STYLES = forms.CSS + css_of("screens/assets/teach.css")
ABOUT = (
    "Each lesson has a 45-minute plan, a worksheet that needs only real cards, and a practice sheet. "
    "Download a sheet, open it, and print it on A4 or Letter."
)
NOT_THE_TEACHER = (
    "Plans and answer keys are for the teacher. If that is you, open the teacher’s link in this browser. "
    "It is printed when the app is started, or the site is built."
)
NO_KEYS = "This copy of the course has no plans or answer keys."
MOST_WORDS = 20  # that a browser may offer


@dataclass(kw_only=True)
class Teach(Screen):
    scripts = ("screens/assets/teach.js",)
    waits_to_meet, bad_link = True, ""

    word: str = ""  # of the teacher's link, once this browser has shown it
    picking: Picking = field(default_factory=Picking)

    @property
    def is_teacher(self) -> bool:
        return not self.teachers_digest or self._fits(self.word)

    @property
    def offers_keys(self) -> bool:
        return self.is_teacher and built_files.has_keys()

    def address(self) -> Query:
        return self.picking.address()

    def meet(self, sender: dict[str, Any]) -> None:
        for word in map(str, sender.get("words", [])[:MOST_WORDS]):
            if self._fits(word):
                self.word = word

    def follow(self, link: Query) -> None:
        """The word does not stay in the address, which may be on the projector."""
        parts = parts_of(link)
        if "questions" in parts:
            self.picking.follow(parts)
        word = parts.get(teachers_link.PART)
        if word is None:
            return
        if self._fits(word):
            self.word = word
        elif built_files.has_keys() and not self.offers_keys:
            raise ValueError("That is not the teacher’s link. Check its last word against the printed one.")

    def draw(self) -> Drawing:
        keys = self.offers_keys
        top = tag("h1", "Teach with the course"), tag("p", ABOUT), self.alert()
        if built := built_files.names(keys):
            note = None if keys else tag("p", _why_no_keys(), class_="no-keys", data_no_keys=True)
            lessons = [_lesson(one, built, self.lessons_url) for one in LESSONS]
            quiz = self.picking.draw(keys, self.is_teacher)
            rest = [note, _for_the_course(built), quiz, _unit(built), lessons]
        else:
            missing = f"There are no printables in {built_files.folder()}. Install cardgames again."
            rest = [tag("div", missing, role="alert", class_="cg-alert")]
        data = {"word": self.word, "waiting": self.picking.waiting}
        return Drawing(tag("div", top, rest, class_="cg-form teach"), STYLES, data=data)

    def act(self, message: Message) -> None:
        keys, name = self.offers_keys, message.detail
        if message.action == "zip":
            self.download = Download("cardgames-teacher.zip", built_files.zipped(keys, self.url_of))
        elif message.action.startswith("quiz"):
            self._for_the_quiz(message, keys)
        elif name in built_files.names(keys):
            self.download = Download(name, built_files.read(name, keys, self.url_of))
        elif built_files.is_key(name) and not keys:
            raise ValueError(_why_no_keys())
        else:
            raise ValueError(f"That sheet is not in {built_files.folder()}. Install cardgames again.")

    def _for_the_quiz(self, message: Message, keys: bool) -> None:
        """The site fetches what questions need when an action's name starts with "quiz"."""
        picking = self.picking
        if picking.waiting:
            picking.load(keys)
        elif message.action == "quiz-file":
            picking.add_file(message.fields.get("name", ""), message.file, self.is_teacher)
        else:
            picking.pick(message.fields, keys)
        if message.action == "quiz-numbers":
            picking.deal_again()
        elif message.action == "quiz":
            self.download = picking.download(keys)

    def _fits(self, word: str) -> bool:
        return teachers_link.digest(word) == self.teachers_digest


def _why_no_keys() -> str:
    return NOT_THE_TEACHER if built_files.has_keys() else NO_KEYS


def _for_the_course(built: list[str]) -> Html:
    rule_cards = {built_files.rules_file(name): kind.title for name, kind in GAMES.items()}
    return row(
        button("Everything, as a zip", "zip", "cg-main"),
        _in_a_new_tab("A puzzle to start with", "./puzzles?n=1&projector=1"),
        _offer("Which lessons to pick", built_files.GUIDE),
        _offer("Glossary", built_files.GLOSSARY) if built_files.GLOSSARY in built else None,
        (_offer(f"Rule card: {title}", file) for file, title in rule_cards.items() if file in built),
    )


def _unit(built: list[str]) -> Html:
    own = {"A question of one’s own": built_files.OWN_SHEET, "Plan": built_files.OWN_PLAN}
    tests = (
        {title: built_files.unit_file(name), "Mark scheme": built_files.unit_file(name, key=True)}
        for name, title in built_files.UNIT.items()
    )
    groups = {"Scheme of work": built_files.SCHEME}, own, *tests
    offers = ([_offer(title, file) for title, file in group.items() if file in built] for group in groups)
    numbers = listing([lesson.number for lesson in routes()[UNIT_ROUTE]])
    about = tag("p", f"Lessons {numbers}, in that order, with tests and a review.")
    return tag("details", tag("summary", UNIT_ROUTE), about, map(row, filter(None, offers)))


def _lesson(lesson: Entry, built: list[str], lessons_url: str) -> Html:
    kinds = built_files.lesson_files(lesson.number)
    sheets = [_offer(kind, file) for kind, file in kinds.items() if file in built]
    if lessons_url:
        sheets.append(_in_a_new_tab("Notebook", lessons_url + lesson.file))
    links = (  # Relative, so that any port or address will do.
        _in_a_new_tab(name, f".{path}") for name, path in projector_links(lesson).items()
    )
    return tag(
        "section",
        tag("h2", f"{lesson.number}. {lesson.title}"),
        tag("p", lesson.idea),
        row(sheets),
        row(tag("small", "On the projector:"), links),
        data_lesson=lesson.number,
    )


def _in_a_new_tab(label: str, address: str) -> Html:
    return tag("a", label, href=address, target="_blank", rel="noopener", class_="cg-button")


def _offer(label: str, file: str) -> Html:
    return button(f"↓ {label}", f"sheet:{file}")
