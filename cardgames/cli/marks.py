"""`cardgames marks`: what a class handed in."""

import json
from pathlib import Path
from typing import Annotated

import typer

from cardgames.cli._output import check_output, write_whole


def command(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Hand-in files, folders and zips.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a CSV for a grade book.")] = None,
) -> None:
    """Mark a class's hand-ins, and say what to go over."""
    from cardgames.classroom.marks import report
    from cardgames.classroom.marks.marking import mark_all
    from cardgames.classroom.marks.pile import Pile

    check_output("--csv", csv, [".csv"], inputs=paths)
    pile = Pile()
    for path in {path.resolve(): path for path in paths}.values():
        pile.add_path(path)
    if not pile.found:
        raise ValueError(pile.why_empty())
    marks = mark_all(pile)
    if csv:
        write_whole(csv, report.grade_book(marks))
    print(json.dumps(report.as_data(marks)) if as_json else report.as_text(marks))
