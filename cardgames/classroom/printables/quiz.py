"""A quiz on any lessons, from the exercises' own definitions: versions A and B, and then their keys."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random, randrange
from typing import NamedTuple

from cardgames.classroom.printables.build import document
from cardgames.classroom.printables.questions import answered, asked
from cardgames.classroom.printables.sheets import sheet
from cardgames.display.html import Html, joined, tag
from cardgames.engine import checks
from cardgames.engine.words import listing, quoted
from cardgames.notebook.bank import read_own
from cardgames.notebook.contents import entry
from cardgames.notebook.numbering import label_of, on_show
from cardgames.notebook.practice import MOST_TRIES, Definition, another, deal, exercises_of, varies
from cardgames.notebook.questions import Question

VERSIONS = "AB"
HOW = "Show your working. A chance may be a fraction, a decimal or a percentage."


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
    topics = [*map(str, numbers), *(file.stem for file in files)]
    noun = {0: "", 1: "lesson "}.get(len(numbers), "lessons ")
    title = f"Quiz on {noun}{listing(topics)}"
    kinds = (False, True) if keys else (False,)
    sheets = [_sheet(title, seed, chosen, version, is_key) for is_key in kinds for version in (0, 1)]
    return f"quiz-{'-'.join(topics)}-seed-{seed}.html", document(title, joined(sheets))


def items(lesson: int, each: int | None, seed: int) -> list[Item]:
    defined = {
        f"Lesson {lesson}, {on_show(lesson, label_of(identifier)).lower()}": define
        for identifier, define in exercises_of(lesson).items()
    }
    return _dealt(defined, each, Random(f"{seed} {lesson}"))


def _own_items(file: Path, each: int | None, seed: int) -> list[Item]:
    defined = {f"{file.name}, {name}": define for name, define in read_own(file).items()}
    return _dealt(defined, each, Random(f"{seed} {file.name}"))


def _dealt(defined: Mapping[str, Definition], each: int | None, random: Random) -> list[Item]:
    """If not all are wanted, those with fresh numbers come first, since A and B differ in them."""
    found: dict[str, Item] = {}
    for source in sorted(defined, key=lambda one: (not varies(defined[one]), random.random())):
        define, first = defined[source], 1 + int(random.random() * 10**6)
        own = a = b = deal(define)
        if varies(define):
            a = another(define, [own], first)
            b = another(define, [own, a], first + MOST_TRIES)
        if a.on_paper and b.on_paper:
            found[source] = Item(source, (a, b))
        if len(found) == each:
            break
    return [found[source] for source in defined if source in found]


def read_lessons(text: str) -> list[int]:
    numbers: list[int] = []
    for word in text.replace(",", " ").split():
        if not (span := re.fullmatch(r"([0-9]{1,3})(?:[-–]([0-9]{1,3}))?", word)):
            raise ValueError(f"Give lessons by their numbers, such as 1 4 or 1-5, not {quoted(word)}.")
        low, high = sorted([int(span[1]), int(span[2] or span[1])])
        numbers += range(low, high + 1)
    return numbers


def _sheet(title: str, seed: int, chosen: list[Item], version: int, is_key: bool) -> Html:
    name = f"Version {VERSIONS[version]} · Seed {seed}"
    if is_key:
        answers = (tag("li", answered(item.versions[version], item.source)) for item in chosen)
        return sheet(f"Key · {name}", title, tag("ol", answers, class_="quiz"))
    questions = (tag("li", asked(item.versions[version], turned=bool(version))) for item in chosen)
    label = name, tag("span", "Name", class_="name")
    return sheet(label, title, tag("p", HOW), tag("ol", questions, class_="quiz"))
