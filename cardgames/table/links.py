"""Links into the app. An address holds a whole seated game, and docs/method/links.md lists its parts."""

import json
import zlib
from base64 import b32decode, b32encode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from typing import Any
from urllib.parse import parse_qs, urlencode

from cardgames.display.screen import Query, parts_of
from cardgames.engine import checks
from cardgames.engine.game import GAMES, Game, Record, State, game_called, replay
from cardgames.engine.options import read_value as read_value
from cardgames.engine.record import dumps, loads
from cardgames.engine.words import LETTERS, quoted
from cardgames.table.customs import customs_of
from cardgames.table.guessing import read_guesses, write_guesses
from cardgames.table.seated_game import PERSON, Match, SeatedGame, check_length, new_match

FORMAT = 1
LONGEST_LINK = 60_000  # characters
LARGEST_UNPACKED = 500_000
GAME = ("format", "game", "players", "seed", "hands", "moves")
TABLE = ("seats", "names", "title", "forfeit", "timer", "to", "rounds")
SHOWN = ("step", "seat", "face_up", "main", "projector", "guess", "guesses")


def link(
    moment: State | Record,
    *,
    play: bool = False,
    bots: str | Sequence[str] | None = None,
    step: int | None = None,
    seat: int | None = 0,
    face_up: bool | None = None,
    projector: bool = False,
) -> str:
    """The path that steps through a game, or with `play`, that lets the visitor play on as `seat`.

    A state opens at its own moment and a record at its start. Stepping is face up unless told otherwise.
    """
    state = moment.states[-1] if isinstance(moment, Record) else moment
    if step is None:
        step = 0 if isinstance(moment, Record) else len(state.record.moves)
    seats = [bots or "random"] * state.game.players if isinstance(bots, str | None) else list(bots)
    if play:
        seats[seat or 0] = PERSON
    seated = SeatedGame(
        state, tuple(seats), step=step, seat=seat, face_up=not play if face_up is None else face_up
    )
    return path(seated, stepping=not play) + ("&projector=1" if projector else "")


def path(seated: SeatedGame, stepping: bool) -> str:
    return f"{'/step' if stepping else '/'}?{urlencode(write(seated, stepping), doseq=True, safe=',/')}"


def is_about_a_game(query: Query) -> bool:
    return any(key in query for key in (*GAME, *TABLE))


def write(seated: SeatedGame, stepping: bool) -> Query:
    """Only what differs from a plain game is written."""
    game, start = seated.game, json.loads(dumps(seated.states[0].record))
    parts: dict[str, Any] = {**write_game(game), "seed": start["seed"]}
    if position := start.get("position"):
        parts |= position | {"hands": "/".join(position["hands"])}
    optional = {
        "seats": seated.seats != _usual_seats(game, stepping) and seated.seats,
        "title": seated.title,
        "forfeit": seated.forfeit,
        "timer": seated.timer,
        "to": seated.match and seated.match.to,
        "rounds": seated.match and seated.match.rounds and _pack(dumps(seated.match)),
        "guess": seated.guess_first,
        "guesses": write_guesses(seated.guesses),
    }
    parts |= {key: value for key, value in optional.items() if value}
    if stepping:
        parts |= {"step": seated.step, "seat": write_seat(seated.seat)}
    if stepping or seated.face_up:
        parts["face_up"] = seated.face_up
    for key, moves in [("moves", seated.state.record.moves or None), ("main", seated.main)]:
        if moves is not None:
            parts[key] = _pack(",".join(moves))
    query = {key: [_as_text(value)] for key, value in parts.items() if value is not None}
    if seated.names != LETTERS[: game.players]:
        query["names"] = list(seated.names)
    return query | {"format": [str(FORMAT)]}


def read(query: Query | str, stepping: bool) -> SeatedGame:
    """The seated game in an address. A bad one is a ValueError that names the cause."""
    query = parse_qs(query.partition("?")[2], keep_blank_values=True) if isinstance(query, str) else query
    if sum(len(value) for values in query.values() for value in values) > LONGEST_LINK:
        raise ValueError(f"It is too long: the limit is {LONGEST_LINK:,} characters.")
    game = read_game(given := parts_of(query))
    check_spelling(given, [*game.options, *customs_of(game).position_parts(game), *GAME, *TABLE, *SHOWN])
    start, match, moves = _start(game, given), _match(game, given), _moves(given.get("moves", ""))
    check_length(len(moves), match)
    seats = tuple(given["seats"].lower().split(",")) if "seats" in given else _usual_seats(game, stepping)
    seated = SeatedGame(
        replay(start, moves),
        seats * game.players if len(seats) == 1 else seats,
        tuple(query.get("names", ())),
        given.get("title", ""),
        given.get("forfeit", ""),
        read_value(given.get("timer", "0")),
        match,
        main=replay(start, _moves(given["main"])).record.moves if given.get("main") else None,
        face_up=read_switch(given, "face_up", stepping and "seat" not in given),
        guess_first=read_switch(given, "guess"),
        guesses=read_guesses(given.get("guesses", "")),
    )
    step = checks.whole("step", read_value(given.get("step", "0")), 0, len(moves) or 10_000)
    return replace(seated, step=step, seat=read_seat(given.get("seat", "A"), game))


def read_switch(given: dict[str, str], name: str, usually: bool = False) -> bool:
    return checks.switch(name, read_value(given.get(name, str(usually))))


def write_seat(seat: int | None) -> str:
    return "none" if seat is None else LETTERS[seat]


def read_seat(text: str, game: Game) -> int | None:
    letter = checks.one_of("seat", text.upper(), [*LETTERS[: game.players], "NONE"])
    return None if letter == "NONE" else LETTERS.index(letter)


def _usual_seats(game: Game, stepping: bool) -> tuple[str, ...]:
    return ("random" if stepping else PERSON, *["random"] * (game.players - 1))


def write_game(game: Game) -> dict[str, str]:
    options = {"players": game.players} | game.changed_options
    return {"game": game.name} | {option: _as_text(value) for option, value in options.items()}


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


def _moves(text: str) -> list[str]:
    text = _unpack(text) if text.startswith("z") else text
    moves = text.split(",") if text else []
    check_length(len(moves))
    return moves


def _pack(text: str) -> str:
    """Packed moves keep a link short, and keep an arranged fan out of plain sight."""
    return "z" + b32encode(zlib.compress(text.encode())).decode().rstrip("=").lower()


def _unpack(packed: str) -> str:
    unpacker, letters = zlib.decompressobj(), packed[1:]
    with suppress(ValueError, zlib.error):
        data = b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
        text = unpacker.decompress(data, LARGEST_UNPACKED).decode()
        if unpacker.eof:
            return text
    raise ValueError("Its moves are cut off or damaged. Copy the whole link again.")


def _as_text(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    return str(int(value) if isinstance(value, bool) else value)
