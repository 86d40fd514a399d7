"""A seated game as a saved file: format 1, with an entry "table" for what the engine does not know."""

import json
from dataclasses import replace
from typing import Any

from cardgames.display.links import write_seat
from cardgames.display.seats import PERSON
from cardgames.engine import checks
from cardgames.engine.game import Record, replay
from cardgames.engine.record import dumps, loads, read_json
from cardgames.table import links
from cardgames.table.customs import customs_of
from cardgames.table.guessing import read_guesses, write_guesses
from cardgames.table.seated_game import Match, SeatedGame, check_length, new_match


def save(seated: SeatedGame, stepping: bool = False) -> str:
    """All that a link holds. The engine reads the real game, and a branch goes with the table."""
    real = seated.real
    table: dict[str, Any] = {key: getattr(seated, key) for key in _AGREED}
    if stepping:
        table |= {"step": seated.step, "seat": write_seat(seated.seat)}
    if seated.guess_first or seated.guesses:
        table |= {"guess": seated.guess_first, "guesses": write_guesses(seated.guesses)}
    if seated.main is not None:
        table["branch"] = seated.state.record.moves
    if real.match and not real.state.over:
        table["round"] = json.loads(dumps(real.state.record))  # A match holds finished rounds only.
    return json.dumps(json.loads(dumps(real.scored or real.state.record)) | {"table": table})


def opened(text: str | bytes, stepping: bool) -> tuple[SeatedGame, bool]:
    """The seated game in a file that is opened on a page, and whether it is one to step through."""
    seated = load(text, bots_take_over=not stepping)
    for game in seated, seated.real:
        check_length(len(game.states) - 1, game.match)
    table = read_json(text).get("table", {})
    if "step" in table or "branch" in table:
        return seated, True
    if stepping and "seats" in table and seated.people:  # Nobody knows which of several people opened it.
        seated = replace(seated, seat=seated.people[0] if len(seated.people) == 1 else None)
    return seated, stepping


def load(text: str | bytes, bots_take_over: bool = False) -> SeatedGame:
    """Where a file does not say who played, people did, unless bots take over every seat but A."""
    table = read_json(text).get("table", {})
    if not isinstance(table, dict) or not all(
        _fits(table.get(key, kind()), kind) for key, kind in _KINDS.items()
    ):
        raise ValueError('In this file, the entry "table" is damaged.')
    check_length(len(table.get("branch", ())))
    played, match = loads(text), None
    if not isinstance(played, Record):
        played, match = _last_round(played, table)
    others = ["random" if bots_take_over else PERSON] * (played.game.players - 1)
    title, titles = table.get("title", ""), customs_of(played.game).agreement("title")
    known_titles = titles.choices(played.game.players).values() if titles else ()
    state = replay(played.states[0], table["branch"]) if "branch" in table else played.states[-1]
    return SeatedGame(
        state,
        tuple(seat.lower() for seat in table.get("seats", [PERSON, *others])),
        tuple(name.upper() if len(name) == 1 else name for name in table.get("names", ())),
        next((known for known in known_titles if known.lower() == title.lower()), title),
        table.get("forfeit", ""),
        table.get("timer", 0),
        match,
        step=checks.whole("step", table.get("step", 0), 0, len(state.record.moves)),
        seat=links.read_seat(table.get("seat", "A"), played.game),
        main=played.moves if "branch" in table else None,
        face_up=table.get("face_up", False),
        guess_first=table.get("guess", False),
        guesses=read_guesses(table.get("guesses", "")),
    )


_AGREED = {"seats": list, "names": list, "title": str, "forfeit": str, "timer": int, "face_up": bool}
_KINDS: dict[str, type] = _AGREED | {"step": int, "seat": str, "branch": list, "guess": bool, "guesses": str}


def _fits(value: Any, kind: type) -> bool:
    texts = value if isinstance(value, list) else [value] if isinstance(value, str) else []
    whole = all(isinstance(text, str) and text.encode(errors="replace").decode() == text for text in texts)
    return isinstance(value, kind) and whole


def _last_round(match: Match, table: dict[str, Any]) -> tuple[Record, Match]:
    """The round to show, and the match before it."""
    if "round" in table:
        playing = loads(json.dumps(table["round"]))
        if not isinstance(playing, Record):
            raise ValueError("In this file, the round in progress is damaged.")
        return playing, match
    before = new_match(match.game, match.to)
    for one in match.rounds[:-1]:
        before = before.add(one.states[-1])
    return match.rounds[-1] if match.rounds else match.deal().record, before
