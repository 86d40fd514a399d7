from functools import partial
from pathlib import Path
from typing import Annotated

import typer

TRIAL = "http://127.0.0.1:8000"


def command(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier build.")
    ],
    keys: Annotated[bool, typer.Option(help="Offer plans and answer keys by the teacher's link.")] = True,
) -> None:
    """Build the lessons and the app as a static site, which runs in a browser without Python."""
    from cardgames.classroom import teachers_link
    from cardgames.site import build
    from cardgames.site.host import in_folders

    folder = folder.expanduser().resolve()
    size = build(folder, partial(print, flush=True), keys)
    print(f"The site is in {folder} ({size / 1e6:.0f} MB). Any static host can serve it.")
    print(f'To try it, run `python -m http.server -b 127.0.0.1 -d "{folder}"` and open {TRIAL}')
    if keys:
        path = in_folders(teachers_link.path(teachers_link.word()))
        print(f"The teacher's link, for the answer keys: {TRIAL}/app/{path}")
        print(f"Once it is published, put the site's address in place of {TRIAL}")
