"""A quiz from any questions of the bank: versions A and B, and then their keys."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random, randrange
from typing import NamedTuple

from cardgames.classroom.printables import built_files, exam
from cardgames.classroom.printables.build import document
from cardgames.classroom.printables.exam import Printed
from cardgames.display.html import Html, joined
from cardgames.engine import checks
from cardgames.engine.words import listing, quoted
from cardgames.notebook.bank import read_own
from cardgames.notebook.contents import entry
from cardgames.notebook.practice import MOST_TRIES, Definition, another, deal, exercises_of, varies
from cardgames.notebook.questions import Question, Task
from cardgames.notebook.script import script_of, unit_questions

Bank = dict[str, tuple[str, Definition]]  # by the name that a link has for each, with the source to cite


class Item(NamedTuple):
    source: str  # "Lesson 4, exercise 2"
    versions: tuple[Question, ...]


def quiz(
    lessons: Iterable[int],
    each: int | None = None,
    seed: int | None = None,
    keys: bool = True,
    files: Sequence[Path] = (),
) -> tuple[str, Html]:
    """The file's name and its HTML. `each` limits the questions from one lesson, or one of `files`."""
    numbers = sorted({entry(number).number for number in lessons})
    if not numbers and not files:
        raise ValueError("Pick at least one lesson for the quiz.")
    seed = randrange(1, 10_000) if seed is None else checks.whole("The seed", seed, 0, 10**9)
    each = None if each is None else checks.whole("The number of questions from each lesson", each, 1, 99)
    chosen = [item for number in numbers for item in items(number, each, seed)]
    chosen += [item for file in files for item in _own_items(file, each, seed)]
    questions = [exam.printed(item.versions, item.source) for item in chosen]
    return quiz_of(questions, numbers, [file.stem for file in files], seed, keys)


def quiz_of(
    questions: Sequence[Printed], lessons: Sequence[int], others: Sequence[str], seed: int, keys: bool
) -> tuple[str, Html]:
    names = (name.removesuffix(".toml") for name in others)  # Notepad saves dice.toml as dice.toml.txt.
    topics = [*map(str, lessons), *names]
    noun = {0: "", 1: "lesson "}.get(len(lessons), "lessons ")
    title, note = f"Quiz on {noun}{listing(topics)}", f"Seed {seed}"
    sheets = exam.papers(title, questions, note), exam.keys(title, questions, note) if keys else None
    return f"quiz-{'-'.join(topics)}-seed-{seed}.html", document(title, joined(sheets))


def preview(questions: Sequence[Printed], seed: int) -> Html:
    return document("Preview", exam.paper(f"Version A · Seed {seed}", "Preview", questions))


def lesson_bank(lesson: int) -> Bank:
    """Its exercises, and its practice without the worked example."""
    bank = _exercises(lesson)
    practice = list(script_of(lesson).practice.items())[1:]
    for place, (name, define) in enumerate(practice, 1):
        bank[f"practice.{name}"] = f"Lesson {lesson}, practice {place}", define
    return bank


def unit_bank() -> Bank:
    return {
        f"{file}.{name}": (f"{title}, question {place}", define)
        for file, title in built_files.UNIT.items()
        for place, (name, define) in enumerate(unit_questions(file).items(), 1)
    }


def offered(bank: Bank, seed: int) -> dict[str, Printed]:
    """Those that can be answered on paper."""
    dealt = {name: _item(source, define, seed) for name, (source, define) in bank.items()}
    return {name: exam.printed(item.versions, item.source) for name, item in dealt.items() if item}


def items(lesson: int, each: int | None, seed: int) -> list[Item]:
    return _some(dict(_exercises(lesson).values()), each, seed)


def _exercises(lesson: int) -> Bank:
    return {
        f"e{identifier}": (f"Lesson {lesson}, exercise {place}", define)
        for place, (identifier, define) in enumerate(exercises_of(lesson).items(), 1)
    }


def _own_items(file: Path, each: int | None, seed: int) -> list[Item]:
    defined = {f"{file.name}, {name}": define for name, define in read_own(file).items()}
    return _some(defined, each, seed)


def _some(defined: Mapping[str, Definition], each: int | None, seed: int) -> list[Item]:
    """If not all are wanted, those with fresh numbers come first, since A and B differ in them."""
    found: dict[str, Item] = {}
    random = Random(f"{seed} {list(defined)}")
    for source in sorted(defined, key=lambda one: (not varies(defined[one]), random.random())):
        if item := _item(source, defined[source], seed):
            found[source] = item
        if len(found) == each:
            break
    return [found[source] for source in defined if source in found]


def _item(source: str, define: Definition, seed: int) -> Item | None:
    """Its numbers do not depend on what else is in the quiz."""
    if define.__annotations__.get("return") is Task:
        return None
    first = 1 + int(Random(f"{seed} {source}").random() * 10**6)
    own = a = b = deal(define)
    if varies(define):
        a = another(define, [own], first)
        b = another(define, [own, a], first + MOST_TRIES)
    return Item(source, (a, b)) if a.on_paper and b.on_paper else None


def read_lessons(text: str) -> list[int]:
    numbers: list[int] = []
    for word in text.replace(",", " ").split():
        if not (span := re.fullmatch(r"([0-9]{1,3})(?:[-–]([0-9]{1,3}))?", word)):
            raise ValueError(f"Give lessons by their numbers, such as 1 4 or 1-5, not {quoted(word)}.")
        low, high = sorted([int(span[1]), int(span[2] or span[1])])
        numbers += range(low, high + 1)
    return numbers
