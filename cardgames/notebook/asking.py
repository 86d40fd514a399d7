"""The panels that ask a learner something: the prediction and the exercises."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from inspect import getsource
from typing import Any

import ipywidgets as widgets

from cardgames.notebook.answers import LONGEST, PREDICTION, Answer, Answers
from cardgames.notebook.contents import Entry
from cardgames.notebook.markup import prose, unmarked
from cardgames.notebook.panel import Display, Panel, Thing, button, row
from cardgames.notebook.questions import Choice, Number, Question, Reply, Sentence, Task, Verdict
from cardgames.notebook.typed import as_text

OPENINGS = {"right": "✔ **Right!** ", "wrong": "✘ **Not yet.** "}


class Prediction(Panel):
    def __init__(self, entry: Entry, answers: Answers, on_lock: Callable[[], None]) -> None:
        super().__init__("prediction")
        self.entry, self.answers, self.on_lock = entry, answers, on_lock
        self.heading = _heading("Your prediction", entry.question)
        self.box = widgets.RadioButtons(options=entry.choices, value=None)
        self.lock = button("Lock it in", self._lock, primary=True)
        self.reply = widgets.HTML()

    def live(self) -> list[widgets.Widget]:
        guess = self.answers[PREDICTION].answer
        self.box.value = guess if guess in self.entry.choices else None
        self.box.disabled = bool(guess)
        locked = f"You predicted: **{guess}**. The rest of the lesson is open. Read on!" if guess else ""
        self.reply.value = _replies(Reply("noted", locked), Reply("wrong", self.answers.trouble))
        return [self.heading, self.box, *([] if guess else [row(self.lock)]), self.reply]

    def still(self) -> list[Thing]:
        return [f"**Your prediction.** {self.entry.question}", _listed(self.entry.choices)]

    def _lock(self) -> None:
        if self.box.value is None:
            self.reply.value = _replies(Reply("again", "Pick one first. A guess is fine: nobody marks it."))
        elif not self.answers[PREDICTION].answer:
            self.answers[PREDICTION] = Answer("Prediction", self.entry.question, self.box.value)
            with self.busy():
                self.on_lock()


class Outcome(Display):
    """The prediction again, beside the answer."""

    def __init__(self, entry: Entry, answers: Answers, verdict: Verdict) -> None:
        super().__init__(kind="prediction")
        self.entry, self.answers, self.verdict = entry, answers, verdict

    def live(self) -> list[widgets.Widget]:
        self.things = tuple(self.still())
        return super().live()

    def still(self) -> list[Thing]:
        guess, right = self.answers[PREDICTION].answer, self.verdict.right
        lines = [f"You predicted: **{guess}**"] if guess else []
        lines.append(f"The answer: **{right}**")
        cheer = "✔ **You called it.** " if guess == right else "**A surprise, then!** " if guess else ""
        return [self.entry.question, _listed(lines), cheer + self.verdict.words]


class Exercise(Panel):
    def __init__(self, label: str, key: str, question: Question, answers: Answers, work: object) -> None:
        super().__init__("question")
        self.label, self.key, self.question, self.answers, self.work = label, key, question, answers, work
        self.heading = _heading(label, question.ask)
        self.reply = widgets.HTML()
        self.box = _box_for(question)
        in_words = isinstance(question, Sentence)
        self.check = button("Compare with ours" if in_words else "Check", self._check, primary=True)
        self.hint = button("Hint", lambda: self._help(saw_hint=True))
        self.solution = button("Show the solution", lambda: self._help(saw_solution=True))
        buttons = [self.check, self.hint, *([] if in_words else [self.solution])]
        if isinstance(question, Number):
            self.box.on_msg(lambda *_: self._check())  # A text box sends a message only for Enter.
            self.rows = [row(self.box, *buttons)]
        else:
            self.rows = [*filter(None, [self.box]), row(*buttons)]

    def live(self) -> list[widgets.Widget]:
        saved = self.answers[self.key]
        if isinstance(self.question, Choice):
            self.box.value = saved.answer if saved.answer in self.question.choices else None
        elif self.box:
            self.box.value = as_text(self.work) or saved.answer
        judged = saved.answer and self.box and self.box.value == saved.answer
        self._say(self.question.judge(saved.answer) if judged else None)
        return [self.heading, *self.rows, self.reply]

    def still(self) -> list[Thing]:
        choices = [_listed(self.question.choices)] if isinstance(self.question, Choice) else []
        return [f"**{self.label}.** {self.question.ask}", *choices]

    def _check(self) -> None:
        with self.busy():
            reply = self.question.judge(self.box.value if self.box else self.work)
        if reply.mark != "again":
            given = self.box.value if self.box else _source(self.work)
            saved = self.answers[self.key]
            if (saved.answer, saved.mark) != (given, reply.mark):
                self._keep(answer=given[:LONGEST], mark=reply.mark, tries=saved.tries + 1)
        self._say(reply)

    def _help(self, **seen: bool) -> None:
        if self.answers[self.key].mark != "right":
            self._keep(**seen)
        title, text = (
            ("Hint", self.question.hint) if "saw_hint" in seen else ("Solution", self.question.solution)
        )
        self._say(Reply("noted", f"**{title}.** {text}"))

    def _keep(self, **changes: Any) -> None:
        asked = unmarked(self.question.ask)
        self.answers[self.key] = replace(self.answers[self.key], label=self.label, question=asked, **changes)

    def _say(self, reply: Reply | None) -> None:
        said = [Reply(reply.mark, OPENINGS.get(reply.mark, "") + reply.words)] if reply else []
        self.reply.value = _replies(*said, Reply("wrong", self.answers.trouble))


def _box_for(question: Question) -> Any:
    match question:
        case Number(chance=chance):
            example = "A fraction, decimal or %" if chance else "A number"
            return widgets.Text(description="Your answer", placeholder=example)
        case Choice():
            return widgets.RadioButtons(options=question.choices, value=None)
        case Sentence():
            return widgets.Textarea(description="Your answer", placeholder="In your own words", rows=3)
        case Task():
            return None


def _source(work: Any) -> str:
    """A teacher wants to read the learner's function, not its name."""
    try:
        return "\n" + getsource(work).rstrip()
    except (OSError, TypeError):
        return str(work)


def _heading(label: str, question: str) -> widgets.HTML:
    return widgets.HTML(f"<h4>{label}</h4>{prose(question)}")


def _listed(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _replies(*replies: Reply) -> str:
    boxes = (
        f'<div class="kit-reply kit-{r.mark}" role="status">{prose(r.words)}</div>'
        for r in replies
        if r.words
    )
    return "".join(boxes)
