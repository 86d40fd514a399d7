"""Marks as a grade book's CSV, as JSON, and as plain text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from textwrap import indent
from typing import Any

from cardgames.analysis.report import as_csv, text_cell
from cardgames.classroom.marks.doubts import doubts_about
from cardgames.classroom.marks.marking import STATES, Column, Marks, name_of
from cardgames.classroom.marks.pupils import Pupil
from cardgames.engine.words import count

SIGNS = dict(zip(STATES, "+~x.w", strict=True))
NOTHING = "Nothing stands out: all that was checked was right at once."


def grade_book(marks: Marks) -> str:
    """No cell can run as a formula. The mark in front tells Excel how to read accents."""
    titles = [_title(column) for column in marks.columns]
    rows: list[list[object]] = [
        ["name", "right", *STATES, "solutions seen", "made", "file", *titles, "warnings"]
    ]
    warnings: dict[Pupil, set[str]] = defaultdict(set)
    for doubt in doubts_about(marks):
        for pupil in doubt.pupils:
            warnings[pupil].add(doubt.why.value)
    for pupil in marks.pupils:
        own = [column.mark(pupil) for column in marks.columns]
        states = [mark.state for mark in own]
        totals = marks.right(pupil), *map(states.count, STATES), sum(mark.answer.saw_solution for mark in own)
        rows.append(
            [
                pupil.name,
                *totals,
                _made(pupil) or "",
                "; ".join(pupil.file_names),
                *states,
                " ".join(sorted(warnings[pupil])),
            ]
        )
    cells = ([cell if cell in STATES else text_cell(str(cell)) for cell in row] for row in rows)
    return "\ufeff" + as_csv(cells, "\r\n")


def as_data(marks: Marks) -> dict[str, Any]:
    titles = {column.title: column for column in marks.columns}
    pupils = [
        {
            "name": pupil.name,
            "right": marks.right(pupil),
            "file": pupil.file,
            "files": pupil.file_names,
            "made": _made(pupil),
            "marks": {title: column.mark(pupil).state for title, column in titles.items()},
        }
        for pupil in marks.pupils
    ]
    exercises = [
        {
            "title": title,
            "question": column.question,
            "judged_again": column.judged_again,
            "wrong_ideas": dict(column.ideas()),
            "answers": answers_to(column) if column.is_written else {},
            "earlier_answers": {
                pupil.name: mark.earlier for pupil, mark in column.marks.items() if mark.earlier
            },
        }
        for title, column in titles.items()
    ]
    warnings = [
        {
            "kind": doubt.why.name.lower(),
            "why": doubt.why.value,
            "pupils": [pupil.name for pupil in doubt.pupils],
            "files": doubt.files,
            "answers": dict(doubt.answers),
        }
        for doubt in doubts_about(marks)
    ]
    return {
        "warnings": warnings,
        "pupils": pupils,
        "go_over": [column.title for column in marks.to_go_over()],
        "exercises": exercises,
        "predictions": {name_of(column.notebook): answers_to(column) for column in marks.predictions},
        "skipped": [skipped._asdict() for skipped in marks.skipped],
    }


def as_text(marks: Marks) -> str:
    """What pupils typed cannot steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", "\n".join(_lines(marks)))


def answers_to(column: Column) -> dict[str, str]:
    return {pupil.name: mark.answer.answer for pupil, mark in column.marks.items() if mark.answer.answer}


def _lines(marks: Marks) -> Iterator[str]:
    yield "To go over tomorrow"
    for column in marks.to_go_over():
        yield f"  {column.title}: {column.trouble()}. {column.question}"
        yield from _ideas(column)[:1]
    if not marks.to_go_over():
        yield f"  {NOTHING}"
    yield "\n" + ", ".join(f"{sign} {state}" for state, sign in SIGNS.items()) + ", * not judged again"
    for notebook in dict.fromkeys(column.notebook for column in marks.predictions + marks.columns):
        yield f"\n{name_of(notebook)}"
        yield from _notebook(marks.only(notebook))
    if marks.skipped:
        yield "\nSkipped files"
        yield from (f"  {file}: {why}" for file, why in marks.skipped)
    if doubts := doubts_about(marks):  # They come last, since that is what a terminal leaves in sight.
        yield "\nTo check. The app's Marks page can split and join rows."
        for why, alike in groupby(doubts, key=lambda doubt: doubt.why):
            yield f"  {why.value}"
            yield from (f"    {doubt.told()}" for doubt in alike)


def _notebook(marks: Marks) -> Iterator[str]:
    width = max(len(pupil.name) for pupil in marks.pupils)
    heads = "".join(f"{column.short + ('' if column.judged_again else '*'):>5}" for column in marks.columns)
    yield f"  {'':{width}}{heads}  right"
    for pupil in marks.pupils:
        signs = "".join([SIGNS[column.mark(pupil).state].rjust(5) for column in marks.columns])
        yield f"  {pupil.name:{width}}{signs}{marks.right(pupil):>7}"
    for column in marks.predictions:
        yield f"  Prediction. {column.question}"
        for guess, pupils in Counter(answers_to(column).values()).most_common():
            yield f"    {count(pupils, 'pupil')}: {guess}"
    for column in marks.columns:
        written = list(_written(column)) if column.is_written else []
        if (ideas := _ideas(column)) or written:
            yield f"  {column.label}. {column.question}"
            yield from ideas
            yield from (f"    {who}: {indent(text, ' ' * 6).lstrip(' ')}" for who, text in written)


def _written(column: Column) -> Iterator[tuple[str, str]]:
    for pupil, mark in column.marks.items():
        if mark.answer.answer:
            yield pupil.name, mark.answer.answer
        yield from ((f"{pupil.name}, earlier", text) for text in mark.earlier)


def _ideas(column: Column) -> list[str]:
    return [f"    {count(pupils, 'pupil')}: {idea}" for idea, pupils in column.ideas()]


def _title(column: Column) -> str:
    return column.title if column.judged_again else f"{column.title} (not judged again)"


def _made(pupil: Pupil) -> str | None:
    return pupil.made.isoformat(" ") if pupil.made else None
