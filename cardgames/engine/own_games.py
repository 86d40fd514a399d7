"""Loading the games that somebody's Python file defines. This runs the file, so only a command does it."""

import sys
import traceback
from inspect import isabstract
from pathlib import Path
from types import ModuleType
from zlib import crc32

from cardgames.engine.game import GAMES, Game


def load_games(file: Path) -> list[type[Game]]:
    """Defining a game registers it. The module is named after its path, so any process finds it again."""
    file, before = file.resolve(), dict(GAMES)
    name = f"cardgames_own_{crc32(bytes(file))}"
    if name not in sys.modules:
        try:
            _run(file, name)
            if taken := [title for title, kind in before.items() if GAMES[title] is not kind]:
                raise ValueError(f"{file.name} calls a game {taken[0]!r}, and that name is taken.")
        except BaseException:
            sys.modules.pop(name, None)
            GAMES.clear()
            GAMES.update(before)
            raise
    games = [kind for kind in GAMES.values() if kind.__module__ == name]
    for base in filter(isabstract, games):  # A class that the file's games build on is none itself.
        del GAMES[base.name]
    games = [kind for kind in games if not isabstract(kind)]
    if not games:
        raise ValueError(f"{file.name} defines no game. A game is a subclass of cg.Game, or of another game.")
    return games


def _run(file: Path, name: str) -> None:
    source = file.read_bytes()
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    try:
        exec(compile(source, file, "exec", dont_inherit=True), vars(module))
    except SyntaxError as mistake:
        raise ValueError(f"{file.name}, line {mistake.lineno}: {mistake.msg}.") from None
    except Exception as mistake:
        lines = [
            step.lineno for step in traceback.extract_tb(mistake.__traceback__) if step.filename == str(file)
        ]
        raise ValueError(f"{file.name}, line {lines[-1] if lines else 1}: {mistake!r}.") from None
