"""Between a learner's folder and a hand-in, both ways."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from inspect import signature
from pathlib import Path

from cardgames.notebook.answers import FOLDER, PREDICTION, Answer, Answers, Notebook, notebooks_in, saved_name
from cardgames.notebook.contents import CONTENTS_PAGE, LESSONS
from cardgames.notebook.hand_in import HandIn, prediction_choices
from cardgames.notebook.markdown import unmarked
from cardgames.notebook.mending import as_offered
from cardgames.notebook.names import are_alike
from cardgames.notebook.numbering import by_label, exercise_of
from cardgames.notebook.practice import deal
from cardgames.notebook.questions import Choice

ASIDE = " (in another place)"
DEEPEST = 4  # folders below the lessons, in which answers are looked for


def lessons_folder(folder: Path) -> Path:
    """The folder with the start page that this one lies in, or else this one."""
    return next((one for one in (folder, *folder.parents) if (one / CONTENTS_PAGE).is_file()), folder)


def name_for(folder: Path) -> str:
    return saved_name(folder) or saved_name(lessons_folder(folder))


def places(folder: Path, name: str) -> tuple[list[Path], list[Path]]:
    """The folders that have this learner's answers, and those whose answers are under another name.

    Each notebook saves beside itself, and a teacher's may lie in any folder among the lessons.
    """
    found = [place for place in _with_answers(lessons_folder(folder), DEEPEST) if place != folder]
    others = [place for place in found if saved_name(place) and not are_alike(saved_name(place), name)]
    return [folder, *(place for place in found if place not in others)], others


def gather(current: Answers, folders: Iterable[Path], name: str) -> tuple[str, str]:
    """The file name and the text of a hand-in of every notebook that was begun."""
    current.load()
    hand_in, troubles = HandIn(name, datetime.now().astimezone()), {}
    for notebook, copies in _saved_in(folders, current).items():
        if answers := _together(copies):
            hand_in.notebooks[notebook] = [*answers, *_not_reached(notebook, answers)]
        elif trouble := " ".join(filter(None, (saved.trouble for saved in copies))):
            hand_in.notebooks[notebook], troubles[notebook] = [], trouble + "\n"
    return hand_in.file_name, hand_in.text(troubles)


def restore(hand_in: HandIn, current: Answers, folders: Iterable[Path]) -> int:
    """Add a hand-in's answers to those here, and give their number. A ValueError says what failed."""
    known = {lesson.number for lesson in LESSONS}
    if any(isinstance(notebook, int) and notebook not in known for notebook in hand_in.notebooks):
        raise ValueError("It has a lesson that is not here. A newer release of cardgames wrote it.")
    here = _saved_in(folders, current)
    for notebook, answers in hand_in.notebooks.items():
        saved = _home_of(notebook, here.get(notebook, []), current)
        keys = {label: define.__name__ for label, define in by_label(notebook).items()}
        saved.asked |= {one.label: one.question for one in answers if _is_skipped(one)}
        answers = [_mended(answer, notebook) for answer in answers]
        saved.change(partial(_add, answers, keys | {"Prediction": PREDICTION}))
        if saved.trouble:
            raise ValueError(saved.trouble)
    return sum(bool(answer.answer) for _, answer in hand_in.answers())


def _with_answers(folder: Path, depth: int) -> Iterator[Path]:
    with suppress(OSError):
        for inner in sorted(folder.iterdir()):
            if inner.name == FOLDER:
                yield folder
            elif depth and _is_among_the_lessons(inner):
                yield from _with_answers(inner, depth - 1)


def _is_among_the_lessons(path: Path) -> bool:
    """A folder with a start page of its own is another copy of the lessons, and may be somebody else's."""
    return not path.name.startswith(".") and path.is_dir() and not (path / CONTENTS_PAGE).exists()


def _saved_in(folders: Iterable[Path], current: Answers) -> dict[Notebook, list[Answers]]:
    """Each notebook's answers, from each folder. Those of the open notebook come first."""
    saved: dict[Notebook, list[Answers]] = {lesson.number: [] for lesson in LESSONS}
    saved[current.lesson] = [current]
    for folder in folders:
        for notebook in notebooks_in(folder):
            if (notebook, folder) != (current.lesson, current.folder):
                saved.setdefault(notebook, []).append(Answers(notebook, folder))
    return saved


def _together(copies: list[Answers]) -> list[Answer]:
    """All that was answered in any copy of a notebook, and then what was skipped."""
    given: dict[str, Answer] = {}
    asked: dict[str, str] = {}
    for saved in copies:
        _add(list(saved.given.values()), {}, given)
        asked |= saved.asked
    skipped = [Answer(label, question) for label, question in asked.items() if label not in given]
    return [*given.values(), *skipped] if given else []


def _not_reached(notebook: Notebook, answers: list[Answer]) -> Iterator[Answer]:
    """The exercises in sections that have never run. They are skipped like any other."""
    known = {answer.label for answer in answers}
    for label, define in by_label(notebook).items():
        if label not in known:
            yield Answer(label, unmarked(deal(define).ask))


def _home_of(notebook: Notebook, copies: list[Answers], current: Answers) -> Answers:
    """Where the notebook will look for its answers, as far as can be told."""
    if notebook == current.lesson:
        return current
    usual = lessons_folder(current.folder) if isinstance(notebook, int) else current.folder
    return next((saved for saved in copies if saved.given), None) or Answers(notebook, usual)


def _mended(answer: Answer, notebook: Notebook) -> Answer:
    """A choice that a mail has wrapped would match none of those in the notebook."""
    if answer.label == "Prediction":
        return replace(answer, answer=as_offered(answer.answer, prediction_choices(notebook)))
    define = by_label(notebook).get(answer.label)
    if define and answer.answer and signature(define).return_annotation is Choice:
        question = deal(define)
        assert isinstance(question, Choice)
        return replace(answer, answer=as_offered(answer.answer, question.choices))
    return answer


def _add(answers: list[Answer], keys: dict[str, str], given: dict[str, Answer]) -> None:
    """Of two answers to one question the right one stands, or else the one here. The other is set aside."""
    for new in answers:
        if _is_skipped(new):
            continue
        label = exercise_of(new.label)
        key, other = keys.get(label, label), new
        if new.label == label:
            here = given.get(key, Answer())
            is_better = not here.answer or (new.mark == "right" and here.mark != "right")
            best, other = (new, here) if is_better else (here, new)
            given[key] = replace(
                best,
                tries=max(best.tries, other.tries),
                saw_hint=best.saw_hint or other.saw_hint,
                saw_solution=best.saw_solution or other.saw_solution,
                wrong_ideas=other.wrong_ideas | best.wrong_ideas,
            )
            other = replace(other, label=label + ASIDE)
        kept = [one.answer.split() for one in given.values() if exercise_of(one.label) == label]
        if other.answer.split() not in ([], *kept):
            given[f"{key}, {len(given)}"] = other


def _is_skipped(answer: Answer) -> bool:
    return answer == Answer(answer.label, answer.question)
