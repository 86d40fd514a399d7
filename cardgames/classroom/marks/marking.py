"""Each pupil's answers, judged again where the course knows the question."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial, reduce
from inspect import signature
from typing import NamedTuple

from cardgames.classroom.marks.pile import Pile, Skipped
from cardgames.classroom.marks.pupils import Pupil, Row, pupils_in
from cardgames.notebook.answers import Answer, Notebook
from cardgames.notebook.hand_in import MARKS, prediction_choices
from cardgames.notebook.markdown import unmarked
from cardgames.notebook.mending import as_offered
from cardgames.notebook.numbering import by_label, exercise_of, on_show, place_of
from cardgames.notebook.practice import Definition, deal
from cardgames.notebook.questions import UNFORESEEN, Choice, Number, Sentence, Task

AT_ONCE, HELPED, NOT_YET, SKIPPED, WRITTEN = STATES = (
    "right at once",
    "right after help",
    "not yet",
    "skipped",
    "written",  # a sentence, which is the teacher's to judge
)
RIGHT = AT_ONCE, HELPED
PREDICTION = "Prediction"

Given = dict[Pupil, list[Answer]]  # each pupil's answers to one exercise, the earliest first


class Mark(NamedTuple):
    state: str
    answer: Answer
    ideas: tuple[str, ...] = ()  # the wrong ones that were met, in words
    earlier: tuple[str, ...] = ()  # other things that the pupil wrote here


NO_MARK = Mark(SKIPPED, Answer())


@dataclass
class Column:
    """One exercise, and how each pupil did."""

    notebook: Notebook
    label: str  # with the number on show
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
        return sum(column.mark(pupil).state in RIGHT for column in self.columns)

    def to_go_over(self) -> list[Column]:
        """The three exercises that gave most trouble. Needing help counts half."""
        weighed = [(2 * column.count(NOT_YET) + column.count(HELPED), column) for column in self.columns]
        return [column for weight, column in sorted(weighed, key=lambda one: -one[0])[:3] if weight]

    def only(self, notebook: Notebook) -> "Marks":
        kept = (
            [one for one in both if one.notebook == notebook] for both in (self.columns, self.predictions)
        )
        return Marks(self.pupils, self.skipped, *kept)


def mark_all(pile: Pile, settled: Sequence[Row] = ()) -> Marks:
    """`settled` has the rows that the teacher split or joined."""
    marks = Marks(pupils_in(pile.found, settled), pile.unread)
    given = _given(marks.pupils)
    has_format_1 = any(found.hand_in.made is None for found in pile.found)
    for notebook in sorted(given, key=lambda name: (isinstance(name, str), name)):
        defined, answered = by_label(notebook), given[notebook]
        labels = list(answered)
        if has_format_1:  # It does not list what was skipped.
            labels += list(defined)[: max((n for n, one in enumerate(defined) if one in answered), default=0)]
        for label in sorted(set(labels), key=partial(place_of, notebook)):
            if label == PREDICTION:
                marks.predictions.append(_predictions(notebook, answered[label]))
            else:
                shown = on_show(notebook, label)
                marks.columns.append(_column(notebook, shown, defined.get(label), answered[label]))
    return marks


def name_of(notebook: Notebook) -> str:
    return f"Lesson {notebook}" if isinstance(notebook, int) else notebook


def _given(pupils: Iterable[Pupil]) -> dict[Notebook, dict[str, Given]]:
    given: dict[Notebook, dict[str, Given]] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for pupil in pupils:
        for found in pupil.files:
            for notebook, answers in found.hand_in.notebooks.items():
                for answer in reversed(answers):  # One that was set aside stands below its successor.
                    given[notebook][exercise_of(answer.label)][pupil].append(answer)
    return given


def _predictions(notebook: Notebook, given: Given) -> Column:
    """The first stands, as in the notebook: a later one may have been made knowing the answer."""
    offered = cache(partial(as_offered, choices=prediction_choices(notebook)))
    marks = {}
    for pupil, answers in given.items():
        first, *_ = [answer for answer in answers if answer.label == PREDICTION] or answers
        marks[pupil] = Mark(WRITTEN, replace(first, answer=offered(first.answer)))
    return Column(notebook, PREDICTION, _asked(marks), False, True, marks)


def _column(notebook: Notebook, label: str, define: Definition | None, given: Given) -> Column:
    kind = define and signature(define).return_annotation
    if define and kind not in (Sentence, Task):  # Those are slow to make, and we would not judge them.
        question = deal(define)
        if isinstance(question, Number | Choice):
            judge = cache(partial(_judged, question))  # A class gives few different answers.
            marks = _marked(given, partial(_mark, judge=judge))
            return Column(notebook, label, unmarked(question.ask), True, False, marks)
    marks = _marked(given, partial(_as_reported, is_sentence=kind is Sentence))
    is_written = any(mark.state == WRITTEN or "\n" in mark.answer.answer for mark in marks.values())
    return Column(notebook, label, _asked(marks), False, is_written or kind is Task, marks)


def _marked(given: Given, mark: Callable[[Answer], Mark]) -> dict[Pupil, Mark]:
    """Pupils whose files say the same share one Answer, which is marked once."""
    alike = {id(answer): answer for answers in given.values() for answer in answers}
    marked = {key: mark(answer) for key, answer in alike.items()}
    return {pupil: reduce(_merged, [marked[id(one)] for one in answers]) for pupil, answers in given.items()}


def _merged(earlier: Mark, later: Mark) -> Mark:
    """As if both were given in one notebook: a right answer stands, and help counts until there is one."""
    before, after = earlier.answer, later.answer
    if earlier.state in RIGHT and later.state in RIGHT:
        return earlier._replace(answer=replace(before, answer=after.answer))
    if earlier.state in RIGHT:
        return earlier
    kept = earlier if later.state == SKIPPED or (before.answer and not after.answer) else later
    answer = replace(
        kept.answer,
        saw_hint=before.saw_hint or after.saw_hint,
        saw_solution=before.saw_solution or after.saw_solution,
        wrong_ideas=before.wrong_ideas | after.wrong_ideas,
    )
    had_help = before.saw_hint or before.saw_solution or before.wrong_ideas or before.mark == "wrong"
    state = HELPED if kept.state == AT_ONCE and had_help else kept.state
    ideas = tuple(dict.fromkeys(earlier.ideas + later.ideas))
    written = (*earlier.earlier, before.answer) if earlier.state == WRITTEN else earlier.earlier
    return Mark(state, answer, ideas, _not_within(answer.answer, written))


def _not_within(latest: str, texts: Iterable[str]) -> tuple[str, ...]:
    """A draft that the latest text repeats or goes on from says nothing more."""
    return tuple(
        text for text in dict.fromkeys(texts) if "".join(text.split()) not in "".join(latest.split())
    )


def _judged(question: Number | Choice, text: str) -> tuple[bool, str]:
    """Whether it is right, and if it is wrong, the idea behind it."""
    text = as_offered(text, question.choices if isinstance(question, Choice) else ())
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


def _asked(marks: dict[Pupil, Mark]) -> str:
    """The question, as most files have it."""
    questions = Counter(mark.answer.question for mark in marks.values())
    return next((question for question, _ in questions.most_common(1)), "")
