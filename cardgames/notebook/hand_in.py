"""A hand-in: all of a learner's answers as one text, which a person can read and so can we."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import compress, pairwise
from textwrap import indent
from typing import NamedTuple

from cardgames.engine.words import count
from cardgames.notebook.answers import LONGEST, Answer, Notebook
from cardgames.notebook.contents import LESSONS
from cardgames.notebook.decoding import decoded
from cardgames.notebook.mending import tidied
from cardgames.notebook.numbering import exercise_of, on_show, place_of

# Format 1 had no last line, and told of neither skipped exercises nor wrong ideas.
# In formats 1 and 2, the number on show was always the identifier.
FORMAT = 3
LARGEST_FILE = 1_000_000  # bytes
NO_NAME, NO_ANSWER, SKIPPED = "(no name given)", "(none)", "Skipped."
MARKS = {"right": "Right", "wrong": "Not right yet"}
NOTED, UNCHECKED = "Compared with ours.", "Not checked."
HINT, SOLUTION = "Used the hint.", "Looked at the solution."
WHEN = "%Y-%m-%d at %H:%M:%S %z"

# Whatever a learner typed is indented, so it cannot pass for a line that these match.
_OPENING = re.compile(r"\nAnswers of (.*)")
_NUMBER_AND_ID = re.compile(r"\d+ \(id (\d+)\)")
_LABEL_TEXT = r"(?:Prediction|(?:Exercise|Question) \d{1,3}(?: \(id \d{1,3}\))?)(?: \([a-z ]+\))?"
_LABEL = re.compile(rf"\n({_LABEL_TEXT})\.(?=\s)")
# A title may be wrapped, and an editor may have taken its underline.
_UNDERLINED = r".*(?:\n+[^\n=].*){0,2}?(?=\n+=====)"
_ABOVE_A_LABEL = rf".*(?:\n+\S.*){{0,2}}?(?=\n+{_LABEL_TEXT}\.\s)"
_HEADING = re.compile(rf"\n(?:Lesson (\d{{1,3}})|Notebook): ({_UNDERLINED}|{_ABOVE_A_LABEL})")

# A mail may wrap these at any space.
_CLOSING = re.compile(r"\nMade with cardgames on ([^()]{1,40}) \(format (\d{1,3})\)".replace(" ", r"\s+"))
_HELP = f"{HINT}|{SOLUTION}"
_CHECKED = rf"(?P<mark>{'|'.join(MARKS.values())}), after (?P<tries>\d[\d,]{{0,8}}) checks?\."
_NOTES_TEXT = rf"(?:{_CHECKED}|{NOTED}|{UNCHECKED}|{_HELP})(?: (?:{_HELP}))*".replace(" ", r"\s+")
_NOTES = re.compile(rf"(?m)^[ \t]*{_NOTES_TEXT}$(?!\n+[ \t])")
_NOTES_AND_MORE = re.compile(rf"{_NOTES_TEXT}\s+(?:Tried:|Answer:|{SKIPPED})")

_ANSWER = re.compile(r"\n([ \t]*)Answer:")
_TRIED = re.compile(r"\n[ \t]*Tried:\s")
_SKIPPED = re.compile(rf"(?m)^[ \t]*{SKIPPED}$")
_GAP = re.compile(r"\n\n(?=\S)")
_NOT_IN_FORMAT_1 = re.compile(
    rf"\n(?:[ \t]+(?:Tried: |{SKIPPED}|{NOTED})|Exercise \d+ \(id |Notebook: |Made with)"
)


class Entry(NamedTuple):
    """What stands under one label."""

    answer: Answer
    is_whole: bool
    has_notes: bool  # as each answered exercise has since format 2


Seen = dict[tuple[str, str], Entry]  # from a label and the text under it


@dataclass
class HandIn:
    name: str = ""
    made: datetime | None = None
    notebooks: dict[Notebook, list[Answer]] = field(default_factory=dict)
    is_incomplete: bool = field(default=False, compare=False)  # Its text had been cut or garbled.

    @property
    def file_name(self) -> str:
        name = re.sub(r'[\s<>:"/\\|?*.\x00-\x1f\ud800-\udfff]+', "-", self.name)[:50]
        return f"answers-to-hand-in-{name}".strip("-") + ".txt"

    def answers(self) -> Iterator[tuple[Notebook, Answer]]:
        for notebook, answers in self.notebooks.items():
            for answer in answers:
                yield notebook, answer

    def text(self, troubles: dict[Notebook, str] | None = None) -> str:
        """`troubles` says why a lesson's answers are missing."""
        parts = [f"Answers of {' '.join(self.name.split()) or NO_NAME}\n"]
        for notebook, answers in self.notebooks.items():
            title = title_of(notebook)
            told = _all_told(notebook, answers)
            parts.append(f"{title}\n{'=' * len(title)}\n\n{told or (troubles or {}).get(notebook, '')}")
        closing = [f"Made with cardgames on {self.made:{WHEN}} (format {FORMAT})\n"] if self.made else []
        return "\n".join(parts + closing)


def title_of(notebook: Notebook) -> str:
    if isinstance(notebook, str):
        return f"Notebook: {notebook}"
    titles = {lesson.number: lesson.title for lesson in LESSONS}
    return f"Lesson {notebook}: {titles.get(notebook, 'of a newer release')}"


def prediction_choices(notebook: Notebook) -> Sequence[str]:
    return next((lesson.choices for lesson in LESSONS if lesson.number == notebook), ())


def read(content: bytes, seen: Seen | None = None) -> list[HandIn]:
    """The hand-ins in a text file: one, unless several were pasted together. A ValueError says why none.

    A class's answers are much alike, so reading goes faster if its files share one `seen`.
    """
    if len(content) > LARGEST_FILE:
        raise ValueError(f"It is too large for a hand-in: the limit is {LARGEST_FILE // 10**6} MB.")
    if content.startswith(b"{\\rtf"):
        raise ValueError("It was saved as rich text (RTF). Save it again as plain text.")
    seen = {} if seen is None else seen
    text = "\n" + tidied(decoded(content), first_words="Answers of ") + "\n"
    hand_ins = [_read_one(name, own, seen) for name, own in _apart(text)]
    if not hand_ins:
        raise ValueError("It is not a hand-in, which is plain text that begins “Answers of”.")
    if not any(hand_in.notebooks for hand_in in hand_ins) and _has_an_answer(text):
        raise ValueError("It is incomplete, and no answer can be read. It was cut, or lost its line breaks.")
    return hand_ins


def _all_told(notebook: Notebook, answers: list[Answer]) -> str:
    in_order = sorted(answers, key=lambda answer: place_of(notebook, answer.label))
    return "\n".join(f"{_written_label(notebook, answer.label)}. {_told(answer)}" for answer in in_order)


def _written_label(notebook: Notebook, label: str) -> str:
    """The number on show, and the identifier too where that differs: "Exercise 5 (id 7)"."""
    exercise = exercise_of(label)
    shown = on_show(notebook, exercise)
    if shown == exercise:
        return label
    _, identifier = exercise.split()
    return label.replace(exercise, f"{shown} (id {identifier})")


def _read_label(written: str) -> str:
    """A number that stands alone is the identifier, in every format."""
    return _NUMBER_AND_ID.sub(r"\1", written)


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
    return f"{answer.question}\n{told}\n"


def _apart(text: str) -> Iterator[tuple[str | None, str]]:
    """Each hand-in's name and text. The name is None for one that has lost its first line."""
    before, *pieces = _OPENING.split(text)
    for name, rest in [(None, before), *zip(pieces[::2], pieces[1::2], strict=True)]:
        ends = [closing.end() for closing in _CLOSING.finditer(rest)]
        first, *others = (rest[start:end] for start, end in pairwise([0, *ends, None]))
        if name is not None or _has_an_answer(first):
            yield name, first
        yield from ((None, other) for other in others if _has_an_answer(other))


def _has_an_answer(text: str) -> bool:
    """Whether there is an answered exercise in it, even one whose lines were run together."""
    label = re.search(rf"{_LABEL_TEXT}\.\s", text)
    return bool(label and "Answer:" in text[label.end() :])


def _read_one(name: str | None, text: str, seen: Seen) -> HandIn:
    given = " ".join((name or "").split())[:100]
    hand_in = HandIn("" if given == NO_NAME else given)
    if closing := _CLOSING.search(text):
        if int(closing[2]) > FORMAT:
            raise ValueError("A newer release of cardgames wrote it.")
        text = text[: closing.start()] + "\n"
        with suppress(ValueError):
            hand_in.made = datetime.strptime(closing[1], WHEN)
    before, *pieces = _HEADING.split(text)
    lacks_start = name is None or _has_an_answer(name + before)
    lacks_end = not closing and bool(not pieces or _NOT_IN_FORMAT_1.search(text))
    hand_in.is_incomplete = lacks_start or lacks_end
    for number, title, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        entries, is_whole = _read_notebook(body, seen)
        notebook = int(number) if number else " ".join(title.split())
        hand_in.notebooks.setdefault(notebook, []).extend(entry.answer for entry in entries)
        if not is_whole or (closing and not all(entry.has_notes for entry in entries)):
            hand_in.is_incomplete = True
    return hand_in


def _read_notebook(text: str, seen: Seen) -> tuple[list[Entry], bool]:
    """Its entries, and whether they are all there."""
    before, *pieces = _LABEL.split(text)
    entries: list[Entry] = []
    labels: list[str] = []
    for written, told in zip(pieces[::2], pieces[1::2], strict=True):
        label = _read_label(written)
        if label in labels and label != labels[-1]:  # A heading was lost, so the rest is another lesson's.
            return entries, False
        if (label, told) not in seen:
            seen[label, told] = _read_entry(label, told)
        labels.append(label)
        entries.append(seen[label, told])
    return entries, bool(entries) and "Answer:" not in before and all(entry.is_whole for entry in entries)


def _read_entry(label: str, told: str) -> Entry:
    start = _ANSWER.search(told)
    if not start:
        question, *after_skipped = _SKIPPED.split(told)
        is_whole = bool(after_skipped) and not _has_an_answer(told)
        return Entry(Answer(label, " ".join(question.split())), is_whole, has_notes=True)
    question, *tried = _TRIED.split(told[: start.start()])
    ideas = (f"{' '.join(line.split())} ".partition(" -> ") for line in tried)
    wrong_ideas = {idea: reply.strip() for idea, _, reply in ideas}
    rest = told[start.end() :]
    *_, notes = None, *_NOTES.finditer(rest)  # Any earlier line like it was typed.
    typed = _typed(rest, notes, margin=start[1])
    answer = Answer(label, " ".join(question.split()), typed, wrong_ideas=wrong_ideas)
    is_prediction = label.startswith("Prediction")
    signs_of_another = (  # whose label was lost, or no longer begins a line
        _has_an_answer(rest),
        _NOTES_AND_MORE.search(rest),
        _SKIPPED.search(question),
        is_prediction and notes,
    )
    has_notes = bool(notes) or is_prediction or not typed
    return Entry(_noted(answer, notes) if notes else answer, not any(signs_of_another), has_notes)


def _typed(text: str, notes: re.Match[str] | None, margin: str) -> str:
    if notes:
        text = text[: notes.start()]
    elif margin:  # What follows a gap at the margin, a signature say, is no part of an indented answer.
        text = _GAP.split(text)[0]
    text = re.sub(rf"\n[ \t]{{0,{len(margin)}}}", "\n", text).removeprefix(" ").rstrip()
    return "" if text == NO_ANSWER else text[:LONGEST]


def _noted(answer: Answer, notes: re.Match[str]) -> Answer:
    words = " ".join(notes[0].split())
    answer = replace(answer, saw_hint=HINT in words, saw_solution=SOLUTION in words)
    if notes["mark"]:
        mark = "right" if notes["mark"] == MARKS["right"] else "wrong"
        return replace(answer, mark=mark, tries=int(notes["tries"].replace(",", "")))
    return replace(answer, mark="noted", tries=1) if NOTED in words else answer
