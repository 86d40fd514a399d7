"""A hand-in: all of a learner's answers as one text, which a person can read and so can we."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import compress
from textwrap import dedent, indent
from unicodedata import normalize

from cardgames.engine.words import count
from cardgames.notebook.answers import LONGEST, Answer, Notebook
from cardgames.notebook.contents import LESSONS

FORMAT = 2  # Format 1 had no last line, and told of neither skipped exercises nor wrong ideas.
LARGEST_FILE = 1_000_000  # bytes
NO_NAME, NO_ANSWER, SKIPPED = "(no name given)", "(none)", "Skipped."
MARKS = {"right": "Right", "wrong": "Not right yet"}
NOTED, UNCHECKED = "Compared with ours.", "Not checked."
HINT, SOLUTION = "Used the hint.", "Looked at the solution."
WHEN = "%Y-%m-%d at %H:%M:%S %z"

# Whatever a learner typed is indented, so it cannot pass for a line that these match.
_OPENING = re.compile(r"\nAnswers of (.*)")
_HEADING = re.compile(r"\n(?:Lesson (\d{1,3})|Notebook): (.*)\n(?:[^\n=]*\n)?={5}.*")
_LABEL = re.compile(r"\n((?:Prediction|(?:Exercise|Question) \d{1,3})(?: \([a-z ]+\))?)\.(?=\s)")
_CLOSING = re.compile(r"\nMade with cardgames on (.*) \(format (\d{1,3})\)")
_INDENTED_ANSWER, _GAP = re.compile(r"\n[ \t]+Answer:"), re.compile(r"\n\n(?=\S)")
_INDENT = re.compile(r"\n(?: {1,4}|\t)")
_NOTES = re.compile(
    rf"(?:(?P<mark>{'|'.join(MARKS.values())}), after (?P<tries>[\d,]{{1,9}}) checks?\.|{NOTED}|{UNCHECKED})?"
    rf" ?(?:{HINT})? ?(?:{SOLUTION})?"
)

Seen = dict[tuple[str, str], Answer]  # from a label and the text under it


@dataclass
class HandIn:
    name: str = ""
    made: datetime | None = None
    notebooks: dict[Notebook, list[Answer]] = field(default_factory=dict)

    @property
    def file_name(self) -> str:
        name = re.sub(r'[\s<>:"/\\|?*.\x00-\x1f\ud800-\udfff]+', "-", self.name)[:50]
        return f"answers-to-hand-in-{name}".strip("-") + ".txt"

    def is_by(self, name: str) -> bool:
        return folded(self.name) == folded(name)

    def text(self, troubles: dict[Notebook, str] | None = None) -> str:
        """`troubles` says why a lesson's answers are missing."""
        parts = [f"Answers of {' '.join(self.name.split()) or NO_NAME}\n"]
        for notebook, answers in self.notebooks.items():
            title = title_of(notebook)
            told = "\n".join(map(_told, sorted(answers, key=lambda answer: place_of(answer.label))))
            parts.append(f"{title}\n{'=' * len(title)}\n\n{told or (troubles or {}).get(notebook, '')}")
        closing = [f"Made with cardgames on {self.made:{WHEN}} (format {FORMAT})\n"] if self.made else []
        return "\n".join(parts + closing)


def folded(name: str) -> str:
    """A name, however it was typed."""
    return " ".join(normalize("NFKC", name).casefold().split())


def title_of(notebook: Notebook) -> str:
    if isinstance(notebook, str):
        return f"Notebook: {notebook}"
    titles = {lesson.number: lesson.title for lesson in LESSONS}
    return f"Lesson {notebook}: {titles.get(notebook, 'of a newer release')}"


def place_of(label: str) -> tuple[bool, list[str]]:
    """The prediction comes first, and exercise 9 before 10."""
    return not label.startswith("Prediction"), [word.zfill(3) for word in label.split()]


def read(content: bytes, seen: Seen | None = None) -> list[HandIn]:
    """The hand-ins in a text file: one, unless several were pasted together. A ValueError says why none.

    A class's answers are much alike, so reading goes faster if its files share one `seen`.
    """
    if len(content) > LARGEST_FILE:
        raise ValueError(f"It is too large for a hand-in: the limit is {LARGEST_FILE // 10**6} MB.")
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        text = content.decode("cp1252", "replace")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\ufeff", "").replace("\xa0", " ").rstrip("\0\x1a")
    text = "\n".join(map(str.rstrip, text.split("\n")))
    text = "\n" + (text if text.startswith("Answers of") else dedent(text)) + "\n"
    _, *pieces = _OPENING.split(text)
    if not pieces:
        raise ValueError("It is not a hand-in, which is plain text that begins “Answers of”.")
    seen = {} if seen is None else seen
    return [_read_one(name, rest, seen) for name, rest in zip(pieces[::2], pieces[1::2], strict=True)]


def _told(answer: Answer) -> str:
    lines = [f"Tried: {tried} -> {reply}" for tried, reply in answer.wrong_ideas.items()]
    checked = f"{MARKS.get(answer.mark)}, after {count(answer.tries, 'check')}."
    state = checked if answer.mark in MARKS else NOTED if answer.mark else answer.answer and UNCHECKED
    notes = " ".join(compress([state, HINT, SOLUTION], [state, answer.saw_hint, answer.saw_solution]))
    if answer.label.startswith("Prediction"):
        lines.append(f"Answer: {answer.answer}")
    else:
        lines += [f"Answer: {answer.answer or NO_ANSWER}", notes] if notes or lines else [SKIPPED]
    told = indent("\n".join(lines).rstrip(), "    ")
    return f"{answer.label}. {answer.question}\n{told}\n"


def _read_one(name: str, text: str, seen: Seen) -> HandIn:
    name = " ".join(name.split())[:100]
    hand_in = HandIn("" if name == NO_NAME else name)
    if closing := _CLOSING.search(text):
        if int(closing[2]) > FORMAT:
            raise ValueError("A newer release of cardgames wrote it.")
        text = text[: closing.start()]
        with suppress(ValueError):
            hand_in.made = datetime.strptime(closing[1], WHEN)
    _, *pieces = _HEADING.split(text)
    for number, title, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        _, *items = _LABEL.split(body)
        answers = hand_in.notebooks.setdefault(int(number) if number else title, [])
        for item in zip(items[::2], items[1::2], strict=True):
            answers.append(seen.get(item) or seen.setdefault(item, _read_answer(*item)))
    return hand_in


def _read_answer(label: str, told: str) -> Answer:
    if _INDENTED_ANSWER.search(told):  # Then what follows a gap at the margin, a signature say, is not it.
        told = _GAP.split(told)[0]
    told = _INDENT.sub("\n", told)
    before, _, after = told.partition("\nAnswer:")
    question, *tried = (" ".join(part.split()) for part in before.split(f"\n{SKIPPED}")[0].split("\nTried: "))
    ideas = {text: reply for text, _, reply in (f"{line} ".partition(" -> ") for line in tried)}
    answer, _, last = after.rstrip().rpartition("\n")
    notes = _NOTES.fullmatch(last.strip())
    if not notes:
        answer, last = after, ""
    answer = answer.removeprefix(" ").rstrip()[:LONGEST]
    marked = notes and notes["mark"]
    return Answer(
        label,
        question,
        "" if answer == NO_ANSWER else answer,
        ("right" if marked == MARKS["right"] else "wrong") if marked else "noted" if NOTED in last else "",
        int(notes["tries"].replace(",", "") or 0) if notes and marked else int(NOTED in last),
        HINT in last,
        SOLUTION in last,
        {text: reply.strip() for text, reply in ideas.items()},
    )
