"""The registry of lessons: each folder cardgames/course/lessonNN, found by name. It loads no widgets."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.util import find_spec
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

from cardgames.engine import checks
from cardgames.engine.words import LETTERS
from cardgames.notebook.slips import blaming, read_toml

COURSE = "cardgames.course"
CONTENTS_PAGE = "00-start-here.ipynb"
GLOSSARY = "glossary.ipynb"
UNIT_ROUTE = "Twelve periods, ages 14 to 16"
USUAL_TABLE = 4  # players
SIZES = {2: "Two", 3: "Three", 4: "Four", 5: "Five", 6: "Six"}


@dataclass(frozen=True)
class Entry:
    number: int
    slug: str
    title: str
    idea: str
    question: str  # A learner predicts it, and a class votes on it.
    choices: tuple[str, ...]
    needs: tuple[int, ...] = ()  # the lessons that come before it
    about: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)  # all of lesson.toml

    @property
    def file(self) -> str:
        return f"{self.number:02}-{self.slug}.ipynb"

    @property
    def folder(self) -> str:
        return f"lesson{self.number:02}"

    @property
    def values(self) -> list[float]:
        """The number that each choice stands for. Where they are only listed, it is the place, from 0."""
        choices = self.about["opening"]["choices"]
        given = choices.values() if isinstance(choices, dict) else range(len(choices))
        return [float(Fraction(value)) if isinstance(value, str) else value for value in given]

    def at_a_table_of(self, players: int) -> "Entry":
        """With the opening question worded for so many players."""
        table = {"Players": SIZES[players], "players": players, "dealer": LETTERS[players - 1]}
        opening = self.about["opening"]
        choices = tuple(choice.format_map(table) for choice in opening["choices"])
        return replace(self, question=opening["ask"].strip().format_map(table), choices=choices)

    @property
    def has_practice(self) -> bool:
        return (files(f"{COURSE}.{self.folder}") / "practice.toml").is_file()

    def text(self, name: str) -> str:
        """A file in the lesson's folder, such as "paper.toml"."""
        return _text(f"{COURSE}.{self.folder}", name)

    def part(self, name: str) -> ModuleType:
        """A module in the lesson's folder, such as "activity"."""
        return import_module(f"{COURSE}.{self.folder}.{name}")

    def has(self, name: str) -> bool:
        """Whether the lesson has this module. Asking does not load it."""
        return find_spec(f"{COURSE}.{self.folder}.{name}") is not None


def _text(package: str, name: str) -> str:
    return (files(package) / name).read_text(encoding="utf-8-sig")


def _read(folder: str) -> Entry:
    about = read_toml(f"{folder}/lesson.toml", _text(f"{COURSE}.{folder}", "lesson.toml"))
    named = about["slug"], about["title"], about["idea"]
    unworded = Entry(int(folder[-2:]), *named, "", (), tuple(about["needs"]), about)
    with blaming(f"{about.place}opening"):
        return unworded.at_a_table_of(USUAL_TABLE)


_folders = sorted(found.name for found in iter_modules(import_module(COURSE).__path__))
LESSONS = tuple(_read(folder) for folder in _folders if re.fullmatch(r"lesson\d\d", folder))


@cache
def about_the_course() -> dict[str, Any]:
    return read_toml("course.toml", _text(COURSE, "course.toml"))


@cache
def about_the_unit(name: str) -> dict[str, Any]:
    """A file of course/unit, such as "scheme"."""
    return read_toml(f"unit/{name}.toml", _text(f"{COURSE}.unit", f"{name}.toml"))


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
        for name, numbers in about_the_course()["routes"].items()
    }
