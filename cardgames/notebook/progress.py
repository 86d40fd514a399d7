"""How far a learner has come, from their saved answers, and the start page's words for it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cardgames.notebook.answers import Answer, Answers
from cardgames.notebook.contents import CONTENTS_PAGE, LESSONS, Entry, routes
from cardgames.notebook.folder import newer_copy, originals

OPTIONAL = "## Write it yourself"


@dataclass(frozen=True)
class Progress:
    started: bool = False
    answered: int = 0
    asked: int = 0

    @classmethod
    def of(cls, lesson: Entry, folder: Path) -> "Progress":
        given = Answers(lesson.number, folder).given
        if not any(answer.answer for answer in given.values()):
            return cls()
        notebook = (originals() / lesson.file).read_text(encoding="utf-8").partition(f'"{OPTIONAL}')[0]
        asked = {f"Exercise {number}" for number in re.findall(r"lesson\.exercise\((\d+)", notebook)}
        answered = {answer.label for answer in given.values() if _is_settled(answer)}
        return cls(True, len(asked & answered), len(asked))

    @property
    def done(self) -> bool:
        return self.started and self.answered == self.asked

    def __str__(self) -> str:
        if self.done:
            return "✓ Done"
        return f"{self.answered} of {self.asked} exercises" if self.started else "To do"


def for_anyone() -> str:
    """The routes and the lessons in Markdown, as the page has them until it runs."""
    ways = (
        f"- **{name}:** {', '.join(f'[{lesson.number}]({lesson.file})' for lesson in lessons)}"
        for name, lessons in routes().items()
    )
    return "\n\n".join(["\n".join(ways), _table(LESSONS, "Best after", [_needs(one) for one in LESSONS])])


def for_the_learner(route: str, folder: Path) -> str:
    """What comes next on this route, and how each lesson stands, in Markdown."""
    way, progress = routes()[route], {lesson: Progress.of(lesson, folder) for lesson in LESSONS}
    others = [lesson for lesson in LESSONS if lesson not in way]
    standing = [_standing(lesson, progress) for lesson in others]
    offers = (
        f"`{name}` may hold changes of yours, so it was kept. [Open the new version]({newer.name})"
        for name in (CONTENTS_PAGE, *(lesson.file for lesson in LESSONS))
        if (newer := newer_copy(folder / name))
    )
    parts = [
        _what_next(way, progress),
        *offers,
        _table(way, "So far", [str(progress[lesson]) for lesson in way]),
        "**The other lessons**",
        _table(others, "For you", standing),
    ]
    return "\n\n".join(parts)


def _is_settled(answer: Answer) -> bool:
    """A sentence is only noted, and whoever has read the solution may move on."""
    return answer.mark in ("right", "noted") or answer.saw_solution


def _what_next(way: Sequence[Entry], progress: dict[Entry, Progress]) -> str:
    left = [lesson for lesson in way if not progress[lesson].done]
    if not left:
        return "**You have finished this route.** Pick another, or one of the other lessons."
    if not progress[left[0]].started:
        return f"**Next: {_link(left[0])}**"
    new = [f" Or start {_link(lesson)}" for lesson in left if not progress[lesson].started]
    return f"**Carry on with {_link(left[0])}**{''.join(new[:1])}"


def _standing(lesson: Entry, progress: dict[Entry, Progress]) -> str:
    first = [
        str(other.number) for other in LESSONS if other.number in lesson.needs and not progress[other].done
    ]
    return (
        f"Best after {', '.join(first)}" if first and not progress[lesson].started else str(progress[lesson])
    )


def _link(lesson: Entry) -> str:
    return f"[lesson {lesson.number}: {lesson.title}]({lesson.file})"


def _needs(lesson: Entry) -> str:
    return ", ".join(map(str, lesson.needs))


def _table(lessons: Sequence[Entry], heading: str, notes: Sequence[str]) -> str:
    rows = (
        (str(lesson.number), f"[{lesson.title}]({lesson.file})", lesson.idea.replace("|", r"\|"), note)
        for lesson, note in zip(lessons, notes, strict=True)
    )
    head = ("Lesson", "Question", "What you will learn", heading), ("--:", ":--", ":--", ":--")
    return "\n".join(f"| {' | '.join(row)} |" for row in (*head, *rows))
