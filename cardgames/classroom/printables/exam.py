"""The one layout of numbered questions with marks: for practice sheets, quizzes and the unit's tests."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgames.classroom.printables.questions import mark_scheme, with_marks
from cardgames.classroom.printables.sheets import p, sheet_of_pages
from cardgames.display.html import Content, Html, joined, tag
from cardgames.engine.words import count
from cardgames.notebook.markdown import unmarked
from cardgames.notebook.questions import Question, steps

VERSIONS = "AB"
HOW = "Show your working. A chance may be a fraction, a decimal or a percentage. Figures are made up."
CODES = (
    "**M** is for a method, even with a slip in its arithmetic. **A** is for an accurate answer, and needs "
    "its method; a right answer alone earns every M and A, unless its own question says “show”. **B** stands "
    "alone. **ft** follows through from the pupil’s earlier value. Accept any equal fraction, decimal or "
    "percentage, but no ratio for a chance. Except for a count, accept right rounding to two significant "
    "digits or more, unless the question says how to round."
)


class Printed(NamedTuple):
    """A question as HTML, in each of its versions."""

    gist: str  # its first words, for a list to pick from
    marks: int
    asked: Sequence[str]
    answered: Sequence[str]


def printed(versions: Sequence[Question], source: str = "") -> Printed:
    first = versions[0]
    return Printed(
        gist=unmarked(steps(first)[0].ask),
        marks=first.worth,
        asked=[with_marks(one, turned=bool(place)) for place, one in enumerate(versions)],
        answered=[mark_scheme(one, source) for one in versions],
    )


def total(questions: Sequence[Printed]) -> str:
    return count(sum(one.marks for one in questions), "mark")


def paper(label: str, title: str, questions: Sequence[Printed], version: int = 0, top: Content = "") -> Html:
    return sheet_of_pages(
        (label, tag("span", "Name", class_="name")),
        title,
        top,
        p(f"{HOW} **Total: {total(questions)}.**"),
        _numbered([one.asked[version] for one in questions]),
    )


def key(label: str, title: str, questions: Sequence[Printed], version: int = 0, top: Content = "") -> Html:
    return sheet_of_pages(
        label,
        title,
        tag("div", p(f"**Total: {total(questions)}.** {CODES}"), class_="small"),
        top,
        _numbered([one.answered[version] for one in questions]),
    )


def papers(title: str, questions: Sequence[Printed], note: str, top: Content = "") -> Html:
    """Versions A and B."""
    labels = (f"Version {letter} · {note}" for letter in VERSIONS)
    return joined(paper(label, title, questions, version, top) for version, label in enumerate(labels))


def keys(title: str, questions: Sequence[Printed], note: str) -> Html:
    labels = (f"Key · Version {letter} · {note}" for letter in VERSIONS)
    return joined(key(label, title, questions, version) for version, label in enumerate(labels))


def _numbered(questions: Sequence[str]) -> Html:
    return tag("ol", (tag("li", Html(one)) for one in questions), class_="quiz")
