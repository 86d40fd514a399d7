"""The top of the Marks page: what is in doubt, and the teacher's say in whose files are whose."""

from collections.abc import Sequence
from itertools import groupby

from cardgames.classroom.marks.doubts import Doubt
from cardgames.classroom.marks.marking import name_of
from cardgames.classroom.marks.pile import Found
from cardgames.classroom.marks.pupils import Pupil, Row, split
from cardgames.display.forms import button, row
from cardgames.display.html import Html, tag
from cardgames.display.screen import Fields
from cardgames.engine.words import count, listing


def to_check(doubts: Sequence[Doubt], names: dict[Pupil, str], hides: bool) -> Html | None:
    def told(doubt: Doubt) -> str:
        if not hides:
            return doubt.told()
        return listing(names[pupil] for pupil in doubt.pupils) or "A file"

    lines = [
        tag("p", tag("b", why.value), tag("small", " · ".join(map(told, alike))), data_doubt=why.name.lower())
        for why, alike in groupby(doubts, key=lambda doubt: doubt.why)
    ]
    return tag("section", lines, class_="doubts", aria_label="To check") if lines else None


def fold(doubts: Sequence[Doubt], names: dict[Pupil, str], hides: bool) -> Html:
    """The rows that are in doubt come first, and then those that the teacher has changed."""
    doubted = [pupil for doubt in doubts for pupil in doubt.pupils]
    changed = [pupil for pupil in names if pupil.settled]
    lines = []
    for pupil in dict.fromkeys([*doubted, *changed, *names]):
        files = [count(len(pupil.files), "file")] if hides else map(_about, pupil.files)
        tick = tag("input", type="checkbox", name=_box_of(pupil))
        lines.append(tag("label", tick, tag("b", names[pupil]), (tag("small", file) for file in files)))
    buttons = button("Split into files", "split"), button("Join", "join")
    form = tag("form", row(buttons), tag("fieldset", lines, aria_label="Rows"))
    return tag("details", tag("summary", "Split or join rows"), form, class_="rows", id="rows")


def after_splitting(pupils: Sequence[Pupil], ticks: Fields) -> list[Row]:
    """All the rows that the teacher has now settled."""
    ticked, settled = _ticked(pupils, ticks)
    rows = [part for pupil in ticked for part in split(pupil)]
    if len(rows) == len(ticked):
        raise ValueError("To split, tick a row that has two or more different files.")
    return settled + rows


def after_joining(pupils: Sequence[Pupil], ticks: Fields) -> list[Row]:
    ticked, settled = _ticked(pupils, ticks)
    if len(ticked) < 2:
        raise ValueError("To join, tick two or more rows.")
    return [*settled, tuple(file for pupil in ticked for file in pupil.files)]


def _ticked(pupils: Sequence[Pupil], ticks: Fields) -> tuple[list[Pupil], list[Row]]:
    """Those who are ticked, and the settled rows of the others."""
    ticked = [pupil for pupil in pupils if ticks.get(_box_of(pupil))]
    return ticked, [pupil.settled for pupil in pupils if pupil.settled and pupil not in ticked]


def _box_of(pupil: Pupil) -> str:
    """It tells no name, and a tick that was made before the rows changed lands on no other pupil."""
    return f"row-{hash(pupil.files)}"


def _about(found: Found) -> str:
    hand_in = found.hand_in
    when = f"{hand_in.made:%Y-%m-%d %H:%M}" if hand_in.made else "no date"
    notebooks = ", ".join(map(name_of, hand_in.notebooks)) or "no answers"
    return " · ".join([hand_in.name or "No name", when, notebooks, found.file])
