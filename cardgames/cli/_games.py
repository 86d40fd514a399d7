"""Games on the command line: `--game FILE`, and a flag for each declared option."""

from argparse import ArgumentError, ArgumentParser
from collections.abc import Callable, Iterator
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from cardgames.engine.game import GAMES, Game
from cardgames.engine.options import Chances, GameOption, read_value
from cardgames.engine.own_games import load_games
from cardgames.engine.words import listing

GameFiles = Annotated[
    list[Path] | None, Option("--game", metavar="FILE", help="Load the games that this Python file defines.")
]


def load_game_files(arguments: list[str]) -> None:
    """This comes before the arguments are read in full, since a file's games bring flags of their own."""
    early = ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    early.add_argument("--game", type=Path, action="append", default=[])
    try:
        files = early.parse_known_args(arguments)[0].game
    except ArgumentError:
        raise ValueError("--game needs the name of a Python file.") from None
    for file in files:
        load_games(file)


def with_option_flags(command: Callable[..., None]) -> Callable[..., None]:
    """A command that takes `**options` gets a flag for each option of each game."""
    own = {
        name: one for name, one in signature(command).parameters.items() if one.kind is not one.VAR_KEYWORD
    }
    if len(own) == len(signature(command).parameters):
        return command

    @wraps(command)
    def with_flags(**given: Any) -> None:
        command(**{name: value for name, value in given.items() if name in own or value is not None})

    flags = [flag for flag in _flags() if flag.name not in own]
    vars(with_flags)["__signature__"] = signature(command).replace(parameters=[*own.values(), *flags])
    with_flags.__annotations__ = command.__annotations__ | {flag.name: flag.annotation for flag in flags}
    return with_flags


def game_from_flags(kind: type[Game], flags: dict[str, Any]) -> Game:
    for name in flags:
        if name not in kind.declared():
            raise ValueError(f"--{name.replace('_', '-')} is not an option of {kind.title}.")
    typed = {
        name: ",".join(text.replace(",", " ").split())
        for name, text in flags.items()
        if isinstance(text, str)
    }
    return kind(**flags | {name: read_value(text) for name, text in typed.items()})


def _flags() -> Iterator[Parameter]:
    options = {name: option for kind in reversed(GAMES.values()) for name, option in kind.declared().items()}
    for name in dict.fromkeys(name for kind in GAMES.values() for name in kind.declared()):
        option, flag = options[name], name.replace("_", "-")
        owners = [kind for kind in GAMES.values() if name in kind.declared()]
        whose = "" if len(owners) == len(GAMES) else f" ({owners[0].title})"
        about = " ".join(filter(None, [f"{option.label}{whose}.", option.help, _how_to_give(option, flag)]))
        if isinstance(option.default, bool):
            typed: Any = Annotated[bool | None, Option(f"--{flag}/--no-{flag}", help=about)]
        else:
            typed = Annotated[str | None, Option(f"--{flag}", metavar="VALUE", help=about)]
        yield Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=typed)


def _how_to_give(option: GameOption, flag: str) -> str:
    if isinstance(option.default, bool):
        return f"Give --no-{flag} for this." if option.default else ""
    if option.is_switch:
        return f"Give --{flag} {option.switched_on} for this."
    if isinstance(option.values, Chances):
        return f"Give chances, such as {','.join(map(str, option.values.values()))}."
    if option.values and option.default is None:
        return f"Give {listing(filter(None, option.values), 'or')}."
    return "Give a player's letter." if option.is_seat else f"Usually {option.default}."
