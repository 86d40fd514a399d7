"""`cardgames quiz`: a quiz to print."""

from pathlib import Path
from typing import Annotated

import typer

from cardgames.cli._output import check_output, write_whole

SOURCES = "Numbers, such as 1 4 or 1-5, and files of your own questions, such as dice.toml."


def command(
    lessons: Annotated[list[str], typer.Argument(metavar="LESSON...", help=SOURCES)],
    each: Annotated[int | None, typer.Option(help="At most so many questions from each lesson.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same quiz.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Where to write the HTML.")] = None,
) -> None:
    """Make a printable quiz on any lessons, in versions A and B, with mark schemes."""
    from cardgames.classroom.printables.quiz import quiz, read_lessons

    numbers = [word for word in lessons if not Path(word).suffix]
    files = [Path(word) for word in lessons if word not in numbers]
    check_output("--out", out, [".html", ".htm"], files)
    name, html = quiz(read_lessons(" ".join(numbers)), each, seed, files=files)
    file = out or Path(name)
    write_whole(file, html)
    print(f"Wrote {file}. Open it in a browser, and print it. The two keys come last.")
