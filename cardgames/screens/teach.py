"""The Teach page: each lesson's printables to download, and its links for the projector."""

from dataclasses import dataclass, field
from typing import Any

from cardgames.classroom import teachers_link
from cardgames.classroom.printables import built_files
from cardgames.classroom.printables.projector import projector_links
from cardgames.display import forms
from cardgames.display.forms import button, row, select
from cardgames.display.html import Html, tag
from cardgames.display.package_files import css_of
from cardgames.display.screen import Download, Drawing, Fields, Message, Query, Screen, parts_of
from cardgames.engine.game import GAMES
from cardgames.notebook.contents import LESSONS, Entry

STYLES = forms.CSS + css_of("screens/assets/teach.css")
ABOUT = (
    "Each lesson has a 45-minute plan, and a worksheet that needs only real cards. "
    "Download a sheet, open it, and print it: each is one page of A4 or Letter."
)
NOT_THE_TEACHER = (
    "Plans and answer keys are for the teacher. If that is you, open the teacher’s link in this browser. "
    "It is printed when the app is started, or the site is built."
)
NO_KEYS = "This copy of the course has no plans or answer keys."
QUIZ = "Tick the lessons. You get versions A and B, with fresh numbers each time."
EACH = {"all": None, "2": 2, "3": 3, "5": 5}  # questions from a lesson
MOST_WORDS = 20  # that a browser may offer


@dataclass(kw_only=True)
class Teach(Screen):
    scripts = ("screens/assets/teach.js",)
    waits_to_meet, bad_link = True, ""

    word: str = ""  # of the teacher's link, once this browser has shown it
    asked: Fields = field(default_factory=dict)  # for the last quiz

    @property
    def offers_keys(self) -> bool:
        is_teacher = not self.teachers_digest or self._fits(self.word)
        return is_teacher and built_files.has_keys()

    def meet(self, sender: dict[str, Any]) -> None:
        for word in map(str, sender.get("words", [])[:MOST_WORDS]):
            if self._fits(word):
                self.word = word

    def follow(self, link: Query) -> None:
        """The word does not stay in the address, which may be on the projector."""
        word = parts_of(link).get(teachers_link.PART)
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
            rest = [note, _for_the_course(built), _quiz_form(self.asked, keys), lessons]
        else:
            missing = f"There are no printables in {built_files.folder()}. Install cardgames again."
            rest = [tag("div", missing, role="alert", class_="cg-alert")]
        return Drawing(tag("div", top, rest, class_="cg-form teach"), STYLES, data={"word": self.word})

    def act(self, message: Message) -> None:
        keys, name = self.offers_keys, message.detail
        if message.action == "zip":
            self.download = Download("cardgames-teacher.zip", built_files.zipped(keys, self.url_of))
        elif message.action == "quiz":
            # It loads NumPy, which the page does not need.
            from cardgames.classroom.printables.quiz import quiz

            ticked = [lesson.number for lesson in LESSONS if message.fields.get(f"lesson-{lesson.number}")]
            self.asked = message.fields
            each = EACH.get(message.fields.get("each", ""))
            self.download = Download(*quiz(ticked, each, keys=keys))
        elif name in built_files.names(keys):
            self.download = Download(name, built_files.read(name, keys, self.url_of))
        elif built_files.is_key(name) and not keys:
            raise ValueError(_why_no_keys())
        else:
            raise ValueError(f"That sheet is not in {built_files.folder()}. Install cardgames again.")

    def _fits(self, word: str) -> bool:
        return teachers_link.digest(word) == self.teachers_digest


def _why_no_keys() -> str:
    return NOT_THE_TEACHER if built_files.has_keys() else NO_KEYS


def _for_the_course(built: list[str]) -> Html:
    rule_cards = {built_files.rules_file(name): kind.title for name, kind in GAMES.items()}
    return row(
        button("Everything, as a zip", "zip", "cg-main"),
        _offer("Which lessons to pick", built_files.GUIDE),
        _offer("Glossary", built_files.GLOSSARY) if built_files.GLOSSARY in built else None,
        (_offer(f"Rule card: {title}", file) for file, title in rule_cards.items() if file in built),
    )


def _quiz_form(asked: Fields, keys: bool) -> Html:
    ticks = []
    for lesson in LESSONS:
        name = f"lesson-{lesson.number}"
        tick = tag("input", type="checkbox", name=name, checked=bool(asked.get(name)))
        ticks.append(tag("label", tick, f"{lesson.number}. {lesson.idea}"))
    each = select("each", {text: text for text in EACH}, asked.get("each", "all"))
    last = tag("label", "Questions from each lesson ", each), button("↓ Make the quiz", None, "cg-main")
    inside = (
        tag("p", QUIZ, " Their keys are at the end." if keys else None),
        tag("div", ticks, class_="ticks"),
        row(last),
    )
    return tag("details", tag("summary", "Make a quiz"), tag("form", inside, data_action="quiz"))


def _lesson(lesson: Entry, built: list[str], lessons_url: str) -> Html:
    kinds = {kind.title(): built_files.lesson_file(lesson.number, kind) for kind in built_files.KINDS}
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
