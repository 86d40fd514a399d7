"""A learner's answers: one small file for each lesson, in a folder beside the notebooks."""

import json
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path
from textwrap import indent

from cardgames import words
from cardgames.notebook.contents import LESSONS

FORMAT = 1
FOLDER = "my-answers"
HAND_IN = "answers-to-hand-in.txt"
PREDICTION = "prediction"
LONGEST = 5_000  # characters kept of one answer
MARKS = {"right": "Right", "wrong": "Not right yet"}


@dataclass(frozen=True)
class Answer:
    label: str = ""  # "Exercise 2"
    question: str = ""
    answer: str = ""
    mark: str = ""
    tries: int = 0
    saw_hint: bool = False
    saw_solution: bool = False  # before getting it right


class Answers:
    """What a learner answered in one lesson. If the file cannot be used, `trouble` says so."""

    def __init__(self, lesson: int, folder: Path) -> None:
        self.lesson, self.file = lesson, folder / FOLDER / f"lesson-{lesson:02}.json"
        self.given: dict[str, Answer] = {}
        self.trouble = ""
        self._unreadable = False
        try:
            self.given = _read(self.file.read_bytes())
        except FileNotFoundError:
            pass
        except (OSError, ValueError) as cause:
            self._unreadable = True
            self.trouble = f"Your earlier answers in {self.file.name} could not be read: {cause}"

    def __getitem__(self, key: str) -> Answer:
        return self.given.get(key, Answer())

    def __setitem__(self, key: str, answer: Answer) -> None:
        self.given[key] = answer
        self._save(keep_old=self._unreadable)

    def clear(self) -> None:
        self.given = {}
        self._save(keep_old=True)

    def _save(self, keep_old: bool) -> None:
        answers = {key: asdict(answer) for key, answer in self.given.items()}
        text = json.dumps({"format": FORMAT, "lesson": self.lesson, "answers": answers}, indent=1)
        try:
            self.file.parent.mkdir(exist_ok=True)
            draft = self.file.with_suffix(".tmp")  # A crash while writing must not cost the old answers.
            draft.write_text(text + "\n", encoding="utf-8")
            if keep_old and self.file.exists():
                self.file.rename(unused_name(self.file, "old"))
            draft.replace(self.file)
            self.trouble, self._unreadable = "", False
        except OSError as cause:
            self.trouble = (
                f"Your answers could not be saved ({cause.strerror}). They last until you close this."
            )

    def readable(self) -> str:
        lines = []
        for answer in sorted(self.given.values(), key=lambda a: (a.label[:1] != "P", len(a.label), a.label)):
            notes = [
                answer.mark in MARKS and f"{MARKS[answer.mark]}, after {words.count(answer.tries, 'check')}.",
                answer.saw_hint and "Used the hint.",
                answer.saw_solution and "Looked at the solution.",
            ]
            told = f"Answer: {answer.answer or '(none)'}\n{' '.join(note for note in notes if note)}"
            lines += [f"{answer.label}. {answer.question}", indent(told.rstrip(), "    "), ""]
        return "\n".join(lines)


def hand_in(current: Answers, name: str) -> str:
    """Every lesson's answers as one plain text."""
    parts = [f"Answers of {' '.join(name.split()) or '(no name given)'}\n"]
    for lesson in LESSONS:
        saved = (
            current if lesson.number == current.lesson else Answers(lesson.number, current.file.parents[1])
        )
        if saved.given or saved.trouble:
            title = f"Lesson {lesson.number}: {lesson.title}"
            parts.append(f"{title}\n{'=' * len(title)}\n\n{saved.readable() or saved.trouble}")
    return "\n".join(parts)


def unused_name(file: Path, word: str) -> Path:
    """A name beside this file that nothing has yet: lesson-04-old-1.json."""
    names = (file.with_stem(f"{file.stem}-{word}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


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
