"""A sitting as a saved file: format 1, with an entry "table" for what the engine does not know."""

import json
from typing import Any

from cardgames.display.sitting import PERSON, TITLES, Sitting
from cardgames.game import Record
from cardgames.jacks_twos_eights import Match
from cardgames.record import dumps, loads, read_json


def save(sitting: Sitting) -> str:
    table: dict[str, Any] = {key: getattr(sitting, key) for key in _KINDS}
    if sitting.match and not sitting.state.over:
        table["round"] = json.loads(dumps(sitting.state.record))  # A match holds finished rounds only.
    return json.dumps(json.loads(dumps(sitting.scored or sitting.state.record)) | {"table": table})


def load(text: str | bytes, bots_take_over: bool = False) -> Sitting:
    """Where a file does not say who played, people did, unless bots take over every seat but A."""
    table = read_json(text).get("table", {})
    if not isinstance(table, dict) or not all(
        _fits(table.get(key, kind()), kind) for key, kind in _KINDS.items()
    ):
        raise ValueError('In this file, the entry "table" is damaged.')
    played, match = loads(text), None
    if isinstance(played, Match):
        played, match = _last_round(played, table)
    others = ["random" if bots_take_over else PERSON] * (played.game.players - 1)
    title = table.get("title", "")
    return Sitting(
        played.states[-1],
        tuple(seat.lower() for seat in table.get("seats", [PERSON, *others])),
        tuple(name.upper() if len(name) == 1 else name for name in table.get("names", ())),
        next((known for known in TITLES if known.lower() == title.lower()), title),
        table.get("forfeit", ""),
        table.get("timer", 0),
        match,
    )


_KINDS: dict[str, type] = {"seats": list, "names": list, "title": str, "forfeit": str, "timer": int}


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
    before = Match(match.game, match.to)
    for one in match.rounds[:-1]:
        before = before.add(one.states[-1])
    return match.rounds[-1] if match.rounds else match.deal().record, before
