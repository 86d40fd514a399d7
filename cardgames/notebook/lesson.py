"""What a notebook calls. Each method gives a panel, which Jupyter shows when it ends a cell."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar

from IPython.core.getipython import get_ipython

from cardgames.display.scene import Bar
from cardgames.engine import checks
from cardgames.engine.playing import Player
from cardgames.notebook.answers import PREDICTION, Answers, Notebook
from cardgames.notebook.asking import Exercise, Outcome, Practiced, Prediction
from cardgames.notebook.bank import read_own
from cardgames.notebook.contents import Entry, entry
from cardgames.notebook.errors import shorten_tracebacks
from cardgames.notebook.explorer import Explorer
from cardgames.notebook.finish import Finish
from cardgames.notebook.glossary import exam_words
from cardgames.notebook.markdown import unmarked
from cardgames.notebook.numbering import label_of
from cardgames.notebook.optional import OptionalPractice
from cardgames.notebook.panel import Display, Panel, Panels, Thing
from cardgames.notebook.practice import Definition, deal, exercises_of, varies
from cardgames.notebook.questions import Parts, Question, steps
from cardgames.notebook.script import Script, script_of
from cardgames.notebook.table import Start, TableWidget

AnyPanel = TypeVar("AnyPanel", bound=Panel)

_covering = RLock()  # JupyterLab answers clicks on a thread of their own, even while cells run.


class Lesson:
    """A lesson of the course, by its number, or a teacher's own notebook, by its title.

    In a lesson, whatever `spoils` the prediction stays covered until that is locked in.
    """

    def __init__(self, number: int | str) -> None:
        self._name = _title(number) if isinstance(number, str) else entry(number).number
        self._answers, self._panels = _desk(self._name, Path.cwd())
        self._answers.load()  # Another kernel may have added to them since this cell last ran.
        if shell := get_ipython():
            shorten_tracebacks(shell)

    @property
    def _entry(self) -> Entry:
        if isinstance(self._name, str):
            raise ValueError("Only a lesson of the course has that. Use lesson.ask(1, question) in your own.")
        return entry(self._name)

    @property
    def _script(self) -> Script:
        return script_of(self._entry.number)

    def predict(self) -> Prediction:
        """Ask the opening question."""
        return self._open(Prediction(self._entry, self._answers, self._uncover), spoils=False)

    def show(self, *things: Thing, spoils: bool = True) -> Display:
        """Show words in Markdown, charts, positions and drawings, one below another."""
        return self._open(Display(*things), spoils)

    def explore(
        self, draw: Callable[..., Thing], *, again: str | None = None, spoils: bool = True, **controls: Any
    ) -> Explorer:
        """Show what `draw` returns, with a control for each of its arguments that is given choices here.

        A control starts at the argument's default. `again` labels a button that moves `seed` on by one.
        """
        return self._open(Explorer(draw, again, controls), spoils)

    def table(
        self,
        start: Start,
        bots: Player | Sequence[Player] | None = None,
        *,
        seat: int | None = 0,
        seed: int = 1,
        face_up: bool = False,
        reasoning: bool = False,
        below: Callable[[Any], Thing] | None = None,
        bars: Callable[[Any], Mapping[int, Bar]] | None = None,
        spoils: bool = False,
    ) -> TableWidget:
        """A game to play as `seat`, or with None to watch, from a game, a state or a function of a seed.

        After each move, `below(state)` is shown under the table, and `bars(view)` under the players.
        """
        return self._open(TableWidget(start, bots, seat, seed, face_up, reasoning, below, bars), spoils)

    def builder(self, *, spoils: bool = True, **parts: object) -> Panel:
        """A question to change by tapping, guess, try and count. `parts` are those of its Odds lab link."""
        from cardgames.ask.builder.sentence import Sentence  # No lesson's start should wait for these.
        from cardgames.notebook.builder import BuilderPanel

        sentence = Sentence.read({name: str(value) for name, value in parts.items()})
        return self._open(BuilderPanel(sentence), spoils)

    def exercise(self, number: int, work: object = None, *, spoils: bool = False) -> Exercise:
        """An exercise that checks itself. `work` is what the learner's own code made for it.

        `number` is its identifier. The number on show is its place among the lesson's exercises.
        """
        exercises = exercises_of(self._entry.number)
        define = exercises[checks.whole("The exercise", number, 1, len(exercises))]
        return self._pose(label_of(number), define.__name__, define, work, spoils)

    def ask(self, number: int, question: Question | Definition, work: object = None) -> Exercise:
        """A teacher's own question, or a function of its numbers. Answers are saved under `number`."""
        label = f"Question {checks.whole('The number of the question', number, 1, 999)}"
        define = question if callable(question) else lambda: question
        _check_own(deal(define))
        return self._pose(label, label, define, work, spoils=False)

    def ask_all(self, file: str, first: int = 1) -> Panels:
        """Every question in a teacher's own file. They are numbered from `first`, in the file's order.

        Each part of a question is saved by itself, and so takes a number.
        """
        asked: list[Question | Definition] = []
        for define in read_own(Path(file)).values():
            question = deal(define)
            asked += steps(question) if isinstance(question, Parts) else [define]
        return Panels(self.ask(number, one) for number, one in enumerate(asked, first))

    def verdict(self) -> Outcome:
        """The prediction again, beside the answer."""
        return self._open(Outcome(self._entry, self._answers, self._script.verdict()), spoils=True)

    def findings(self) -> Display:
        """What we found, in three lines, and what an exam calls it."""
        found = "\n".join(f"- {line}" for line in self._script.findings())
        if words := exam_words(self._entry):
            found += f"\n\n**Exam words:** {words}."
        return self.show(found)

    def finish(self) -> Finish:
        """Buttons to hand in the answers, to reset the lesson, and for more practice."""
        has_practice = isinstance(self._name, int) and self._entry.has_practice
        more = [OptionalPractice(self._entry.number)] if has_practice else []
        return self._open(Finish(self._answers, self._refresh, more), spoils=False)

    def _pose(self, label: str, key: str, define: Definition, work: object, spoils: bool) -> Exercise:
        if varies(define):
            panel: Exercise = Practiced(label, key, define, self._answers, work)
        else:
            panel = Exercise(label, key, define(), self._answers, work)
        self._answers.asked[label] = unmarked(panel.question.ask)
        return self._open(panel, spoils)

    def _open(self, panel: AnyPanel, spoils: bool) -> AnyPanel:
        panel.spoils = spoils and isinstance(self._name, int)
        self._panels.append(panel)
        self._refresh([panel])
        return panel

    def _uncover(self) -> None:
        with _covering:
            self._refresh([panel for panel in self._panels if panel.covered or isinstance(panel, Prediction)])

    def _refresh(self, panels: Sequence[Panel] | None = None) -> None:
        with _covering:
            for panel in self._panels if panels is None else panels:
                panel.covered = panel.spoils and not self._answers[PREDICTION].answer
                panel.refresh()


def _title(given: str) -> str:
    title = " ".join(given.split())
    if not 0 < len(title) <= 80 or title.isdigit():
        raise ValueError(
            "Give a lesson's number with no quotes, or a title of your own of 1 to 80 characters."
        )
    return title


def _check_own(question: object) -> None:
    if not isinstance(question, Question) or isinstance(question, Parts):
        raise ValueError("A question is a Number, a Choice, a Sentence or a Task.")


@cache
def _desk(number: Notebook, folder: Path) -> tuple[Answers, list[Panel]]:
    """Running a notebook's first cell again must not cut off the panels that are already on screen."""
    return Answers(number, folder), []
