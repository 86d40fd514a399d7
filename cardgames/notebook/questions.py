"""The kinds of question that a lesson asks, and how each judges an answer. No widgets here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

from cardgames.estimate import Estimate
from cardgames.notebook.typed import Typed, as_text, read_number

Value = float | Fraction


@dataclass(frozen=True)
class Reply:
    """The mark "again" is for an answer that could not be judged yet. It does not count as a try."""

    mark: Literal["right", "wrong", "again", "noted"]
    words: str


@dataclass(frozen=True)
class Verdict:
    """The answer to a lesson's opening question."""

    right: str  # one of the choices
    words: str


@dataclass(frozen=True, kw_only=True)
class Number:
    """A question whose answer is a chance or, with `chance=False`, any other number."""

    ask: str
    answer: Value  # For an Estimate, anything in its interval is right.
    hint: str
    solution: str
    wrong: Mapping[Value, str] = field(default_factory=dict)  # foreseen answers, each with its own reply
    chance: bool = True
    within: float = 0  # how far off an answer may be, where it is read from a chart or an experiment

    def judge(self, answer: object) -> Reply:
        try:
            typed = read_number(as_text(answer), thousands=float(self.answer) >= 100)
        except ValueError as unreadable:
            return Reply("again", str(unreadable))
        if doubt := self._doubt(typed):
            return Reply("again", doubt)
        if self._fits(typed, self.answer):
            return Reply("right", self.solution)
        for idea, reply in self.wrong.items():
            if typed.equals(idea) or (typed.digits >= 2 and typed.is_rounded(idea)):
                return Reply("wrong", reply)
        if self.chance or self.answer % 1:
            if typed.digits < 2 and typed.value and typed.is_rounded(self.answer):
                return Reply("again", "That is close. Give one more digit, or a fraction, so I can be sure.")
            if typed.digits >= 2 and typed.gap(self.answer) < typed.step - 1e-9:
                return Reply("again", "Very nearly! Check how you rounded the last digit.")
        for idea, reply in self.wrong.items():
            if typed.value and (self.chance or idea % 1) and typed.is_rounded(idea):
                return Reply("wrong", reply)
        return Reply("wrong", "Have another go. The hint may help.")

    def _fits(self, typed: Typed, answer: Value) -> bool:
        low, high = (answer.low, answer.high) if isinstance(answer, Estimate) else (answer, answer)
        nearest = min(max(float(typed.value), float(low) - self.within), float(high) + self.within)
        return typed.equals(nearest) or (typed.digits >= 2 and typed.is_rounded(nearest))

    def _doubt(self, typed: Typed) -> str | None:
        if not self.chance:
            percent = typed.step and not typed.bare
            return "This one asks for a plain number, not a percentage." if percent else None
        if typed.bare and 1 < typed.value <= 100:
            return f"Do you mean {float(typed.value):g}%? If so, add the % sign."
        if not 0 <= typed.value <= 1:
            return "A chance lies between 0 (never) and 1, or 100% (always). Have another look."
        return None


@dataclass(frozen=True, kw_only=True)
class Choice:
    """A question with a few answers to pick from. Each wrong one has its own reply."""

    ask: str
    answer: str
    wrong: Mapping[str, str]
    hint: str
    solution: str

    @property
    def choices(self) -> list[str]:
        """In alphabetical order, so that the right one has no place of its own."""
        return sorted([self.answer, *self.wrong], key=str.casefold)

    def judge(self, answer: object) -> Reply:
        if answer == self.answer:
            return Reply("right", self.solution)
        if isinstance(answer, str) and answer in self.wrong:
            return Reply("wrong", self.wrong[answer])
        return Reply("again", "Pick one of the answers first. A guess is fine!")


@dataclass(frozen=True, kw_only=True)
class Sentence:
    """A question to answer in words. The learner then compares theirs with a model answer."""

    ask: str
    hint: str
    solution: str

    def judge(self, answer: object) -> Reply:
        if len(as_text(answer).split()) < 3:
            return Reply("again", "Write a whole sentence first. Then you can compare it with ours.")
        return Reply("noted", f"Here is one good answer. Does yours have the same idea?\n\n{self.solution}")


@dataclass(frozen=True, kw_only=True)
class Task:
    """A question answered by code: `lesson.exercise(3, my_function)`."""

    ask: str
    check: Callable[[Any], Reply]  # how the learner's work did
    answer: Any  # work that passes
    mistake: Any  # work that does not
    hint: str
    solution: str

    def judge(self, answer: object) -> Reply:
        if answer is None:
            return Reply("again", "Put your work in the cell above, run it, and then run this cell again.")
        try:
            reply = self.check(answer)
        except Exception as error:  # A learner's code can fail in any way.
            return Reply("wrong", f"Your code stopped with {type(error).__name__}: {error}")
        return Reply("right", f"{reply.words}\n\n{self.solution}") if reply.mark == "right" else reply


Question = Number | Choice | Sentence | Task
