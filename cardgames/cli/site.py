from functools import partial
from pathlib import Path
from typing import Annotated

import typer


def command(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier build.")
    ],
    keys: Annotated[bool, typer.Option(help="Publish the worksheets' and quizzes' answer keys.")] = True,
) -> None:
    """Build the lessons and the app as a static site, which runs in a browser without Python."""
    from cardgames.site import build

    folder = folder.expanduser().resolve()
    size = build(folder, partial(print, flush=True), keys)
    print(f"The site is in {folder} ({size / 1e6:.0f} MB). Any static host can serve it.")
    print(f'To try it, run `python -m http.server -b 127.0.0.1 -d "{folder}"` and open http://127.0.0.1:8000')
