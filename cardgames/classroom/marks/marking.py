"""Each pupil's answers, judged again where the course knows the question."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache, partial
from inspect import signature
from typing import NamedTuple

from cardgames.classroom.marks.pile import Pile, Skipped
from cardgames.notebook.answers import Answer, Notebook
from cardgames.notebook.hand_in import MARKS, folded, place_of
from cardgames.notebook.markup import unmarked
from cardgames.notebook.practice import Definition, deal, exercises_of
from cardgames.notebook.questions import UNFORESEEN, Choice, Number, Sentence, Task

AT_ONCE, HELPED, NOT_YET, SKIPPED, WRITTEN = STATES = (
    "right at once",
    "right after help",
    "not yet",
    "skipped",
    "written",  # a sentence, which is the teacher's to judge
)
PREDICTION = "Prediction"


@dataclass(frozen=True, eq=False)
class Pupil:
    name: str
    file: str
    made: datetime | None


class Mark(NamedTuple):
    state: str
    answer: Answer
    ideas: tuple[str, ...] = ()  # the wrong ones that were met, in words


NO_MARK = Mark(SKIPPED, Answer())


@dataclass
class Column:
    """One exercise, and how each pupil did."""

    notebook: Notebook
    label: str
    question: str
    judged_again: bool
    is_written: bool  # in words or in code, to be read side by side
    marks: dict[Pupil, Mark]

    @property
    def title(self) -> str:
        return f"{name_of(self.notebook)}, {self.label.lower()}"

    @property
    def short(self) -> str:
        return self.label.replace("Exercise ", "").replace("Question ", "Q")

    def mark(self, pupil: Pupil) -> Mark:
        return self.marks.get(pupil, NO_MARK)

    def count(self, *states: str) -> int:
        return sum(mark.state in states for mark in self.marks.values())

    def ideas(self) -> list[tuple[str, int]]:
        """The commonest wrong ideas, each with the number of pupils who met it."""
        return Counter(idea for mark in self.marks.values() for idea in mark.ideas).most_common(3)

    def trouble(self) -> str:
        tried = self.count(AT_ONCE, HELPED, NOT_YET)
        return f"{self.count(NOT_YET)} not yet and {self.count(HELPED)} after help, of {tried} who tried"


@dataclass
class Marks:
    pupils: list[Pupil]
    skipped: list[Skipped]
    columns: list[Column] = field(default_factory=list)
    predictions: list[Column] = field(default_factory=list)

    def right(self, pupil: Pupil) -> int:
        return sum(column.mark(pupil).state in (AT_ONCE, HELPED) for column in self.columns)

    def to_go_over(self) -> list[Column]:
        """The three exercises that gave most trouble. Needing help counts half."""
        weighed = [(2 * column.count(NOT_YET) + column.count(HELPED), column) for column in self.columns]
        return [column for weight, column in sorted(weighed, key=lambda one: -one[0])[:3] if weight]

    def only(self, notebook: Notebook) -> "Marks":
        kept = (
            [one for one in both if one.notebook == notebook] for both in (self.columns, self.predictions)
        )
        return Marks(self.pupils, self.skipped, *kept)


def mark_all(pile: Pile) -> Marks:
    kept, skipped = pile.latest()
    marks = Marks([], skipped)
    given: dict[Notebook, dict[str, dict[Pupil, Answer]]] = defaultdict(lambda: defaultdict(dict))
    nameless = 0
    for file, hand_in in sorted(kept, key=lambda one: (not one[1].name, folded(one[1].name), one[0])):
        nameless += not hand_in.name
        pupil = Pupil(hand_in.name or f"No name {nameless} ({file.split('/')[-1]})", file, hand_in.made)
        marks.pupils.append(pupil)
        for notebook, answers in hand_in.notebooks.items():
            for answer in answers:
                given[notebook][answer.label].setdefault(pupil, answer)
    for notebook in sorted(given, key=lambda name: (isinstance(name, str), name)):
        defined, answered = exercises_of(notebook), given[notebook]
        labels = list(answered)
        if any(pupil.made is None for pupil in marks.pupils):  # Format 1 does not list what was skipped.
            labels += list(defined)[: max((n for n, one in enumerate(defined) if one in answered), default=0)]
        for label in sorted(set(labels), key=place_of):
            if "(" not in label:  # Not one that was set aside for a better answer.
                column = _column(notebook, label, defined.get(label), answered[label])
                (marks.predictions if label == PREDICTION else marks.columns).append(column)
    return marks


def name_of(notebook: Notebook) -> str:
    return f"Lesson {notebook}" if isinstance(notebook, int) else notebook


def _column(
    notebook: Notebook, label: str, define: Definition | None, answers: dict[Pupil, Answer]
) -> Column:
    kind = define and signature(define).return_annotation
    if define and kind not in (Sentence, Task):  # Those are slow to make, and we would not judge them.
        question = deal(define)
        if isinstance(question, Number | Choice):
            judge = cache(partial(_judged, question))  # A class gives few different answers.
            marks = _marked(answers, partial(_mark, judge=judge))
            return Column(notebook, label, unmarked(question.ask), True, False, marks)
    marks = _marked(answers, partial(_as_reported, is_sentence=kind is Sentence))
    is_written = any(mark.state == WRITTEN or "\n" in mark.answer.answer for mark in marks.values())
    asked = _commonest(answer.question for answer in answers.values())
    return Column(notebook, label, asked, False, is_written or kind is Task, marks)


def _marked(answers: dict[Pupil, Answer], mark: Callable[[Answer], Mark]) -> dict[Pupil, Mark]:
    """Pupils whose files say the same share one Answer, which is marked once."""
    alike = {id(answer): answer for answer in answers.values()}
    marked = {key: mark(answer) for key, answer in alike.items()}
    return {pupil: marked[id(answer)] for pupil, answer in answers.items()}


def _judged(question: Number | Choice, text: str) -> tuple[bool, str]:
    """Whether it is right, and if it is wrong, the idea behind it."""
    reply = question.judge(text)
    return reply.mark == "right", _idea(text, unmarked(reply.words)) if reply.mark == "wrong" else ""


def _mark(answer: Answer, judge: Callable[[str], tuple[bool, str]]) -> Mark:
    ideas = (judge(text)[1] for text in (*answer.wrong_ideas, answer.answer))
    return Mark(_state(answer, judge(answer.answer)[0]), answer, tuple(dict.fromkeys(filter(None, ideas))))


def _as_reported(answer: Answer, is_sentence: bool) -> Mark:
    if answer.answer and (is_sentence or answer.mark not in MARKS):
        return Mark(WRITTEN, answer)
    ideas = (_idea(tried, reply) for tried, reply in answer.wrong_ideas.items())
    return Mark(_state(answer, answer.mark == "right"), answer, tuple(dict.fromkeys(ideas)))


def _state(answer: Answer, is_right: bool) -> str:
    if not answer.answer:
        return NOT_YET if answer.wrong_ideas else SKIPPED
    earlier_tries = answer.tries - bool(answer.mark)
    had_help = answer.saw_hint or answer.saw_solution or earlier_tries > 0
    return NOT_YET if not is_right else HELPED if had_help else AT_ONCE


def _idea(tried: str, reply: str) -> str:
    return (
        f"Answered {tried[:40]}, a mistake that was not foreseen." if UNFORESEEN.startswith(reply) else reply
    )


def _commonest(texts: Iterable[str]) -> str:
    return next((text for text, _ in Counter(texts).most_common(1)), "")
