"""A seated game as a saved file: what the engine saves, and a link's other parts in an entry "table"."""

import json
from dataclasses import replace
from typing import Any

from cardgames.display.links import as_query
from cardgames.display.screen import Query
from cardgames.display.seats import PERSON
from cardgames.engine.game import Record, replay
from cardgames.engine.record import dumps, loads, read_json
from cardgames.table import links
from cardgames.table.seated_game import Match, SeatedGame, check_length, new_match

KINDS: dict[str, type] = {  # of the entries in "table"
    **dict.fromkeys(["seats", "names", "branch"], list),
    **dict.fromkeys(["title", "forfeit", "seat", "guesses", "rival"], str),
    **dict.fromkeys(["timer", "step"], int),
    **dict.fromkeys(["face_up", "guess"], bool),
}


def save(seated: SeatedGame, stepping: bool = False) -> str:
    """All that a link holds. The engine reads the real game, and a branch goes with the table."""
    real = seated.real
    table = {"seats": seated.seats, "names": seated.names} | links.write_table(seated, stepping)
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
    table = _table_in(text)
    if "step" in table or "branch" in table:
        return seated, True
    if stepping and "seats" in table and seated.people:  # Nobody knows which of several people opened it.
        seated = replace(seated, seat=seated.people[0] if len(seated.people) == 1 else None)
    return seated, stepping


def load(text: str | bytes, bots_take_over: bool = False) -> SeatedGame:
    """Where a file does not say who played, people did, unless bots take over every seat but A."""
    table = _table_in(text)
    if not bots_take_over:
        table.setdefault("seats", [PERSON])
    played, match = loads(text), None
    if not isinstance(played, Record):
        played, match = _last_round(played, table)
    state, main = played.states[-1], None
    if "branch" in table:
        check_length(len(table["branch"]))
        state, main = replay(played.states[0], table["branch"]), played.moves
    return links.read_table(_as_link(table), state, match, main, stepping=False)


def _table_in(text: str | bytes) -> dict[str, Any]:
    table = read_json(text).get("table", {})
    if isinstance(table, dict) and all(_fits(table[key], KINDS[key]) for key in table if key in KINDS):
        return table
    raise ValueError('In this file, the entry "table" is damaged.')


def _fits(value: Any, kind: type) -> bool:
    if not isinstance(value, kind):
        return False
    if isinstance(value, list):
        return all(_fits(item, str) for item in value)
    if isinstance(value, str):  # JSON can spell half a character, which no page can show.
        return value.encode(errors="replace").decode() == value
    return True


def _as_link(table: dict[str, Any]) -> Query:
    parts = {key: table[key] for key in table if key in KINDS}
    if "seats" in parts:
        parts["seats"] = tuple(parts["seats"])
    # In a file that was put in lower case, a seat's letter is still its letter.
    names = [name.upper() if len(name) == 1 else name for name in parts.get("names", ())]
    return as_query(parts) | {"names": names}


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
