"""The `cardgames` command. Each file here is one subcommand, with a function called `command`."""

import codecs
import os
import sys
from importlib import import_module
from io import TextIOWrapper
from pkgutil import iter_modules

import typer

from cardgames.cli._games import load_game_files, with_option_flags

PLAIN_SIGNS = dict(zip("♣♦♥♠“”±", [*'CDHS""', "+/-"], strict=True))


def commands() -> typer.Typer:
    if isinstance(sys.stdout, TextIOWrapper):
        codecs.register_error("plain signs", _plain_signs)
        sys.stdout.reconfigure(errors="plain signs")
    cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    cli.callback(help="Rules and probability, taught through two card games.")(lambda: None)
    for module in iter_modules(__path__):
        if not module.name.startswith("_"):
            cli.command(module.name)(with_option_flags(import_module(f"{__name__}.{module.name}").command))
    return cli


def main(arguments: list[str] | None = None) -> None:
    """Given no list, Typer reads the command line itself. Only then does it expand `*.txt` on Windows."""
    words = sys.argv[1:] if arguments is None else arguments
    name = os.environ.get("CARDGAMES_COMMAND", "cardgames")  # start.py gives its own.
    try:
        load_game_files(words)
        status = commands()(arguments if words else ["--help"], prog_name=name, standalone_mode=False)
    except typer.TyperException as mistake:
        _refuse(mistake.format_message())
    except OSError as mistake:
        _refuse(f"{mistake.filename}: {mistake.strerror}." if mistake.filename else str(mistake))
    except ValueError as mistake:
        _refuse(str(mistake))
    except (typer.Abort, KeyboardInterrupt):
        sys.exit(130)
    else:
        sys.exit(status or 0)


def _plain_signs(fault: UnicodeError) -> tuple[str, int]:
    """On Windows, output that goes to a file has an old code page, which lacks the suits and more."""
    assert isinstance(fault, UnicodeEncodeError)
    return PLAIN_SIGNS.get(fault.object[fault.start], "?"), fault.start + 1


def _refuse(message: str) -> None:
    """A user's mistake gets one clear line, not a traceback."""
    print("cardgames:", *message.split(), file=sys.stderr)
    sys.exit(2)
