"""All that a lesson says, from the text files in its folder, with the numbers filled in."""

from dataclasses import replace
from functools import cache, cached_property, wraps
from importlib import import_module
from typing import Any

from cardgames.notebook import bank
from cardgames.notebook.contents import COURSE, Entry, entry
from cardgames.notebook.practice import Definition, Numbers
from cardgames.notebook.questions import Question, Verdict
from cardgames.notebook.templates import evaluate, fill

MODULES = {  # that every lesson may name
    "cg": "cardgames",
    "closed_forms": "cardgames.analysis.closed_forms",
    "usual": f"{COURSE}.usual",
}


class LessonNames(dict[str, Any]):
    """What a lesson's expressions may name. Each is worked out or imported when it is first needed."""

    def __init__(self, lesson: Entry) -> None:
        self.lesson = lesson

    def __missing__(self, name: str) -> Any:
        self[name] = self._found(name)
        return self[name]

    def _found(self, name: str) -> Any:
        lesson = self.lesson
        if name in lesson.about.get("numbers", {}):
            return evaluate(lesson.about["numbers"][name], self)
        if name in MODULES:
            return import_module(MODULES[name])
        if lesson.has(name):
            return lesson.part(name)
        if lesson.has("numbers"):
            return vars(lesson.part("numbers"))[name]
        raise KeyError(name)


class Script:
    def __init__(self, lesson: Entry) -> None:
        self.lesson, self.names = lesson, LessonNames(lesson)

    def questions(self, file: str) -> dict[str, Definition]:
        return bank.read(f"{self.lesson.folder}/{file}", self.lesson.text(file), self.names)

    @cached_property
    def exercises(self) -> dict[int, Definition]:
        listed = self.lesson.about["exercises"]
        return {int(number): self._exercise(name) for number, name in listed.items()}

    @cached_property
    def _written(self) -> dict[str, Definition]:
        return self.questions("questions.toml")

    def _exercise(self, name: str) -> Definition:
        """Another lesson's is named like "16.why". One that the file lacks is a function in numbers.py."""
        lesson, _, name = name.rpartition(".")
        if lesson:
            return _as_practice(script_of(int(lesson))._exercise(name))
        return self._written.get(name) or self.names[name]

    def verdict(self) -> Verdict:
        """The right choice is the one whose value is nearest to the true one."""
        told, values = self.lesson.about["verdict"], self.lesson.values
        truth = float(evaluate(told["value"], self.names))
        nearest = min(values, key=lambda value: abs(value - truth))
        return Verdict(self.lesson.choices[values.index(nearest)], self.filled(told["words"]))

    def findings(self) -> list[str]:
        return [self.filled(line) for line in self.lesson.about["verdict"]["findings"]]

    def filled(self, words: str) -> str:
        return fill(words, self.names).strip()


def _as_practice(define: Definition) -> Definition:
    """A quiz asks it only under the lesson that teaches it."""

    @wraps(define)
    def practice(*numbers: Numbers) -> Question:
        return replace(define(*numbers), on_paper=False)

    return practice


@cache
def script_of(lesson: int) -> Script:
    return Script(entry(lesson))
