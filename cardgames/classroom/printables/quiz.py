"""A quiz on any lessons, from the exercises' own definitions: versions A and B, and then their keys."""

import re
from collections.abc import Iterable
from fractions import Fraction
from random import Random, randrange
from typing import NamedTuple

from cardgames.analysis.estimate import Estimate
from cardgames.classroom.printables.build import document
from cardgames.classroom.printables.sheets import sheet
from cardgames.display.html import Html, joined, tag
from cardgames.engine import checks
from cardgames.engine.rounding import decimal, significant
from cardgames.engine.words import listing, quoted
from cardgames.notebook.contents import entry
from cardgames.notebook.markup import inline, prose
from cardgames.notebook.numbering import label_of, on_show
from cardgames.notebook.practice import MOST_TRIES, another, deal, exercises_of, varies
from cardgames.notebook.questions import Choice, Number, Question
from cardgames.notebook.typed import Value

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
    identifiers = sorted(exercises)  # A seed gives the same questions, wherever the lesson shows them.
    for identifier in sorted(identifiers, key=lambda one: (not varies(exercises[one]), random.random())):
        define, first = exercises[identifier], 1 + int(random.random() * 10**6)
        own = a = b = deal(define)
        if varies(define):
            a = another(define, [own], first)
            b = another(define, [own, a], first + MOST_TRIES)
        if a.on_paper and b.on_paper:
            shown = on_show(lesson, label_of(identifier))
            found[identifier] = Item(f"Lesson {lesson}, {shown.lower()}", (a, b))
        if len(found) == each:
            break
    return [found[identifier] for identifier in exercises if identifier in found]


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
    tasks = tag(
        "ol", (tag("li", (_answered if is_key else _asked)(one, version)) for one in chosen), class_="quiz"
    )
    if is_key:
        return sheet(f"Key · {name}", title, tasks)
    return sheet((name, tag("span", "Name", class_="name")), title, tag("p", HOW), tasks)


def _asked(item: Item, version: int) -> Html:
    question, line = item.versions[version], tag("div", class_="line")
    if isinstance(question, Choice):
        choices = reversed(question.choices) if version else question.choices
        room = tag("p", (tag("span", inline(choice), class_="choice") for choice in choices))
    elif isinstance(question, Number):
        room = tag("p", tag("span", "Answer", class_="name"), class_="working")
    else:
        room = joined([line] * 3)
    return joined(prose(question.ask), room)


def _answered(item: Item, version: int) -> Html:
    question = item.versions[version]
    answer, mistakes = "One good answer", []
    if isinstance(question, Choice):
        answer = question.answer
    elif isinstance(question, Number):
        answer = _written(question.answer, question) + (f" {question.unit}" if question.unit else "")
        answer += f", give or take {_written(question.within, question)}" if question.within else ""
        mistakes = [f"**{_written(idea, question)}:** {reply}" for idea, reply in question.wrong.items()]
    return joined(
        tag("div", prose(f"{question.ask} ({item.source})"), class_="small"),
        tag("div", tag("b", inline(answer)), prose(question.solution), class_="answer"),
        tag("ul", (tag("li", "✗ ", inline(mistake)) for mistake in mistakes), class_="small"),
    )


def _written(value: Value, question: Number) -> str:
    if isinstance(value, Estimate):
        return str(value)
    size = float(value) * 100 if question.chance else float(value)
    digits = decimal(size, 0) if abs(size) >= 1000 else significant(size, 3 if question.chance else 4)
    shown = f"{digits}%" if question.chance else digits
    if isinstance(value, Fraction) and 1 < value.denominator < 1000:
        return f"{value} {'=' if abs(float(digits.replace(',', '')) - size) < 1e-9 else '≈'} {shown}"
    return shown
