"""The registry of lessons: each folder cardgames/course/lessonNN, found by name. It loads no widgets."""

import re
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from types import ModuleType

from cardgames.engine import checks

COURSE = "cardgames.course"
CONTENTS_PAGE = "00-start-here.ipynb"


@dataclass(frozen=True)
class Entry:
    number: int
    slug: str
    title: str
    idea: str
    question: str  # A learner predicts it, and a class votes on it.
    choices: tuple[str, ...]

    @property
    def file(self) -> str:
        return f"{self.number:02}-{self.slug}.ipynb"

    def part(self, name: str) -> ModuleType:
        """A module in the lesson's folder: "exercises", "paper", "projector" or "activity"."""
        return import_module(self._path(name))

    def has(self, name: str) -> bool:
        """Whether the lesson has this part. Asking does not load it."""
        return find_spec(self._path(name)) is not None

    def _path(self, name: str) -> str:
        return f"{COURSE}.lesson{self.number:02}.{name}"


def _read(folder: str) -> Entry:
    about = import_module(f"{COURSE}.{folder}")
    return Entry(int(folder[-2:]), about.SLUG, about.TITLE, about.IDEA, about.QUESTION, about.CHOICES)


_folders = sorted(found.name for found in iter_modules(import_module(COURSE).__path__))
LESSONS = tuple(_read(folder) for folder in _folders if re.fullmatch(r"lesson\d\d", folder))


def entry(number: int) -> Entry:
    checks.whole("The lesson", number, 1, LESSONS[-1].number)
    for lesson in LESSONS:
        if lesson.number == number:
            return lesson
    raise ValueError(f"There is no lesson {number}.")
