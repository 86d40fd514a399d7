"""The Teach page: each lesson's printables to download, and its links for the projector."""

from dataclasses import dataclass, field

from cardgames.classroom.printables import built_files
from cardgames.classroom.printables.projector import projector_links
from cardgames.display.html import Html, tag
from cardgames.display.package_files import text_of
from cardgames.display.screen import Download, Drawing, Fields, Message, Screen, button, select
from cardgames.engine.game import GAMES
from cardgames.notebook.contents import LESSONS, Entry

STYLES = text_of("screens/assets/teach.css")
ABOUT = (
    "Each lesson has a 45-minute plan, and a worksheet that needs only real cards. "
    "Download a sheet, open it, and print it: each is one page of A4 or Letter."
)
QUIZ = "Tick the lessons. You get versions A and B, with fresh numbers each time."
KEYS = {True: " Their keys are at the end.", False: " This copy of the course has no keys."}
EACH = {"all": None, "2": 2, "3": 3, "5": 5}  # questions from a lesson


@dataclass(kw_only=True)
class Teach(Screen):
    asked: Fields = field(default_factory=dict)  # for the last quiz

    def draw(self) -> Drawing:
        top = tag("h1", "Teach with the course"), tag("p", ABOUT), self.alert()
        if built := built_files.names():
            lessons = [_lesson(one, built, self.lessons_url) for one in LESSONS]
            rest = [_for_the_course(built), _quiz_form(self.asked), lessons]
        else:
            missing = f"There are no printables in {built_files.folder()}. Install cardgames again."
            rest = [tag("div", missing, role="alert", class_="cg-alert")]
        return Drawing(tag("div", top, rest, class_="teach"), STYLES)

    def act(self, message: Message) -> None:
        if message.action == "zip":
            self.download = Download("cardgames-teacher.zip", built_files.zipped(self.url_of))
        elif message.action == "quiz":
            # It loads NumPy, which the page does not need.
            from cardgames.classroom.printables.quiz import quiz

            ticked = [lesson.number for lesson in LESSONS if message.fields.get(f"lesson-{lesson.number}")]
            self.asked = message.fields
            each = EACH.get(message.fields.get("each", ""))
            self.download = Download(*quiz(ticked, each, keys=built_files.has_keys()))
        elif message.detail in built_files.names():
            self.download = Download(message.detail, built_files.read(message.detail, self.url_of))
        else:
            raise ValueError(f"That sheet is not in {built_files.folder()}. Install cardgames again.")


def _for_the_course(built: list[str]) -> Html:
    rule_cards = {built_files.rules_file(name): kind.title for name, kind in GAMES.items()}
    return tag(
        "div",
        button("Everything, as a zip", "zip", "main"),
        _offer("Which lessons to pick", built_files.GUIDE),
        _offer("Glossary", built_files.GLOSSARY) if built_files.GLOSSARY in built else None,
        (_offer(f"Rule card: {title}", file) for file, title in rule_cards.items() if file in built),
        class_="row",
    )


def _quiz_form(asked: Fields) -> Html:
    ticks = []
    for lesson in LESSONS:
        name = f"lesson-{lesson.number}"
        tick = tag("input", type="checkbox", name=name, checked=bool(asked.get(name)))
        ticks.append(tag("label", tick, f"{lesson.number}. {lesson.idea}"))
    each = select("each", {text: text for text in EACH}, asked.get("each", "all"))
    last = tag("label", "Questions from each lesson ", each), button("↓ Make the quiz", None, "main")
    inside = (
        tag("p", QUIZ, KEYS[built_files.has_keys()]),
        tag("div", ticks, class_="ticks"),
        tag("div", last, class_="row"),
    )
    return tag("details", tag("summary", "Make a quiz"), tag("form", inside, data_action="quiz"))


def _lesson(lesson: Entry, built: list[str], lessons_url: str) -> Html:
    kinds = {kind.title(): built_files.lesson_file(lesson.number, kind) for kind in built_files.KINDS}
    sheets = [_offer(kind, file) for kind, file in kinds.items() if file in built]
    if lessons_url:
        sheets.append(tag("a", "Notebook", href=lessons_url + lesson.file, target="_blank", rel="noopener"))
    links = (  # Relative, so that any port or address will do.
        tag("a", name, href=f".{path}", target="_blank", rel="noopener")
        for name, path in projector_links(lesson).items()
    )
    return tag(
        "section",
        tag("h2", f"{lesson.number}. {lesson.title}"),
        tag("p", lesson.idea),
        tag("div", sheets, class_="row"),
        tag("div", tag("small", "On the projector:"), links, class_="row"),
        data_lesson=lesson.number,
    )


def _offer(label: str, file: str) -> Html:
    return button(f"↓ {label}", f"sheet:{file}")
