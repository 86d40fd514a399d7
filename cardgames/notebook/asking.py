"""The panels that ask a learner something: the prediction and the exercises."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import compress
from random import randrange

import ipywidgets as widgets

from cardgames.display import diagrams
from cardgames.display.html import Html, joined, tag
from cardgames.notebook.answers import LONGEST, PREDICTION, Answer, Answers, Unsaved
from cardgames.notebook.contents import Entry
from cardgames.notebook.field import Field
from cardgames.notebook.markdown import prose, unmarked
from cardgames.notebook.markup import Grid
from cardgames.notebook.markup import Html as Drawn
from cardgames.notebook.numbering import on_show
from cardgames.notebook.panel import Display, Panel, Thing, as_html, row, widget_button
from cardgames.notebook.practice import Definition, another, deal
from cardgames.notebook.questions import Blank, Choice, Number, Question, Reply, Sentence, Verdict
from cardgames.notebook.typed import as_text
from cardgames.notebook.work import Cells, following, source_of

OPENINGS = {"right": "✔ **Right!** ", "wrong": "✘ **Not yet.** "}
ANSWERED = ("right", "noted")  # Then the blanks are filled in.
TOO_LONG = f"Only the first {LONGEST:,} characters of this answer are saved. Please shorten it."
STILL_COUNTS = "Your earlier right answer still counts."
NOT_RUN = (
    "Nothing was checked, because `{}` has not run as it now stands. "
    "Click in its cell, press **Shift+Enter**, and mend any error that appears. Then click Check again."
)


class Prediction(Panel):
    def __init__(self, entry: Entry, answers: Answers, on_lock: Callable[[], None]) -> None:
        super().__init__("prediction")
        self.entry, self.answers, self.on_lock = entry, answers, on_lock
        self.heading = _heading("Your prediction", entry.question)
        self.box = Field("Your prediction", choices=entry.choices)
        self.lock = widget_button("Lock it in", self._lock, primary=True)
        self.reply = widgets.HTML()

    def live(self) -> list[widgets.Widget]:
        guess = self.answers[PREDICTION].answer
        self.box.value = guess if guess in self.entry.choices else ""
        self.box.disabled = bool(guess)
        locked = f"You predicted: **{guess}**. The rest of the lesson is open. Read on!" if guess else ""
        self.reply.value = _replies(Reply("noted", locked), Reply("wrong", self.answers.trouble))
        return [self.heading, self.box, *([] if guess else [row(self.lock)]), self.reply]

    def still(self) -> list[Thing]:
        return [f"**Your prediction.** {self.entry.question}", _listed(self.entry.choices)]

    def _lock(self) -> None:
        if not self.box.value:
            self.reply.value = _replies(Reply("again", "Pick one first. A guess is fine: nobody marks it."))
            return
        guess = Answer("Prediction", self.entry.question, self.box.value)
        with self.busy():
            self.answers.change(lambda given: given.setdefault(PREDICTION, guess))  # The first one stands.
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
        self.label, self.key, self.question, self.answers = label, key, question, answers
        self.work = following(work)
        self.title = on_show(answers.lesson, label)
        self.heading = widgets.HTML()
        self._draw(filled=False)
        self.reply = widgets.HTML()
        self._said: Reply | None = None
        self._judged = ""  # the code that a task's verdict is about
        self._known = ""  # the saved answer as this panel last showed or wrote it
        self.box = _box_for(question, self._keep_typed, self._check)
        self.cells = None if self.box else Cells(self._notice_new_code)
        in_words = isinstance(question, Sentence)
        self.check = widget_button("Compare with ours" if in_words else "Check", self._check, primary=True)
        self.hint = widget_button("Hint", lambda: self._help("Hint", question.hint, saw_hint=True))
        self.solution = widget_button("Show the solution", self._show_solution)
        buttons = compress([self.check, self.hint, self.solution], [True, question.hint, not in_words])
        given = self.box or self.cells
        self.rows = [row(given, *buttons)] if isinstance(question, Number) else [given, row(*buttons)]

    def live(self) -> list[widgets.Widget]:
        saved = self.answers[self.key]
        self._known = self._judged = saved.answer
        if self.box:
            self.box.value = as_text(self.work()) or saved.answer
        self._say(self._last_reply(saved))
        self._draw(filled=saved.mark in ANSWERED)
        return [self.heading, *self.rows, self.reply]

    def still(self) -> list[Thing]:
        choices = [_listed(self.question.choices)] if isinstance(self.question, Choice) else []
        return [f"**{self.title}.** {self.question.labelled}", *_figures(self.question, False), *choices]

    def _draw(self, filled: bool) -> None:
        self.heading.value = _headed(self.title, self.question.labelled, *_figures(self.question, filled))

    def _show_solution(self) -> None:
        self._help("Solution", self.question.solution, saw_solution=True)
        self._draw(filled=True)

    def _last_reply(self, saved: Answer) -> Reply | None:
        """A verdict stands only under the answer that earned it."""
        if not saved.mark:
            return None
        if not self.box:
            return self._last_reply_to_code(saved)
        if self.box.value == saved.answer:
            return self.question.judge(saved.answer)
        return Reply("noted", STILL_COUNTS) if saved.mark == "right" else None

    def _last_reply_to_code(self, saved: Answer) -> Reply:
        """A task is too slow to judge again, and the code that was judged may be gone."""
        code = f"\n```\n{saved.answer.strip()}\n```"
        if saved.mark != "right":
            return Reply("noted", f"You last tried:{code}")
        if self._has_code(saved.answer):
            return Reply("right", f"You have passed this, with:{code}")
        return Reply("noted", f"{STILL_COUNTS} It was:{code}")

    def _has_code(self, code: str) -> bool:
        return source_of(self.work())[:LONGEST] == code and not self._is_outdated()

    def _is_outdated(self) -> bool:
        return self.cells is not None and self.cells.have_outdated(self.work())

    def _shows_a_verdict(self) -> bool:
        return self._said is not None and self._said.mark in OPENINGS

    def _keep_typed(self, text: str) -> None:
        self._give(lambda saved: saved.typed(text[:LONGEST]))
        self._say(self._last_reply(self.answers[self.key]) if self._shows_a_verdict() else self._said)

    def _notice_new_code(self) -> None:
        if self._shows_a_verdict() and not self._has_code(self._judged):
            saved = self.answers[self.key]
            self._judged = saved.answer
            self._say(self._last_reply(saved))

    def _check(self) -> None:
        work = self.box.value if self.box else self.work()
        if self._is_outdated():
            self._say(Reply("again", NOT_RUN.format(self.work().__name__)))
            return
        reply = Reply("again", "")  # It stands if the check is stopped.
        with self.busy():
            reply = self.question.judge(work)
        self._judged = source_of(work)[:LONGEST]
        if reply.mark != "again":
            self._give(partial(self._checked, source_of(work), reply))
        if reply.mark == "wrong" and self.answers[self.key].mark == "right":
            reply = replace(reply, words=f"{reply.words}\n\n{STILL_COUNTS}")
        if reply.mark in ANSWERED:
            self._draw(filled=True)
        self._say(reply)

    def _checked(self, text: str, reply: Reply, saved: Answer) -> Answer:
        if reply.mark == "wrong":
            tried = " ".join(text.split()).replace("->", "→") if self.box else f"code {saved.tries + 1}"
            is_repeat = not self.box and text == saved.answer
            saved = saved if is_repeat else saved.met(tried, unmarked(reply.words)[:300])
        return saved.checked(text[:LONGEST], reply.mark)

    def _help(self, title: str, text: str, **seen: bool) -> None:
        self._keep(lambda saved: saved.helped(**seen))
        self._say(Reply("noted", f"**{title}.** {text}"))

    def _give(self, step: Callable[[Answer], Answer]) -> None:
        self._keep(step)
        self._known = self.answers[self.key].answer

    def _keep(self, step: Callable[[Answer], Answer]) -> None:
        self.answers.change(partial(self._edit, step, self._known))

    def _edit(self, step: Callable[[Answer], Answer], known: str, given: dict[str, Answer]) -> None:
        old = given.get(self.key, Answer())
        new = given[self.key] = replace(step(old), label=self.label, question=unmarked(self.question.ask))
        if old.answer not in ("", known, new.answer):  # It was given elsewhere, and never shown here.
            given[f"{self.key}, {len(given)}"] = replace(old, label=f"{self.label} (in another tab)")

    def _say(self, reply: Reply | None) -> None:
        self._said = reply
        said = [Reply(reply.mark, OPENINGS.get(reply.mark, "") + reply.words)] if reply else []
        too_long = TOO_LONG if self.box and len(self.box.value) > LONGEST else ""
        self.reply.value = _replies(Reply("wrong", too_long), Reply("wrong", self.answers.trouble), *said)


class Practiced(Exercise):
    """An exercise that has numbers. A practice question takes its place, and has answers of its own."""

    def __init__(self, label: str, key: str, define: Definition, answers: Answers, work: object) -> None:
        super().__init__(label, key, deal(define), answers, work)
        self.define, self.shown = define, [self.question]
        self.practice: Exercise | None = None
        self.another = widget_button("Another like this", self._practice)
        self.back = widget_button("Back to the lesson's question", self._return)
        self._offer = row(self.another)

    def live(self) -> list[widgets.Widget]:
        self._offer.children = [self.another, *([self.back] if self.practice else [])]
        return [*(self.practice.live() if self.practice else super().live()), self._offer]

    def _practice(self) -> None:
        with self.busy():
            self.shown.append(another(self.define, self.shown, randrange(1, 10**6)))
            label = f"Practice for {self.title.lower()}: not saved"
            work = None if self.box else self.work()
            self.practice = Exercise(label, self.key, self.shown[-1], Unsaved(self.answers.lesson), work)
            self.refresh()

    def _return(self) -> None:
        self.practice = None
        self.refresh()


def _box_for(
    question: Question, on_edit: Callable[[str], None], on_enter: Callable[[], None]
) -> Field | None:
    field = partial(Field, "Your answer", on_edit=on_edit, on_enter=on_enter)
    match question:
        case Number(chance=chance):
            return field(placeholder="A fraction, decimal or %" if chance else "A number")
        case Choice():
            return field(choices=question.choices)
        case Sentence(has_blanks=True):
            return field(placeholder="The missing values, in order", rows=2)
        case Sentence():
            return field(placeholder="In your own words", rows=3)
    return None


def worked(question: Question) -> Display:
    """An example, with its solution."""
    title = Drawn(tag("h4", "Worked example"))
    return Display(title, question.ask, *_figures(question, True), question.solution, kind="question")


def _heading(label: str, *asked: Thing) -> widgets.HTML:
    return widgets.HTML(_headed(label, *asked))


def _headed(label: str, *asked: Thing) -> Html:
    return joined(tag("h4", label), map(as_html, asked))


def _figures(question: Question, filled: bool) -> list[Thing]:
    def shown(cell: object) -> object:
        if not isinstance(cell, Blank):
            return cell
        return f"**{cell.answer}**" if filled else "?"

    rows = [list(map(shown, row)) for row in question.table]
    figures: list[Thing] = [Grid(rows[0], rows[1:])] if rows else []
    if diagram := question.diagram:
        drawn = Html(diagram.filled if filled else diagram.blank)
        figures.append(Drawn(tag("style", Html(diagrams.CSS)) + drawn))
    return figures


def _listed(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _replies(*replies: Reply) -> Html:
    return joined(_reply(reply) for reply in replies if reply.words)


def _reply(reply: Reply) -> Html:
    kind = f"kit-reply kit-{reply.mark}"
    return tag("div", prose(reply.words), class_=kind, role="status", data_mark=reply.mark)
