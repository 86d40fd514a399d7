"""A quiz on any lessons, from the exercises' own definitions: versions A and B, and then their keys."""

import re
from collections.abc import Iterable
from random import Random, randrange
from typing import NamedTuple

from cardgames.classroom.printables.build import document
from cardgames.classroom.printables.questions import answered, asked
from cardgames.classroom.printables.sheets import sheet
from cardgames.display.html import Html, joined, tag
from cardgames.engine import checks
from cardgames.engine.words import listing, quoted
from cardgames.notebook.contents import entry
from cardgames.notebook.practice import MOST_TRIES, another, deal, exercises_of, varies
from cardgames.notebook.questions import Question

VERSIONS = "AB"
HOW = "Show your working. A chance may be a fraction, a decimal or a percentage."


class Item(NamedTuple):
    source: str  # "Lesson 4, exercise 2"
    versions: tuple[Question, ...]


def quiz(
    lessons: Iterable[int], each: int | None = None, seed: int | None = None, keys: bool = True
) -> tuple[str, Html]:
    """The file's name and its HTML. `each` limits the questions from one lesson."""
    numbers = sorted({entry(number).number for number in lessons})
    if not numbers:
        raise ValueError("Pick at least one lesson for the quiz.")
    seed = randrange(1, 10_000) if seed is None else checks.whole("The seed", seed, 0, 10**9)
    each = None if each is None else checks.whole("The number of questions from each lesson", each, 1, 99)
    chosen = [item for number in numbers for item in items(number, each, seed)]
    title = f"Quiz on lesson{'s' if len(numbers) > 1 else ''} {listing(map(str, numbers))}"
    kinds = (False, True) if keys else (False,)
    sheets = [_sheet(title, seed, chosen, version, is_key) for is_key in kinds for version in (0, 1)]
    return f"quiz-{'-'.join(map(str, numbers))}-seed-{seed}.html", document(title, joined(sheets))


def items(lesson: int, each: int | None, seed: int) -> list[Item]:
    """If not all are wanted, those with fresh numbers come first, since A and B differ in them."""
    exercises, random = exercises_of(lesson), Random(f"{seed} {lesson}")
    found: dict[int, Item] = {}
    identifiers = sorted(exercises)  # A seed gives the same quiz, wherever the lesson shows each exercise.
    for identifier in sorted(identifiers, key=lambda one: (not varies(exercises[one]), random.random())):
        define, first = exercises[identifier], 1 + int(random.random() * 10**6)
        own = a = b = deal(define)
        if varies(define):
            a = another(define, [own], first)
            b = another(define, [own, a], first + MOST_TRIES)
        if a.on_paper and b.on_paper:
            found[identifier] = Item(f"Lesson {lesson}, exercise {identifier}", (a, b))
        if len(found) == each:
            break
    return [found[identifier] for identifier in sorted(found)]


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
