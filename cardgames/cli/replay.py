import json
from pathlib import Path
from typing import Annotated, Any

import typer


def command(
    file: Annotated[Path, typer.Argument(help="A saved game or match.")],
    seat: Annotated[str | None, typer.Option(help="Tell only what this seat saw: A, B, ...")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Tell a saved game or match, move by move."""
    from cardgames.engine.record import LARGEST_FILE
    from cardgames.table.retelling import as_text, retell

    with file.open("rb") as saved:
        told: dict[str, Any] = retell(saved.read(LARGEST_FILE + 1), seat)
    print(json.dumps(told) if as_json else as_text(told))
