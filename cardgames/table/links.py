"""A whole seated game as an address, and back. docs/method/links.md lists its parts."""

import zlib
from base64 import b32decode
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from typing import Any
from urllib.parse import parse_qs

from cardgames.display.links import (
    FORMAT,
    as_query,
    pack,
    path_of,
    usual_seats,
    write_moves,
    write_shown,
    write_start,
)
from cardgames.display.screen import Query, parts_of
from cardgames.engine import checks
from cardgames.engine.game import GAMES, Game, State, game_called, replay
from cardgames.engine.moves import Move
from cardgames.engine.options import read_value
from cardgames.engine.record import dumps, loads
from cardgames.engine.words import LETTERS, quoted
from cardgames.table.customs import customs_of
from cardgames.table.guessing import read_guesses, write_guesses
from cardgames.table.seated_game import MOST_MOVES, Match, SeatedGame, check_length, new_match

LONGEST_LINK = 60_000  # characters
LARGEST_UNPACKED = 500_000
GAME = ("format", "game", "players", "seed", "hands", "moves")
TABLE = ("seats", "names", "title", "forfeit", "timer", "to", "rounds")
SHOWN = ("step", "seat", "face_up", "main", "projector", "guess", "guesses", "auto")


def path(seated: SeatedGame, stepping: bool) -> str:
    return path_of(write(seated, stepping), stepping)


def is_about_a_game(query: Query) -> bool:
    return any(key in query for key in (*GAME, *TABLE))


def write(seated: SeatedGame, stepping: bool) -> Query:
    """Only what differs from a plain game is written."""
    parts = {
        **write_start(seated.state, seated.seats, stepping),
        **_write_match(seated.match),
        **write_table(seated, stepping),
        "moves": write_moves(seated.state.record.moves or None),
        "main": write_moves(seated.main),
        "auto": (seated.auto and not stepping) or None,
    }
    query = as_query(parts)
    if seated.names != LETTERS[: seated.game.players]:
        query["names"] = list(seated.names)
    return query | {"format": [str(FORMAT)]}


def write_table(seated: SeatedGame, stepping: bool) -> dict[str, Any]:
    """What was agreed, and what is on show. A saved file holds the same parts."""
    agreed = {
        "title": seated.title,
        "forfeit": seated.forfeit,
        "timer": seated.timer,
        "guess": seated.guess_first,
        "guesses": write_guesses(seated.guesses),
    }
    shown = write_shown(stepping, seated.step, seated.seat, seated.face_up)
    return {
        **{key: value for key, value in agreed.items() if value},
        **{key: value for key, value in shown.items() if value is not None},
    }


def _write_match(match: Match | None) -> dict[str, Any]:
    if not match:
        return {}
    return {"to": match.to, "rounds": pack(dumps(match)) if match.rounds else None}


def read(query: Query | str, stepping: bool) -> SeatedGame:
    """The seated game in an address. A bad one is a ValueError that names the cause."""
    query = parse_qs(query.partition("?")[2], keep_blank_values=True) if isinstance(query, str) else query
    if sum(len(value) for values in query.values() for value in values) > LONGEST_LINK:
        raise ValueError(f"It is too long: the limit is {LONGEST_LINK:,} characters.")
    game = read_game(given := parts_of(query))
    check_spelling(given, [*game.options, *customs_of(game).position_parts(game), *GAME, *TABLE, *SHOWN])
    start, match, moves = _start(game, given), _match(game, given), _moves(given.get("moves", ""))
    check_length(len(moves), match)
    state = replay(start, moves)
    main = replay(start, _moves(given["main"])).record.moves if given.get("main") else None
    return read_table(query, state, match, main, stepping)


def read_table(
    query: Query, state: State, match: Match | None, main: tuple[Move, ...] | None, stepping: bool
) -> SeatedGame:
    """A game, seated as the parts of a link or of a saved file say."""
    given, game = parts_of(query), state.game
    seats = tuple(given["seats"].lower().split(",")) if "seats" in given else usual_seats(game, stepping)
    last_step = len(state.record.moves) or MOST_MOVES  # Without moves, the bots play it out.
    return SeatedGame(
        state,
        seats=seats * game.players if len(seats) == 1 else seats,
        names=tuple(query.get("names", ())),
        title=_title(given.get("title", ""), game),
        forfeit=given.get("forfeit", ""),
        timer=read_value(given.get("timer", "0")),
        match=match,
        step=checks.whole("step", read_value(given.get("step", "0")), 0, last_step),
        seat=read_seat(given.get("seat", "A"), game),
        main=main,
        face_up=read_switch(given, "face_up", stepping and "seat" not in given),
        auto=read_switch(given, "auto") and not stepping,
        guess_first=read_switch(given, "guess"),
        guesses=read_guesses(given.get("guesses", "")),
    )


def read_switch(given: dict[str, str], name: str, usually: bool = False) -> bool:
    return checks.switch(name, read_value(given.get(name, str(usually))))


def read_seat(text: str, game: Game) -> int | None:
    letter = checks.one_of("seat", text.upper(), [*LETTERS[: game.players], "NONE"])
    return None if letter == "NONE" else LETTERS.index(letter)


def read_game(given: dict[str, str]) -> Game:
    if given.get("format", str(FORMAT)) != str(FORMAT):
        raise ValueError(f"It has format {quoted(given['format'])}; this version reads format {FORMAT}.")
    if "game" not in given:
        raise ValueError(f"It names no game, such as game={next(iter(GAMES))}.")
    kind = game_called(given["game"])
    game = kind(**{option: read_value(given[option]) for option in kind.declared() if option in given})
    checks.whole("players", game.players, 1, len(LETTERS))  # A game of one's own may declare no limits.
    return game


def check_spelling(given: dict[str, str], known: Sequence[str]) -> None:
    """A slip of the pen is refused, and what a mail program added is let be."""
    for key in given:
        if key not in known and (close := get_close_matches(key[:40].lower(), known, cutoff=0.75)):
            raise ValueError(f"It has a part called {quoted(key)}. Did you mean {close[0]!r}?")


def _start(game: Game, given: dict[str, str]) -> State:
    parts = customs_of(game).position_parts(game)
    position = {key: read_part(given[key]) for key, read_part in parts.items() if key in given}
    seed = {"seed": read_value(given["seed"])} if "seed" in given else {}
    if "hands" in given:
        return game.setup(given["hands"].split("/"), **position, **seed)
    if position:
        raise ValueError("A position needs hands, such as hands=7H 2S/JC.")
    return game.deal(seed.get("seed"))


def _match(game: Game, given: dict[str, str]) -> Match | None:
    if "rounds" not in given:
        return new_match(game, read_value(given["to"])) if "to" in given else None
    match: Match = loads(_unpack(given["rounds"]))
    if type(match) is not type(new_match(game, 1)):
        raise ValueError("Its earlier rounds are not a match.")
    return match


def _title(text: str, game: Game) -> str:
    """As the game spells it, whatever the case."""
    titles = customs_of(game).agreement("title")
    known = titles.choices(game.players).values() if titles else ()
    return next((title for title in known if title.lower() == text.lower()), text)


def _moves(text: str) -> list[str]:
    text = _unpack(text) if text.startswith("z") else text
    moves = text.split(",") if text else []
    check_length(len(moves))
    return moves


def _unpack(packed: str) -> str:
    unpacker, letters = zlib.decompressobj(), packed[1:]
    with suppress(ValueError, zlib.error):
        data = b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
        text = unpacker.decompress(data, LARGEST_UNPACKED).decode()
        if unpacker.eof:
            return text
    raise ValueError("Its moves are cut off or damaged. Copy the whole link again.")
