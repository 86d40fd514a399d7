"""A learner's answers: one small file for each lesson, in a folder beside the notebooks."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from textwrap import indent
from typing import Any

from cardgames.engine import words
from cardgames.notebook.contents import LESSONS
from cardgames.notebook.saving import replacing, unused_name

FORMAT = 1
FOLDER = "my-answers"
HAND_IN = "answers-to-hand-in.txt"
NAME = "name.txt"
PREDICTION = "prediction"
LONGEST = 20_000  # characters kept of one answer
MARKS = {"right": "Right", "wrong": "Not right yet"}


@dataclass(frozen=True)
class Answer:
    label: str = ""  # "Exercise 2"
    question: str = ""
    answer: str = ""
    mark: str = ""  # none while the answer is only typed
    tries: int = 0  # up to the first right one
    saw_hint: bool = False
    saw_solution: bool = False  # before getting it right

    def typed(self, text: str) -> "Answer":
        """Typing never takes a right answer away."""
        return self if self.mark == "right" or text == self.answer else replace(self, answer=text, mark="")

    def checked(self, text: str, mark: str) -> "Answer":
        if self.mark == "right":
            return replace(self, answer=text) if mark == "right" else self
        is_new = (text, mark) != (self.answer, self.mark)
        return replace(self, answer=text, mark=mark, tries=self.tries + is_new)

    def helped(self, **seen: Any) -> "Answer":
        return self if self.mark == "right" else replace(self, **seen)


Edit = Callable[[dict[str, Answer]], object]


class Answers:
    """What a learner answered in one lesson. If the file cannot be used, `trouble` says so.

    Another kernel may have the lesson open too, so each edit is made to what the file holds by then.
    """

    def __init__(self, lesson: int, folder: Path) -> None:
        self.lesson, self.file = lesson, folder / FOLDER / f"lesson-{lesson:02}.json"
        self.given: dict[str, Answer] = {}
        self.trouble = ""
        self._saved: dict[str, Answer] = {}
        self._unsaved: list[Edit] = []
        self._set_aside = False  # whether the next save keeps the present file under another name
        self.load()

    def __getitem__(self, key: str) -> Answer:
        return self.given.get(key, Answer())

    def load(self) -> None:
        try:
            self._saved = _read(self.file.read_bytes())
        except FileNotFoundError:
            self._saved = {}
        except (OSError, ValueError) as cause:
            self._set_aside = True
            unread = f"Your earlier answers in {self.file.name} could not be read: {cause}"
            self.trouble = self.trouble or unread
        given = dict(self._saved)
        for edit in self._unsaved:
            edit(given)
        self.given = given

    def change(self, edit: Edit) -> None:
        """Make an edit and save it. If it cannot be saved now, it is saved with the next."""
        self._unsaved.append(edit)
        try:
            self._save()
        except OSError as cause:
            self.load()
            self.trouble = (
                f"Your answers could not be saved ({cause.strerror}). They last until you close this."
            )
        else:
            self._saved, self._unsaved, self._set_aside, self.trouble = self.given, [], False, ""

    def clear(self) -> None:
        self._set_aside = True
        self.change(dict.clear)

    def _save(self) -> None:
        self.file.parent.mkdir(exist_ok=True)
        with replacing(self.file) as draft:
            self.load()
            answers = {key: asdict(answer) for key, answer in self.given.items()}
            text = json.dumps({"format": FORMAT, "lesson": self.lesson, "answers": answers}, indent=1)
            draft.write_text(text + "\n", encoding="utf-8")
            if self._set_aside and self.file.exists():
                self.file.rename(unused_name(self.file, "old"))

    def readable(self) -> str:
        exercises = [answer for key, answer in self.given.items() if key != PREDICTION]
        exercises.sort(key=lambda answer: [word.zfill(3) for word in answer.label.split()])  # 9 before 10
        told = [_told(self[PREDICTION], "")] if PREDICTION in self.given else []
        return "\n".join(told + [_told(answer, _notes(answer)) for answer in exercises])


def hand_in(current: Answers, name: str) -> str:
    """Every lesson's answers as one plain text."""
    current.load()
    parts = [f"Answers of {' '.join(name.split()) or '(no name given)'}\n"]
    for lesson in LESSONS:
        saved = (
            current if lesson.number == current.lesson else Answers(lesson.number, current.file.parents[1])
        )
        if saved.given or saved.trouble:
            title = f"Lesson {lesson.number}: {lesson.title}"
            parts.append(f"{title}\n{'=' * len(title)}\n\n{saved.readable() or saved.trouble}")
    return "\n".join(parts)


def saved_name(folder: Path) -> str:
    """The learner's name, which serves for all lessons."""
    try:
        return (folder / FOLDER / NAME).read_text(encoding="utf-8-sig", errors="replace").strip()
    except OSError:
        return ""


def save_name(folder: Path, name: str) -> None:
    (folder / FOLDER).mkdir(exist_ok=True)
    with replacing(folder / FOLDER / NAME) as draft:
        draft.write_text(name + "\n", encoding="utf-8", errors="replace")


def _told(answer: Answer, notes: str) -> str:
    told = f"Answer: {answer.answer or '(none)'}\n{notes}"
    return f"{answer.label}. {answer.question}\n{indent(told.rstrip(), '    ')}\n"


def _notes(answer: Answer) -> str:
    notes = [
        answer.mark in MARKS and f"{MARKS[answer.mark]}, after {words.count(answer.tries, 'check')}.",
        answer.answer and not answer.mark and "Not checked.",
        answer.saw_hint and "Used the hint.",
        answer.saw_solution and "Looked at the solution.",
    ]
    return " ".join(note for note in notes if note)


def _read(content: bytes) -> dict[str, Answer]:
    try:
        saved = json.loads(content)
        if saved["format"] == FORMAT:
            answers = {key: Answer(**fields) for key, fields in saved["answers"].items()}
            kinds = [type(value) for value in vars(Answer()).values()]
            if any(list(map(type, vars(answer).values())) != kinds for answer in answers.values()):
                raise TypeError
            return answers
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise ValueError("the file is damaged.") from None
    raise ValueError("a newer release of cardgames wrote it.")
