"""The unit's scheme of work, and the plan and sheet of its period without a lesson."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardgames.classroom.printables import built_files
from cardgames.classroom.printables.built_files import OWN_PLAN, OWN_SHEET, SCHEME, with_keys_only
from cardgames.classroom.printables.graded import Page
from cardgames.classroom.printables.paper import Phase
from cardgames.classroom.printables.questions import asked, say
from cardgames.classroom.printables.sheets import bullets, h2, p, sheet, terms, timed
from cardgames.display.html import Html, joined, tag
from cardgames.notebook.contents import UNIT_ROUTE, about_the_unit, entry, routes
from cardgames.notebook.glossary import exam_words
from cardgames.notebook.practice import deal
from cardgames.notebook.questions import Number
from cardgames.notebook.script import unit_questions

OWN = "A question of one’s own"
HEADINGS = "Period", "Lesson and sheets", "Adds, in exam words", "GCSE"
LINKS = "The links open sheets in the same folder, such as the zip from **Teach** once it is unpacked."


def pages() -> Iterator[Page]:
    yield SCHEME, ("Scheme of work", _scheme())
    yield OWN_PLAN, (f"{OWN}: plan", _own_plan())
    yield OWN_SHEET, (OWN, _own_sheet())


def _scheme() -> Html:
    told = about_the_unit("scheme")
    head = tag("tr", (tag("th", heading) for heading in HEADINGS))
    rows = (_row(number, period) for number, period in enumerate(told["period"], 1))
    words = (f"**Lesson {one.number}:** {exam_words(one)}." for one in routes()[UNIT_ROUTE])
    return sheet(
        "Probability · Scheme of work",
        UNIT_ROUTE,
        tag("div", p(f"{told['about']} {LINKS}"), class_="small"),
        tag("table", head, rows, class_="list small periods"),
        h2("Exam words, with ours in parentheses"),
        tag("div", p(" ".join(words)), class_="small"),
    )


def _row(number: int, period: Mapping[str, Any]) -> Html:
    taught = [_of_the_unit(name) for name in period.get("sheets", [])]
    if "lesson" in period:
        taught.append(_of_a_lesson(period["lesson"]))
    adds = say(period["adds"]), tag("br"), tag("i", say(period["how"]))
    cells = taught, adds, ", ".join(period["gcse"]) or "All"
    return tag("tr", tag("th", str(number), scope="row"), (tag("td", cell) for cell in cells))


def _of_a_lesson(number: int) -> Html:
    return _linked(f"{number}. {entry(number).title}", built_files.lesson_files(number))


def _of_the_unit(name: str) -> Html:
    if name == "own":
        return _linked(OWN, {"Plan": OWN_PLAN, "Sheet": OWN_SHEET})
    files = {"Paper": built_files.unit_file(name), "Mark scheme": built_files.unit_file(name, key=True)}
    return _linked(built_files.UNIT[name], files)


def _linked(title: str, files: Mapping[str, str]) -> Html:
    return tag("div", tag("b", say(title)), tag("small", map(_link, files, files.values())))


def _link(words: str, file: str) -> Html:
    link = joined(tag("a", words, href=file), " ")
    return with_keys_only(link) if built_files.is_key(file) else link


def _own_plan() -> Html:
    told = about_the_unit("scheme")["own"]
    questions = [deal(define) for define in unit_questions("own").values()]
    tasks = [one for one in questions if not isinstance(one, Number)]
    return sheet(
        "Probability · Plan",
        OWN,
        p(f"**Goal.** {told['goal']}"),
        p(f"**You need** {told['needs']}"),
        timed([Phase(*phase) for phase in told["phases"]]),
        h2("Questions to lend to a pair that is stuck"),
        bullets(f"{one.ask} **{one.solution}**" for one in questions if isinstance(one, Number)),
        h2("What pupils will get wrong"),
        bullets(f"**{said}** {remedy}" for said, remedy in told["mistakes"].items()),
        h2("What to look for"),
        terms((f"Task {number}", say(task.solution)) for number, task in enumerate(tasks, 1)),
    )


def _own_sheet() -> Html:
    questions = (deal(define) for define in unit_questions("own").values())
    tasks = (tag("li", asked(one)) for one in questions if not isinstance(one, Number))
    label = "Probability · Worksheet", tag("span", "Name", class_="name")
    return sheet(label, OWN, tag("ol", tasks, class_="tasks"))
