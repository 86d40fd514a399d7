"""All that a lesson says, from the text files in its folder, with the numbers filled in."""

from dataclasses import replace
from functools import cache, cached_property, wraps
from importlib import import_module
from importlib.resources import files
from typing import Any

from cardgames.notebook import bank
from cardgames.notebook.contents import COURSE, Entry, entry
from cardgames.notebook.practice import Definition, Numbers
from cardgames.notebook.questions import Parts, Question, Verdict
from cardgames.notebook.slips import Section, Slip, blaming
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
            with blaming(f"{lesson.folder}/lesson.toml, numbers.{name}"):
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
        listed, found = self.lesson.about["exercises"], {}
        for number, name in listed.items():
            place = f"{listed.place}{number}"
            try:
                define = self._exercise(name)
            except KeyError:
                raise Slip(f"{place}: Neither questions.toml nor numbers.py has {name}.") from None
            if define.__annotations__.get("return") is Parts:
                raise Slip(f"{place}: An exercise has one answer. Put {name} in practice.toml.")
            with blaming(place):
                found[int(number)] = define
        return found

    @cached_property
    def practice(self) -> dict[str, Definition]:
        """The first is the worked example."""
        return self.questions("practice.toml") if self.lesson.has_practice else {}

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
        with blaming(f"{told.place}value"):
            truth = float(evaluate(told["value"], self.names))
        nearest = min(values, key=lambda value: abs(value - truth))
        return Verdict(self.lesson.choices[values.index(nearest)], self.words(told, "words"))

    def findings(self) -> list[str]:
        return self.lines(self.lesson.about["verdict"], "findings")

    def words(self, section: Section, field: str) -> str:
        with blaming(section.place + field):
            return self.filled(section[field])

    def lines(self, section: Section, field: str) -> list[str]:
        with blaming(section.place + field):
            return [self.filled(line) for line in section[field]]

    def filled(self, words: str) -> str:
        return fill(words, self.names).strip()


def _as_practice(define: Definition) -> Definition:
    """A quiz asks it only under the lesson that teaches it."""

    @wraps(define)
    def practice(*numbers: Numbers) -> Question:
        return replace(define(*numbers), on_paper=False)

    return practice


@cache
def unit_questions(name: str) -> dict[str, Definition]:
    """From a file of course/unit, such as "before"."""
    text = (files(f"{COURSE}.unit") / f"{name}.toml").read_text(encoding="utf-8-sig")
    modules = {short: import_module(module) for short, module in MODULES.items()}
    return bank.read(f"unit/{name}.toml", text, modules)


@cache
def script_of(lesson: int) -> Script:
    return Script(entry(lesson))
