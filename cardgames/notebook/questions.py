"""The kinds of question that a lesson asks, and how each judges an answer. No widgets here."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from numbers import Real
from string import ascii_lowercase
from typing import Any, Literal, NamedTuple

from cardgames.analysis.estimate import Estimate
from cardgames.display.diagrams import Blank as Blank
from cardgames.engine import checks
from cardgames.engine.rounding import half_up
from cardgames.engine.words import quoted
from cardgames.notebook.errors import in_a_check
from cardgames.notebook.spelling import without_things
from cardgames.notebook.typed import Typed, Value, as_text, read_answer

LEVELS = ("warm-up", "core", "challenge")
UNFORESEEN = "Have another go. The hint may help."
MORE_DIGITS = "That is close. Give one more digit, or a fraction, so I can be sure."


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


class Diagram(NamedTuple):
    """A tree, a Venn diagram or a table to complete, as HTML."""

    blank: str
    filled: str
    missing: Mapping[str, Fraction]  # the value of each blank, by its name


class Mark(NamedTuple):
    """A line of a mark scheme."""

    code: str  # M for method, A for accuracy or B by itself, then how many marks, and "ft" to follow through
    earned: str

    @classmethod
    def read(cls, line: str) -> "Mark":
        if not (found := re.fullmatch(r"(?s)([MAB][1-9](?:ft)?) +(\S.*)", line.strip())):
            raise ValueError('Start with a code such as M1, A1, A1ft or B2: "M1 for multiplying"')
        return cls(found[1], found[2])


@dataclass(frozen=True, kw_only=True)
class Asked:
    """What every kind of question has, whether a notebook, a worksheet or a quiz asks it."""

    ask: str
    hint: str = ""
    solution: str
    level: str = "core"
    table: Sequence[Sequence[object]] = ()  # The first row and the first column are headings.
    on_paper: bool = True  # whether it can be answered away from the notebook
    diagram: Diagram | None = None

    # Only paper needs these.
    marks: Sequence[Mark] = ()
    topic: str = ""  # what a test's question checks
    lessons: Sequence[int] = ()  # that teach it
    lines: int = 3  # to write an answer in words on
    tall: bool = False  # The table's cells need room for many tally marks.
    picture: str = ""  # HTML to draw on, such as a number line

    def __post_init__(self) -> None:
        for name in ("ask", "hint", "solution"):
            self._expect(name, getattr(self, name), str, "words in quotes")
        checks.one_of("level", self.level, LEVELS)
        checks.whole("lines", self.lines, 0, 30)

    @property
    def labelled(self) -> str:
        """What it asks, with its level unless that is the usual one."""
        return self.ask if self.level == "core" else f"**{self.level.capitalize()}.** {self.ask}"

    @property
    def has_blanks(self) -> bool:
        in_table = any(isinstance(cell, Blank) for row in self.table for cell in row)
        return in_table or (self.diagram is not None and bool(self.diagram.missing))

    @property
    def scheme(self) -> Sequence[Mark]:
        """The marks that are stated, or else the usual ones for its kind."""
        blanks = [Mark("B2", "for all the missing values, or B1 for at least half")]
        return self.marks or (blanks if self.has_blanks else []) + self._usual_marks()

    @property
    def worth(self) -> int:
        return sum(int(mark.code[1]) for mark in self.scheme)

    def _usual_marks(self) -> list[Mark]:
        return [Mark("B1", "for the right answer")]

    def _expect(self, name: str, value: object, kind: type, wanted: str) -> None:
        """A teacher's slip is named when the question is made, not when a pupil answers it."""
        if not isinstance(value, kind):
            raise ValueError(f"In a {type(self).__name__}, {name} must be {wanted}, not {quoted(value)}.")

    def _expect_answers(self, answer: object, wrong: Mapping[Any, str], kind: type, wanted: str) -> None:
        self._expect("answer", answer, kind, wanted)
        self._expect("wrong", wrong, Mapping, "a dictionary from each wrong answer to its reply")
        for idea, reply in wrong.items():
            self._expect("each wrong answer", idea, kind, wanted)
            self._expect("the reply to a wrong answer", reply, str, "words in quotes")


@dataclass(frozen=True, kw_only=True)
class Number(Asked):
    """A question whose answer is a chance or, with `chance=False`, any other number."""

    answer: Value  # For an Estimate, anything in its interval is right.
    wrong: Mapping[Value, str] = field(default_factory=dict)  # foreseen answers, each with its own reply
    chance: bool = True
    within: float = 0  # how far off an answer may be, where it is read from a chart or an experiment
    unit: str = ""  # what a count is of, such as "cards"
    out_of: int = 0  # the whole that a count is part of, so that "9/15" is 9
    phrases: tuple[str, ...] = ()  # words that may come with this answer but not with others: "at most"

    def __post_init__(self) -> None:
        super().__post_init__()
        self._expect_answers(self.answer, self.wrong, Real, "a number, such as 1 / 6")
        if self.chance and not 0 <= self.answer <= 1:
            raise ValueError(f"{self.answer} is no chance. For a count or a mean, add chance=False.")

    def judge(self, answer: object) -> Reply:
        try:
            text = self._without_phrases(as_text(answer))
            plain = without_things(text, f"{self.ask} {self.solution} {self.unit}")
            forms = read_answer(plain, thousands=float(self.answer) >= 100)
            self._check_unit(text)
        except ValueError as unclear:
            return Reply("again", str(unclear))
        replies = {reply.mark: reply for reply in map(self._judge_form, reversed(forms))}
        if "right" in replies and "wrong" in replies:
            return Reply("again", "The parts of your answer are not quite equal. Type just the one you mean.")
        return replies.get("right") or replies.get("wrong") or replies["again"]

    def _usual_marks(self) -> list[Mark]:
        return [Mark("M1", "for a right method"), Mark("A1", "for the answer")]

    def _without_phrases(self, text: str) -> str:
        if self.unit == "dollars":
            text = text.replace("$", "")
        for phrase in self.phrases:
            text = re.sub(rf"(?i)\b{re.escape(phrase)}\b", " ", text)
        return text

    def _check_unit(self, text: str) -> None:
        """2 pairs are not 2 cards."""
        named = {f"{noun}s" for noun in re.findall("card|pair|point", text.lower())}
        if (
            self.unit
            and named
            and self.unit not in named
            and not (self.out_of == 100 and named == {"points"})
        ):
            raise ValueError(f"This one asks for a number of {self.unit}. How many is that?")

    def _judge_form(self, typed: Typed) -> Reply:
        typed = typed if self.chance else self._as_count(typed)
        if self._fits(typed) and (self.chance or not typed.percent):
            if self._may_be_a_mistake(typed):
                return Reply("again", "That is close, but a wrong method gives it too. Be more exact.")
            return Reply("right", self.solution)
        if any(map(self._fits, typed.rivals)):
            return Reply("again", "I can read that in two ways. Type it as one fraction or decimal.")
        if doubt := self._doubt_of_chance(typed) if self.chance else self._doubt_of_count(typed):
            return Reply("again", doubt)
        for idea, reply in self.wrong.items():
            if typed.stands_for(idea):
                return Reply("wrong", reply)
        if (self.chance or self.answer % 1) and (doubt := self._doubt_of_rounding(typed)):
            return Reply("again", doubt)
        for idea, reply in self.wrong.items():
            if typed.value and (self.chance or idea % 1) and typed.is_rounded(idea):
                return Reply("wrong", reply)
        return Reply("wrong", UNFORESEEN if self.hint else "Have another go.")

    def _fits(self, typed: Typed) -> bool:
        answer = self.answer
        low, high = (answer.low, answer.high) if isinstance(answer, Estimate) else (answer, answer)
        low, high = float(low) - self.within, float(high) + self.within
        if low <= typed.value <= high or typed.equals(low) or typed.equals(high):
            return True
        return not typed.is_whole and (typed.stands_for(low) or typed.stands_for(high))

    def _may_be_a_mistake(self, typed: Typed) -> bool:
        """35% is 18/51, but 18/52 too."""
        return not typed.equals(self.answer) and any(map(typed.stands_for, self.wrong))

    def _as_count(self, typed: Typed) -> Typed:
        """9 out of 15 is 9, and 6% is 6 in 100. Where the question names no unit, any whole will do."""
        if typed.percent and self.out_of == 100:
            return replace(typed.scaled(Fraction(100)), percent=False)
        if typed.share:
            part, whole = typed.share
            if part <= whole and (whole == self.out_of or (typed.in_words and not self.unit)):
                return Typed(part)
        return typed

    def _doubt_of_count(self, typed: Typed) -> str | None:
        if typed.percent:
            return "This one asks for a plain number, not a percentage."
        if typed.value < 0 <= self.answer and not any(map(typed.stands_for, self.wrong)):
            return "That comes out below 0, and the answer does not. Check your signs, and type one number."
        part = typed.share and (typed.in_words or self._fits(Typed(typed.share[0])))
        if part or (self.out_of and 0 < typed.value < 1):
            return "This one asks how many, not what share. Type just that number."
        return None

    def _doubt_of_chance(self, typed: Typed) -> str | None:
        if typed.step and not typed.percent and 1 < typed.value <= 100:
            return f"Do you mean {float(typed.value):g}%? If so, add the % sign."
        if not 0 <= typed.value <= 1:
            return "A chance lies between 0 (never) and 1, or 100% (always). Have another look."
        return None

    def _doubt_of_rounding(self, typed: Typed) -> str | None:
        gap = typed.gap(self.answer)
        if not typed.step:
            rounded = any(typed.equals(half_up(self.answer, places)) for places in (2, 3, 4))
            if rounded or (typed.rough and gap <= 0.05 * abs(float(self.answer))):
                return "That is close. Give the exact fraction, or a decimal, so I can be sure."
        elif typed.is_whole and not self.chance:
            return MORE_DIGITS if gap < 1 else None
        elif typed.digits < 2 and typed.value and (typed.is_rounded(self.answer) or gap <= typed.step / 2):
            return MORE_DIGITS
        elif typed.digits >= 2 and gap < typed.step - 1e-9:
            return "Very nearly! Check how you rounded the last digit."
        return None


@dataclass(frozen=True, kw_only=True)
class Choice(Asked):
    """A question with a few answers to pick from. Each wrong one has its own reply."""

    answer: str
    wrong: Mapping[str, str]

    def __post_init__(self) -> None:
        super().__post_init__()
        self._expect_answers(self.answer, self.wrong, str, 'words in quotes, such as "7"')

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
class Sentence(Asked):
    """A question to answer in words. The learner then compares theirs with a model answer."""

    def judge(self, answer: object) -> Reply:
        if self.has_blanks and as_text(answer).strip():
            return Reply("noted", f"Compare yours with the values above.\n\n{self.solution}")
        if self.has_blanks:
            return Reply("again", "Write the missing values first. Then you can compare them with ours.")
        if len(as_text(answer).split()) < 3:
            return Reply("again", "Write a whole sentence first. Then you can compare it with ours.")
        return Reply("noted", f"Here is one good answer. Does yours have the same idea?\n\n{self.solution}")

    def _usual_marks(self) -> list[Mark]:
        return [] if self.has_blanks else [Mark("B2", "for the whole idea, or B1 for a part of it")]


@dataclass(frozen=True, kw_only=True)
class Task(Asked):
    """A question answered by code: `lesson.exercise(3, my_function)`."""

    check: Callable[[Any], Reply | bool]  # how the learner's work did
    answer: Any = None  # work that passes
    mistake: Any = None  # work that does not
    on_paper: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self._expect("check", self.check, Callable, "a function that tries the work")  # type: ignore[arg-type]

    def judge(self, answer: object) -> Reply:
        if answer is None:
            return Reply("again", "Put your work in the cell above, run it, and then run this cell again.")
        try:
            reply = self.check(answer)
        except Exception as error:  # A learner's code can fail in any way.
            return Reply("wrong", in_a_check(error, answer))
        if not isinstance(reply, Reply):
            reply = (
                Reply("right", "")
                if reply
                else Reply("wrong", "Your code runs, but its result is not right.")
            )
        return Reply("right", f"{reply.words}\n\n{self.solution}") if reply.mark == "right" else reply


@dataclass(frozen=True, kw_only=True)
class Parts(Asked):
    """A situation, and questions (a), (b) and so on about it."""

    parts: Sequence["Question"]

    @property
    def lettered(self) -> list["Question"]:
        """The first part has the marks for any blanks above it."""
        first, *rest = self.parts
        first = replace(first, marks=self.with_figures(first).scheme)
        pairs = zip(ascii_lowercase, [first, *rest], strict=False)
        return [replace(part, ask=f"**({letter})** {part.ask}") for letter, part in pairs]

    @property
    def worth(self) -> int:
        return sum(part.worth for part in self.lettered)

    def with_figures(self, part: "Question") -> "Question":
        return replace(part, table=self.table or part.table, diagram=self.diagram or part.diagram)

    def judge(self, answer: object) -> Reply:
        return Reply("again", "Answer one part at a time.")


Question = Number | Choice | Sentence | Task | Parts


def steps(question: Question) -> list[Question]:
    """What is answered one at a time. The first part comes with the situation."""
    if not isinstance(question, Parts):
        return [question]
    first, *rest = question.lettered
    opening = replace(first, ask=f"{question.ask}\n\n{first.ask}", level=question.level)
    return [question.with_figures(opening), *rest]
