from typing import Annotated

import typer

from cardgames.cli._games import GameFiles


def command(
    port: Annotated[
        int | None, typer.Option(help="The port. By default, the first free one from 8501.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    share: Annotated[bool, typer.Option("--share", help="Let devices on the local network join.")] = False,
    game_files: GameFiles = None,  # They are loaded by now, and the server runs in this process.
) -> None:
    """Play the games in the browser, and step through them."""
    from cardgames.app.server import serve

    serve(port, browser=not no_browser, share=share)
