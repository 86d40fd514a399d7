"""Whatever may make the marks wrong, and only the teacher can settle."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from cardgames.classroom.marks.marking import NOT_YET, Marks
from cardgames.classroom.marks.pile import Found, is_hidden
from cardgames.classroom.marks.platforms import sender_of
from cardgames.classroom.marks.pupils import Pupil, are_one_name, is_named_in
from cardgames.engine.words import listing, quoted
from cardgames.notebook.names import is_short_for, words_of


class Why(Enum):
    INCOMPLETE = "These files are incomplete, so marks may be missing. Ask for them again."
    UNREAD = "These files were skipped, and their senders have no other hand-in. Ask for it as a text file."
    NOT_RIGHT = (
        "The files call these answers right, but they are wrong or cannot be read. They count as not yet."
    )
    NAME_ALONE = "Several files were put in one row by their name alone. Split the row if it is two pupils."
    OTHER_NAMES = "One sender’s files have different names. Split the row if it is two pupils."
    ALIKE = "These rows have alike names. Join them if they are one pupil."
    NO_NAME = "These files have no name. Join each to its pupil’s row, if there is one."
    NO_LAST_LINE = "These files lack the last line, with the date. They are from an old release, or were cut."


class Doubt(NamedTuple):
    why: Why
    pupils: tuple[Pupil, ...]
    files: tuple[str, ...] = ()
    answers: tuple[tuple[str, str], ...] = ()  # each exercise's title, and what was answered

    def told(self) -> str:
        """Whom and what it is about."""
        details = [*self.files, *(f"{title}: {quoted(answer)}" for title, answer in self.answers)]
        who = listing(pupil.name for pupil in self.pupils)
        what = "; ".join(details)
        return f"{who} ({what})" if who and what else who or what


def doubts_about(marks: Marks) -> list[Doubt]:
    """The gravest first."""
    doubts = [doubt for pupil in marks.pupils for doubt in _about_files(pupil)]
    doubts += _about_skipped_files(marks)
    doubts += _about_answers(marks)
    doubts += [Doubt(why, (pupil,)) for pupil in marks.pupils if (why := _about_row(pupil))]
    doubts += [Doubt(Why.ALIKE, pair) for pair in _alike(marks.pupils)]
    return sorted(doubts, key=lambda doubt: list(Why).index(doubt.why))


def _about_files(pupil: Pupil) -> Iterator[Doubt]:
    files = defaultdict(list)
    for found in pupil.files:
        if found.hand_in.is_incomplete:
            files[Why.INCOMPLETE].append(found.file)
        elif not found.hand_in.made:
            files[Why.NO_LAST_LINE].append(found.file)
    return (Doubt(why, (pupil,), tuple(dict.fromkeys(names))) for why, names in files.items())


def _about_skipped_files(marks: Marks) -> Iterator[Doubt]:
    """A pupil who sent only a PDF has no row, and would seem to have sent nothing."""
    heard_from = {None, *(found.sender for pupil in marks.pupils for found in pupil.files)}
    for file, _ in marks.skipped:
        if sender_of(file) not in heard_from and not is_hidden(file):
            yield Doubt(Why.UNREAD, (), (file,))


def _about_answers(marks: Marks) -> Iterator[Doubt]:
    overruled = defaultdict(list)
    for column in marks.columns:
        for pupil, mark in column.marks.items():
            if mark.state == NOT_YET and mark.answer.mark == "right":
                overruled[pupil].append((column.title, mark.answer.answer))
    return (Doubt(Why.NOT_RIGHT, (pupil,), answers=tuple(given)) for pupil, given in overruled.items())


def _about_row(pupil: Pupil) -> Why | None:
    if pupil.is_settled:
        return None
    if not pupil.names:
        return Why.NO_NAME
    strange = [name for name in pupil.typed_names if not any(is_named_in(name, one) for one in pupil.senders)]
    if strange and not are_one_name(pupil.typed_names):
        return Why.OTHER_NAMES
    if not all(_are_surely_one(pupil, *files) for files in pairwise(pupil.files)):
        return Why.NAME_ALONE
    return None


def _are_surely_one(pupil: Pupil, earlier: Found, later: Found) -> bool:
    has_one_sender = earlier.sender in pupil.senders and earlier.sender == later.sender
    has_full_name = len(words_of(pupil.name)) > 1
    return (
        has_one_sender
        or earlier.content == later.content
        or (has_full_name and _goes_on_from(later, earlier))
    )


def _goes_on_from(later: Found, earlier: Found) -> bool:
    """A notebook never changes a prediction, and seldom a right answer, so next week's file repeats them."""

    def lasting(file: Found) -> set[tuple[object, ...]]:
        return {
            (notebook, answer.label, answer.answer, answer.tries)
            for notebook, answer in file.hand_in.answers()
            if answer.mark == "right" or answer.label == "Prediction"
        }

    return bool(lasting(earlier)) and lasting(earlier) <= lasting(later)


def _alike(pupils: Sequence[Pupil]) -> Iterator[tuple[Pupil, Pupil]]:
    """A pair needs a row that is in no pair yet, so that thirty of one name do not give hundreds."""
    paired: set[Pupil] = set()
    for one, other in _with_a_fuller_name(pupils):
        if not (paired >= {one, other} or _are_told_apart(one, other)):
            paired |= {one, other}
            yield one, other


def _with_a_fuller_name(pupils: Sequence[Pupil]) -> Iterator[tuple[Pupil, Pupil]]:
    """Each pupil, with each other one whose name theirs could be short for."""
    bearers = defaultdict(list)
    for pupil in pupils:
        for name in pupil.names:
            for word in words_of(name):
                bearers[word].append((pupil, name))
    for pupil in pupils:
        for name in pupil.names:
            words = [word for word in sorted(words_of(name)) if len(word) > 1] or sorted(words_of(name))
            for other, fuller in min((bearers[word] for word in words), key=len, default=[]):
                if other is not pupil and is_short_for(name, fuller):
                    yield pupil, other


def _are_told_apart(one: Pupil, other: Pupil) -> bool:
    if one.is_settled and other.is_settled:
        return True
    pairs = [(first.sender, second.sender) for first in one.files for second in other.files]
    return any(first and second and first.is_not(second) for first, second in pairs)
