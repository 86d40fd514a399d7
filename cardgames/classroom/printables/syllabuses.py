"""The guide's map from each syllabus to lessons and questions. Its data is course/unit/syllabuses.toml."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from cardgames.classroom.printables.paper import Paper
from cardgames.classroom.printables.questions import table
from cardgames.classroom.printables.sheets import h2, listed, p, sheet
from cardgames.display.html import Html, joined, tag
from cardgames.notebook.contents import about_the_unit, entry
from cardgames.notebook.script import script_of, unit_questions

PAGES = ["GCSE", "A level"], ["Common Core"], ["AP Statistics"]
UNIT_SHEETS = {"review": "Review", "after": "Test"}
HOW_TO_READ = (
    "Questions have the numbers that are printed on their sheets. **Practice 4:** 2, 5 means questions "
    "2 and 5 of lesson 4’s practice sheet. **Test** is the one after the unit. Other questions may fit too."
)


def pages(papers: Mapping[int, Paper]) -> Html:
    return joined(
        sheet(
            "Guide · Syllabuses",
            "What the course covers",
            p(HOW_TO_READ),
            *(_syllabus(name, papers) for name in names),
        )
        for names in PAGES
    )


def _syllabus(name: str, papers: Mapping[int, Paper]) -> Html:
    told = about_the_unit("syllabuses")[name]
    rows = [
        (f"**{code}**", one["about"], listed(_lessons(code, one, papers)), cited(one["questions"].split()))
        for code, one in told["codes"].items()
    ]
    return joined(
        h2(name),
        p(f"{told['edition']} {told['fit']}"),
        tag("div", table([("Code", "Asks for", "Lessons", "Questions"), *rows], "list small"), class_="map"),
        p(f"**Not covered.** {told['missing']}"),
    )


def _lessons(code: str, told: Mapping[str, Any], papers: Mapping[int, Paper]) -> list[int]:
    """Those that are listed, those whose plans name the code, and those whose practice is cited."""
    named = {entry(number).number for number in told.get("lessons", [])}
    planned = {number for number, paper in papers.items() if code in paper.standards}
    sources = (question.partition(".")[0] for question in told["questions"].split())
    return sorted(named | planned | {int(source) for source in sources if source not in UNIT_SHEETS})


def cited(questions: Iterable[str]) -> str:
    """Questions such as "4.three_trips", by their sheets and the numbers printed there."""
    numbers = defaultdict(list)
    for question in questions:
        source, _, name = question.partition(".")
        title, names = _sheet_of(source)
        if name not in names:
            raise ValueError(f"unit/syllabuses.toml: No question is called {question}.")
        numbers[title].append(names.index(name) + 1)
    sheets = (f"**{title}:** {listed(sorted(found))}" for title, found in numbers.items())
    return " · ".join(one.replace(" ", "\N{NO-BREAK SPACE}") for one in sheets) or "None"


def _sheet_of(source: str) -> tuple[str, list[str]]:
    """Its title, and the names of its numbered questions."""
    if source in UNIT_SHEETS:
        return UNIT_SHEETS[source], list(unit_questions(source))
    _example, *names = script_of(int(source)).practice
    return f"Practice {source}", names
