"""Which files are whose. Each pupil is one row of the marks."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count, zip_longest

from cardgames.classroom.marks.pile import Found
from cardgames.classroom.marks.platforms import Sender
from cardgames.engine.words import told_apart
from cardgames.notebook.names import are_alike, folded, is_short_for, letters_of, unaccented, words_of

Row = tuple[Found, ...]  # the files of one pupil
Senders = dict[Found, Sender]
Places = dict[Hashable, set[int]]  # from a clue to the rows that it points to


@dataclass(frozen=True, eq=False)
class Pupil:
    name: str
    files: Row  # the earliest first
    senders: frozenset[Sender]  # who a learning platform says that it is
    settled: Row  # those of the files that the teacher put here, by splitting or joining

    @property
    def is_settled(self) -> bool:
        return len(self.settled) == len(self.files)

    @property
    def typed_names(self) -> list[str]:
        return _typed_names(self.files)

    @property
    def names(self) -> list[str]:
        return [*self.typed_names, *(sender.name for sender in self.senders)]

    @property
    def file(self) -> str:
        return self.files[-1].file

    @property
    def file_names(self) -> list[str]:
        return list(dict.fromkeys(found.file for found in self.files))

    @property
    def made(self) -> datetime | None:
        return self.files[-1].hand_in.made


def pupils_in(found: Sequence[Found], settled: Sequence[Row] = ()) -> list[Pupil]:
    """In the order of their names. The files of a `settled` row stay together, and apart from the others."""
    senders = _senders(found)
    rows = _rows(found, senders, settled)
    pupils = []
    for row, by_teacher in zip_longest(rows, settled, fillvalue=()):
        files = tuple(sorted(row, key=_age))
        known = [senders[file] for file in files if file in senders]
        pupils.append(Pupil(_name(files, known), files, frozenset(known), by_teacher))
    pupils.sort(key=lambda pupil: (not pupil.name, folded(pupil.name), pupil.file))
    numbers = count(1)
    names = [pupil.name or f"No name {next(numbers)} ({pupil.file.split('/')[-1]})" for pupil in pupils]
    return [replace(pupil, name=name) for pupil, name in zip(pupils, told_apart(names), strict=True)]


def split(pupil: Pupil) -> list[Row]:
    """A row for each file. Copies of one file stay together."""
    copies = defaultdict(list)
    for file in pupil.files:
        copies[file.sender, file.content].append(file)
    return [tuple(files) for files in copies.values()]


def is_named_in(typed: str, sender: Sender) -> bool:
    """Canvas runs a name's words together, as in "okorosam"."""
    return any(word in unaccented(sender.name) for word in words_of(typed))


def are_one_name(names: Sequence[str]) -> bool:
    return all(are_alike(name, max(names, key=len)) for name in names)


def _senders(found: Sequence[Found]) -> Senders:
    """Two senders of one name get their numbers, and a folder that only looks like a pupil's is left out."""
    sent = defaultdict(list)
    for file in found:
        if file.sender:
            sent[file.sender].append(file)
    numbers = defaultdict(set)
    for sender in sent:
        numbers[sender.name, sender.download].add(sender.number)
    shared_names = {name for (name, _), taken in numbers.items() if len(taken) > 1}
    senders: Senders = {}
    for sender, files in sent.items():
        typed = _typed_names(files)
        if are_one_name(typed) or any(is_named_in(name, sender) for name in typed):
            name = f"{sender.name} {sender.number}".strip() if sender.name in shared_names else sender.name
            senders |= dict.fromkeys(files, sender._replace(name=name))
    return senders


def _rows(found: Sequence[Found], senders: Senders, settled: Sequence[Row]) -> list[list[Found]]:
    """A file joins the one row that its clue points to, or else begins a row."""
    rows: list[list[Found]] = [[] for _ in settled]
    by_sender: Places = defaultdict(set)
    by_content: Places = defaultdict(set)
    by_name: Places = defaultdict(set)

    def put(file: Found, place: int) -> None:
        rows[place].append(file)
        by_content[file.content].add(place)
        if file.hand_in.name:
            by_name[folded(file.hand_in.name)].add(place)
        if file in senders:
            by_sender[folded(senders[file].name)].add(place)
            by_name[folded(senders[file].name)].add(place)

    def place_by(*clues: set[int]) -> int:
        for places in clues:
            if len(places) == 1:
                return min(places)
        rows.append([])
        return len(rows) - 1

    for place, row in enumerate(settled):
        for file in row:
            put(file, place)
    placed = {file for row in settled for file in row}
    for file in found:
        if file in senders and file not in placed:
            put(file, place_by(by_sender[folded(senders[file].name)]))
    for file in found:
        if file not in senders and file not in placed:
            put(file, place_by(by_content[file.content], by_name[folded(file.hand_in.name)]))
    return rows


def _name(files: Row, senders: Sequence[Sender]) -> str:
    """The fullest name that the pupil typed, with whatever a platform adds to it."""
    typed = max(_typed_names(files), key=len, default="")
    if not senders:
        return typed
    sender = senders[-1].name
    if not typed or is_short_for(typed, sender):
        return sender
    if letters_of(typed) == letters_of(sender) or is_short_for(sender, typed):
        return typed
    return f"{typed} ({sender})"


def _typed_names(files: Iterable[Found]) -> list[str]:
    return list(dict.fromkeys(file.hand_in.name for file in files if file.hand_in.name))


def _age(file: Found) -> tuple[float, int, str]:
    """A file with no date counts as the oldest, and the fuller of two as the later."""
    hand_in = file.hand_in
    answers = sum(bool(answer.answer) for _, answer in hand_in.answers())
    return hand_in.made.timestamp() if hand_in.made else 0, answers, file.file
