"""Writing a link into the app. docs/method/links.md lists its parts, and table/links.py reads them."""

import json
import zlib
from base64 import b32encode
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import urlencode

from cardgames.display.screen import Query
from cardgames.display.seats import PERSON, check_seats
from cardgames.engine.bot import Bot
from cardgames.engine.game import Game, Record, State
from cardgames.engine.record import dumps
from cardgames.engine.words import LETTERS

FORMAT = 1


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
    stepping = not play
    if step is None:
        step = 0 if isinstance(moment, Record) else len(state.record.moves)
    if face_up is None:
        face_up = stepping
    seats = [bots or "random"] * state.game.players if isinstance(bots, str | None) else list(bots)
    if play:
        seats[seat or 0] = PERSON
    check_seats(state.game, seats)
    parts = {
        **write_start(state, seats, stepping),
        **write_shown(stepping, step, seat, face_up),
        "moves": write_moves(state.record.moves or None),
        "format": FORMAT,
        "projector": projector or None,
    }
    return path_of(as_query(parts), stepping)


def path_of(query: Query, stepping: bool) -> str:
    page = "/step" if stepping else "/"
    return f"{page}?{urlencode(query, doseq=True, safe=',/')}"


def as_query(parts: Mapping[str, object]) -> Query:
    """A part that is None is left out."""
    return {key: [_as_text(value)] for key, value in parts.items() if value is not None}


def write_game(game: Game) -> dict[str, str]:
    options = {"players": game.players} | game.changed_options
    return {"game": game.name} | {option: _as_text(value) for option, value in options.items()}


def write_start(state: State, seats: Sequence[str | Bot], stepping: bool) -> dict[str, Any]:
    """The game, its deal or position, and who plays."""
    start = json.loads(dumps(state.record.states[0].record))
    parts = {**write_game(state.game), "seed": start["seed"]}
    if position := start.get("position"):
        parts |= position | {"hands": "/".join(position["hands"])}
    if tuple(seats) != usual_seats(state.game, stepping):
        parts["seats"] = tuple(seats)
    return parts


def write_shown(stepping: bool, step: int, seat: int | None, face_up: bool) -> dict[str, Any]:
    if stepping:
        return {"step": step, "seat": write_seat(seat), "face_up": face_up}
    return {"face_up": face_up or None}


def write_seat(seat: int | None) -> str:
    return "none" if seat is None else LETTERS[seat]


def write_moves(moves: Sequence[str] | None) -> str | None:
    return None if moves is None else pack(",".join(moves))


def usual_seats(game: Game, stepping: bool) -> tuple[str, ...]:
    return ("random" if stepping else PERSON, *["random"] * (game.players - 1))


def pack(text: str) -> str:
    """Packed moves keep a link short, and keep an arranged fan out of plain sight."""
    return "z" + b32encode(zlib.compress(text.encode())).decode().rstrip("=").lower()


def _as_text(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    return str(int(value) if isinstance(value, bool) else value)
