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
GLOSSARY = "glossary.ipynb"


@dataclass(frozen=True)
class Entry:
    number: int
    slug: str
    title: str
    idea: str
    question: str  # A learner predicts it, and a class votes on it.
    choices: tuple[str, ...]
    needs: tuple[int, ...] = ()  # the lessons that come before it

    @property
    def file(self) -> str:
        return f"{self.number:02}-{self.slug}.ipynb"

    @property
    def words(self) -> dict[str, tuple[str, str]]:
        """What it adds to the glossary: a sentence and an example for each term."""
        return self.part("words").WORDS if self.has("words") else {}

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
    told = about.SLUG, about.TITLE, about.IDEA, about.QUESTION, about.CHOICES
    return Entry(int(folder[-2:]), *told, needs=getattr(about, "NEEDS", ()))


_folders = sorted(found.name for found in iter_modules(import_module(COURSE).__path__))
LESSONS = tuple(_read(folder) for folder in _folders if re.fullmatch(r"lesson\d\d", folder))


def entry(number: int) -> Entry:
    checks.whole("The lesson", number, 1, LESSONS[-1].number)
    for lesson in LESSONS:
        if lesson.number == number:
            return lesson
    raise ValueError(f"There is no lesson {number}.")


def routes() -> dict[str, list[Entry]]:
    """Each way through the course, by its name."""
    written = {lesson.number: lesson for lesson in LESSONS}
    return {
        name: [written[number] for number in numbers if number in written]
        for name, numbers in import_module(f"{COURSE}.routes").ROUTES.items()
    }
