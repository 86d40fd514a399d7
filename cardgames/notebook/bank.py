"""Reading a file of questions, ours or a teacher's. docs/teachers/your-own-questions.md has the format."""

import re
from collections import ChainMap
from collections.abc import Callable, Sized
from inspect import signature
from numbers import Real
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from cardgames.engine.words import quoted
from cardgames.notebook.completing import diagram_of
from cardgames.notebook.contents import COURSE
from cardgames.notebook.decoding import decoded
from cardgames.notebook.practice import DealAgain, Definition, Numbers, deal
from cardgames.notebook.questions import Blank, Choice, Mark, Number, Parts, Question, Sentence, Task
from cardgames.notebook.slips import Slip, read_toml
from cardgames.notebook.sums import Impossible
from cardgames.notebook.templates import Names, evaluate, fill
from cardgames.notebook.written import Written

LARGEST_FILE, MOST_QUESTIONS = 200_000, 200
MADE = {"part": Parts, "check": Task, "cases": Task, "right": Choice, "answer": Number, "ask": Sentence}


def read_own(file: Path) -> dict[str, Definition]:
    """A teacher's questions. Each is tried at once, so that a mistake in it never waits for a pupil."""
    if not file.is_file():
        raise ValueError(f"There is no file {file.absolute()}.")
    check_size(file.name, file.stat().st_size)
    return read_given(file.name, file.read_bytes())


def check_size(file: str, size: int) -> None:
    if size > LARGEST_FILE:
        raise ValueError(f"{file} is too large. A file of questions may have {LARGEST_FILE // 1000} kB.")


def read_given(file: str, content: bytes) -> dict[str, Definition]:
    defined = read(file, decoded(content), {})
    if not 0 < len(defined) <= MOST_QUESTIONS:
        raise ValueError(f"{file} must have 1 to {MOST_QUESTIONS} questions, each under a [name].")
    for define in defined.values():
        deal(define)
        deal(define, seed=1)
    return defined


def read(file: str, text: str, names: Names) -> dict[str, Definition]:
    """Each question by its name. Its expressions may use `names`."""
    written: dict[str, Written] = {}
    for name, fields in read_toml(file, text).items():
        if not isinstance(fields, dict):
            raise Slip(f"{file}: {name} belongs to no question. Put a [name] on the line above it.")
        written[name] = Written(file, name, fields, names).completed(written)
    return {name: _definition(question) for name, question in written.items()}


def _definition(written: Written) -> Definition:
    """It takes numbers only if it picks some."""

    def fixed() -> Question:
        return _Dealt(written, Numbers()).question()

    def varied(numbers: Numbers) -> Question:
        return _Dealt(written, numbers).question()

    picks = any(re.search(r"\bpick\b", str(one)) for one in written.fields.get("numbers", {}).values())
    define: Definition = varied if picks else fixed
    define.__name__ = written.name
    define.__annotations__["return"] = MADE[written.kind]  # So marks can tell without making a slow one.
    return define


class _Dealt:
    """A question with its numbers picked."""

    def __init__(self, written: Written, numbers: Numbers) -> None:
        self.written, self.fields, self.fresh = written, written.fields, bool(numbers.seed)
        self.own: dict[str, Any] = {"pick": _picking(numbers), "fresh": self.fresh, "seed": numbers.seed}
        self.names = ChainMap(self.own, written.names)  # type: ignore[arg-type]

    def question(self) -> Question:
        try:
            return self._made()
        except Slip as slip:
            if self.fresh and isinstance(slip.__cause__, ZeroDivisionError | Impossible):
                raise DealAgain from slip
            raise

    def _made(self) -> Question:
        for name, expression in self.fields.get("numbers", {}).items():
            self._work_out(name, expression)
        del self.own["pick"]  # Anywhere else, it would give words and answer different numbers.
        if not self._value("only_if", True):
            self._refuse_these_numbers()
        return self._of_its_kind()

    def _of_its_kind(self) -> Question:
        if "answer" in self.fields:
            self.own["answer"] = self._value("answer")
        match self.written.kind:
            case "part":
                return Parts(**self._shared(), parts=[self._part(one) for one in self.written.parts])
            case "check":
                return self._task()
            case "cases":
                return self._coding_task()
            case "right":
                return self._choice()
            case "answer":
                return self._number()
        return Sentence(**self._shared())

    def _part(self, written: Written) -> Question:
        part = _Dealt(written, Numbers(self.own["seed"]))
        del part.own["pick"]
        part.own.update(self.own)
        return part._of_its_kind()

    def _work_out(self, name: str, expression: object) -> None:
        """The name "a, b" takes a pair apart."""
        parts = [part.strip() for part in name.split(",")]
        with self.written.blaming(f"numbers.{name}"):
            if name.lower() in ("none", "true", "false"):
                raise ValueError("That word has a meaning of its own, so choose another name")
            value = evaluate(expression, self.names)
            self.own.update(zip(parts, value if parts[1:] else [value], strict=True))

    def _refuse_these_numbers(self) -> None:
        if self.fresh:
            raise DealAgain
        with self.written.blaming("only_if"):
            raise ValueError("This is not true of the usual numbers, which come first in each pick")

    def _number(self) -> Number:
        with self.written.blaming("answer"):
            answer = _a_number(self.own["answer"])
            if self.fields.get("chance", True) and not 0 <= answer <= 1:
                raise ValueError(f"{answer} is no chance. For a count or a mean, add chance = false")
        return Number(
            **self._shared(),
            answer=answer,
            wrong=self._wrong(lambda idea: _a_number(evaluate(idea, self.names)), answer),
            chance=self.fields.get("chance", True),
            within=self._value("within", 0),
            unit=self._words("unit"),
            out_of=self._value("out_of", 0),
            phrases=tuple(fill(str(phrase), self.names) for phrase in self.fields.get("phrases", ())),
        )

    def _choice(self) -> Choice:
        right = self._words("right")
        wrong = self._wrong(lambda idea: fill(idea, self.names), right)
        return Choice(**self._shared(), answer=right, wrong=wrong)

    def _task(self) -> Task:
        works = {field: self._value(field) for field in ("check", "answer", "mistake")}
        fields: dict[str, Any] = self._shared() | works | {"on_paper": False}
        with self.written.blaming("check"):
            return Task(**fields)

    def _coding_task(self) -> Task:
        task: Task = resolve_name(f"{COURSE}.coding:coding_task")(
            ask=self._words("ask"),
            hint=self._words("hint"),
            answer=self.own["answer"],
            cases=self._value("cases"),
            slips=self._wrong(self._slip),
            code=self.fields.get("code", "").strip(),
            within=self._value("within", 1e-6),
        )
        return task

    def _slip(self, result: str) -> Callable[..., Any]:
        """A wrong function is written as its result, from the arguments of the right one."""
        arguments = signature(self.own["answer"]).parameters
        return lambda *given: evaluate(result, self.names.new_child(dict(zip(arguments, given, strict=True))))

    def _shared(self) -> dict[str, Any]:
        as_written = self.fields.keys() & {"level", "lines", "tall", "topic", "lessons"}
        with self.written.blaming("marks"):
            marks = [Mark.read(fill(str(line), self.names)) for line in self.fields.get("marks", ())]
        with self.written.blaming("diagram"):
            diagram = diagram_of(self.fields["diagram"], self.names) if "diagram" in self.fields else None
        return {
            **{field: self._words(field) for field in ("ask", "hint", "solution")},
            **({"lines": 0} if diagram and diagram.missing else {}),
            "diagram": diagram,
            **{field: self.fields[field] for field in as_written},
            "marks": marks,
            "on_paper": bool(self._value("on_paper", True)),
            "picture": self._value("picture", ""),
            "table": self._table(),
        }

    def _wrong(self, read_idea: Callable[[str], Any], right: object = None) -> dict[Any, str]:
        """A reply that comes out empty does not apply to these numbers."""
        wrong = {}
        for idea, reply in self.fields.get("wrong", {}).items():
            with self.written.blaming(f'wrong."{idea}"'):
                if not isinstance(reply, str):
                    raise ValueError('Write the wrong answer and its reply in quotes: wrong."0.5" = "…"')
                if words := fill(reply, self.names).strip():
                    wrong[read_idea(idea)] = words
                if not self.fresh and right in wrong:
                    raise ValueError("With the usual numbers, this is the right answer")
        return wrong

    def _table(self) -> list[list[object]]:
        """Short rows are filled up with empty cells."""
        with self.written.blaming("table"):
            rows = [self._row(row) for row in self.fields.get("table", ())]
        return [row + [""] * (len(rows[0]) - len(row)) for row in rows]

    def _row(self, written: object) -> list[object]:
        if not isinstance(written, list):
            raise ValueError('Each row is a list of its own: [["A", "B"], [1, 2]]')
        row: list[object] = []
        for cell in written:
            match cell:
                case {"cells": str(values)}:
                    row += evaluate(values, self.names)
                case {"blanks": str(answers)}:
                    row += map(Blank, evaluate(answers, self.names))
                case _:
                    row.append(fill(str(cell), self.names))
        return row

    def _value(self, field: str, otherwise: object = None) -> Any:
        with self.written.blaming(field):
            return evaluate(self.fields.get(field), self.names) if field in self.fields else otherwise

    def _words(self, field: str) -> str:
        with self.written.blaming(field):
            return fill(self.fields.get(field, ""), self.names).strip()


def _picking(numbers: Numbers) -> Callable[..., Any]:
    def pick(*given: Any) -> Any:
        if len(given) != 2 or not isinstance(given[1], Sized):
            raise ValueError("Give pick the usual value, and then a list of others: pick(4, [3, 5, 6])")
        return numbers.pick(*given)

    return pick


def _a_number(value: Any) -> Any:
    if not isinstance(value, Real):
        raise ValueError(f'{quoted(value)} is no number. For words to pick from, write right = "…"')
    return value
