from pathlib import Path
from typing import Annotated

import typer


def command(
    folder: Annotated[
        Path | None, typer.Option(help="Where your copy is kept.  [default: cardgames-lessons in Documents]")
    ] = None,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="[default: 8888, or the next]")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Open your own copy of the lessons in JupyterLab."""
    from platformdirs import user_documents_path

    from cardgames.cli._jupyter import serve
    from cardgames.engine.words import count
    from cardgames.notebook.folder import copy_lessons, newer_copy

    folder = (folder or user_documents_path() / "cardgames-lessons").expanduser().resolve()
    before = sorted(folder.glob("*.ipynb"))
    written = copy_lessons(folder)
    print(f"Your lessons and answers are in {folder}")
    if replaced := set(before) & set(written):
        print(f"Brought up to date: {count(len(replaced), 'notebook')} that you had not changed.")
    for notebook in before:
        if (newer := newer_copy(notebook)) and newer in written:
            kept = f"{notebook.name} may hold changes of yours, so it was kept."
            print(f"{kept} The new version is beside it: {newer.name}")
    serve(folder, port, browser=not no_browser)
