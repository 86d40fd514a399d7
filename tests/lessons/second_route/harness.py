"""Finds each file of questions and its second routes, deals them, and compares the two answers."""

import re
import tomllib
from collections import ChainMap
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from inspect import isfunction, signature
from numbers import Real
from pathlib import Path

import pytest

from cardgames import course
from cardgames.analysis.estimate import Estimate
from cardgames.notebook import bank
from cardgames.notebook.practice import Numbers, deal, varies
from cardgames.notebook.questions import Blank, Choice, Number, Question, Task, steps
from cardgames.notebook.script import MODULES, script_of
from cardgames.notebook.templates import evaluate
from tests.lessons.second_route.reading import states

COURSE, HERE = Path(course.__file__).parent, Path(__file__).parent
SEEDS = range(31)
MARGINS = 2.5  # of a 95% interval. That is about five standard errors.


@dataclass
class File:
    """A file of questions. For lesson04/questions.toml, the routes are in lesson04_questions.py."""

    path: Path
    text: str

    def __str__(self):
        return "_".join(self.path.relative_to(COURSE).with_suffix("").parts).replace("-", "_")

    @cached_property
    def tables(self):
        return tomllib.loads(self.text)

    @cached_property
    def names(self):
        if lesson := re.fullmatch(r"lesson(\d+)", self.path.parent.name):
            return script_of(int(lesson[1])).names
        return {name: import_module(module) for name, module in MODULES.items()}

    @cached_property
    def questions(self):
        return bank.read(str(self), self.text, self.names)

    @cached_property
    def routes(self):
        """Its module's functions, but for helpers: those are imported, or begin with _."""
        if not (HERE / f"{self}.py").exists():
            return {}
        module = import_module(f"{__package__}.{self}")
        return {
            name: value
            for name, value in vars(module).items()
            if isfunction(value) and value.__module__ == module.__name__ and name[0] != "_"
        }

    def fields(self, name):
        """With those of the question that it is `like`."""
        own = self.tables[name]
        model = self.fields(own["like"]) if "like" in own else {"numbers": {}}
        return model | own | {"numbers": model["numbers"] | own.get("numbers", {})}

    def needs_a_route(self, name):
        """Coding tasks, answers in words, and choices with no numbers in them do not."""
        define = self.questions[name]
        if define.__annotations__["return"] is Task:
            return False
        is_generated = varies(define) or "{" in self.fields(name).get("right", "")
        return any(is_generated or not isinstance(place, Choice) for place in places(deal(define)))

    def given(self, name, seed):
        """The numbers that are picked or written out, and none that is worked out from them."""
        own, given = {"pick": Numbers(seed).pick, "fresh": bool(seed), "seed": seed}, {}
        for label, expression in self.fields(name)["numbers"].items():
            parts = [part.strip() for part in label.split(",")]
            value = evaluate(expression, ChainMap(own, self.names))
            values = dict(zip(parts, value if parts[1:] else [value], strict=True))
            own |= values
            if not isinstance(expression, str) or re.search(r"\bpick\b", expression):
                given |= values
        return given


def files():
    found = (File(path, path.read_text(encoding="utf-8")) for path in sorted(COURSE.rglob("*.toml")))
    return [file for file in found if file.path.name != "lesson.toml" and _asks(file)]


def _asks(file):
    return any(isinstance(table, dict) and "ask" in table for table in file.tables.values())


@dataclass
class Deal:
    seed: int  # the one that was kept, since poor numbers are dealt again
    question: Question
    second: list  # what the second route found


def deals(file, name):
    define, route = file.questions[name], file.routes[name]
    tried = []

    def watched(numbers):
        tried.append(numbers.seed)
        return define(numbers)

    for seed in SEEDS if varies(define) else [0]:
        tried.clear()
        question = deal(watched if varies(define) else define, seed)
        kept = max(tried, default=0)  # Each new deal has a higher seed.
        ask = " ".join(step.ask for step in steps(question))
        offered = {"ask": ask, "table": question.table} | file.given(name, kept)
        yield Deal(kept, question, _follow(route, offered))


def _follow(route, offered):
    wanted = signature(route).parameters
    refused = ", ".join(wanted.keys() - offered.keys())
    assert not refused, f"{route.__name__} cannot take {refused}. It may take {', '.join(offered)}."
    found = route(**{name: offered[name] for name in wanted})
    return list(found) if isinstance(found, list | tuple) else [found]


def places(question):
    """Wherever it has an answer, in the order in which a route returns them."""
    found = []
    for step in steps(question):
        found += [step] if isinstance(step, Number | Choice) else []
        found += [cell for row in step.table for cell in row if isinstance(cell, Blank)]
        found += map(Blank, step.diagram.missing.values()) if step.diagram else []
    return found


def objections(question, second):
    """Values past the last place are figures that the solution must state."""
    answered = places(question)
    if not second or len(second) < len(answered):
        return [f"It has {len(answered)} answers, and the route gives {len(second)}."]
    found = [
        f"The file has {place.answer}, and the route has {value}."
        for place, value in zip(answered, second, strict=False)
        if not _confirms(value, place)
    ]
    figures = second[len(answered) :]
    solution = " ".join(step.solution for step in steps(question))
    if not states(solution, figures):
        found.append(f"The solution does not state {', '.join(map(str, figures))}: {solution}")
    return found


def _confirms(value, place):
    if isinstance(place, Choice):
        return [choice for choice in place.choices if agrees(value, choice)] == [place.answer]
    return agrees(value, place.answer)


def agrees(value, answer):
    if callable(value):
        return value(answer)
    if isinstance(value, str):
        return bool(re.search(rf"(?<!\w){re.escape(value)}(?!\w)", str(answer)))
    if isinstance(answer, str):
        return states(answer, [value])
    if not isinstance(value, Real):
        return value == float(answer)  # It is pytest.approx.
    leeway = MARGINS * (_margin(value) + _margin(answer))
    return float(answer) == pytest.approx(float(value), rel=1e-9, abs=leeway + 1e-12)


def _margin(number):
    return (number.high - number.low) / 2 if isinstance(number, Estimate) else 0
