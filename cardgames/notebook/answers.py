"""A learner's answers: one small file for each lesson, in a folder beside the notebooks."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any
from zlib import crc32

from cardgames.notebook.contents import LESSONS
from cardgames.notebook.saving import replacing, unused_name

FORMAT = 2  # Format 1 lacked `asked` and `wrong_ideas`.
FOLDER = "my-answers"
NAME = "name.txt"
PREDICTION = "prediction"
LONGEST = 20_000  # characters kept of one answer
MOST_IDEAS = 20  # wrong ones kept for one exercise

Notebook = int | str  # a lesson's number, or the title of a teacher's own notebook


@dataclass(frozen=True)
class Answer:
    label: str = ""  # "Exercise 2", by its identifier
    question: str = ""
    answer: str = ""
    mark: str = ""  # none while the answer is only typed
    tries: int = 0  # up to the first right one
    saw_hint: bool = False
    saw_solution: bool = False  # before getting it right
    wrong_ideas: dict[str, str] = field(default_factory=dict)  # from what was tried to the reply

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

    def met(self, tried: str, reply: str) -> "Answer":
        if len(self.wrong_ideas) >= MOST_IDEAS:
            return self
        return self.helped(wrong_ideas=self.wrong_ideas | {tried: reply})


Edit = Callable[[dict[str, Answer]], object]


class Answers:
    """What a learner answered in one lesson. If the file cannot be used, `trouble` says so.

    Another kernel may have the lesson open too, so each edit is made to what the file holds by then.
    """

    def __init__(self, lesson: Notebook, folder: Path) -> None:
        self.lesson, self.folder, self.file = lesson, folder, folder / FOLDER / _file_name(lesson)
        self.given: dict[str, Answer] = {}
        self.asked: dict[str, str] = {}  # from label to question, so that a hand-in can say what was skipped
        self.trouble = ""
        self._saved: dict[str, Answer] = {}
        self._unsaved: list[Edit] = []
        self._set_aside = False  # whether the next save keeps the present file under another name
        self.load()

    def __getitem__(self, key: str) -> Answer:
        return self.given.get(key, Answer())

    def load(self) -> None:
        try:
            self._saved, asked = _read(self.file.read_bytes())
            self.asked = asked | self.asked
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
        self.change(_keep_only_solutions_seen)

    def _save(self) -> None:
        self.file.parent.mkdir(exist_ok=True)
        with replacing(self.file) as draft:
            self.load()
            answers = {key: asdict(answer) for key, answer in self.given.items()}
            saved = {"format": FORMAT, "lesson": self.lesson, "answers": answers, "asked": self.asked}
            draft.write_text(json.dumps(saved, indent=1) + "\n", encoding="utf-8")
            if self._set_aside and self.file.exists():
                self.file.rename(unused_name(self.file, "old"))


class Unsaved(Answers):
    """Answers that no file keeps."""

    def __init__(self, lesson: Notebook) -> None:
        self.lesson, self.given, self.trouble = lesson, {}, ""

    def change(self, edit: Edit) -> None:
        edit(self.given)


def notebooks_in(folder: Path) -> list[Notebook]:
    """The lessons, and then each notebook of a teacher's own that has answers here."""
    titles = set()
    for file in (folder / FOLDER).glob("own-*.json"):
        with suppress(OSError, ValueError, KeyError, TypeError):
            titles.add(str(json.loads(file.read_bytes())["lesson"]))
    return [*(lesson.number for lesson in LESSONS), *sorted(titles)]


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


def _file_name(lesson: Notebook) -> str:
    if isinstance(lesson, int):
        return f"lesson-{lesson:02}.json"
    return f"own-{re.sub(r'[^a-z0-9]+', '-', lesson.lower())[:40]}-{crc32(lesson.encode()):08x}.json"


def _keep_only_solutions_seen(given: dict[str, Answer]) -> None:
    for key, old in list(given.items()):
        del given[key]
        if old.saw_solution:
            given[key] = Answer(old.label, old.question, saw_solution=True)


def _read(content: bytes) -> tuple[dict[str, Answer], dict[str, str]]:
    try:
        saved = json.loads(content)
        if saved["format"] in (1, FORMAT):
            answers = {key: Answer(**fields) for key, fields in saved["answers"].items()}
            kinds = [type(value) for value in vars(Answer()).values()]
            if any(list(map(type, vars(answer).values())) != kinds for answer in answers.values()):
                raise TypeError
            return answers, dict(saved.get("asked", {}))
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise ValueError("the file is damaged.") from None
    raise ValueError("a newer release of cardgames wrote it.")
