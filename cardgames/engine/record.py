"""Saved games and matches, as versioned JSON. Loading replays and checks every move."""

import json
from dataclasses import replace
from typing import Any, Protocol

from cardgames.engine.game import Game, Record, game_called, replay
from cardgames.engine.words import quoted

FORMAT = 1
LARGEST_FILE = 2_000_000  # characters
MOST_MOVES = 50_000  # in one file
MOST_ROUNDS = 1_000


class Rounds(Protocol):
    """What saving needs to know about a match."""

    @property
    def game(self) -> Game: ...
    @property
    def to(self) -> int: ...
    @property
    def rounds(self) -> tuple[Record, ...]: ...


def dumps(played: Record | Rounds) -> str:
    """A record or a match as JSON text."""
    if isinstance(played, Record):
        body = _saved_round(played)
    elif hasattr(played, "rounds"):
        rounds = [{"first": one.game.options["first"]} | _saved_round(one) for one in played.rounds]
        body = {"to": played.to, "rounds": rounds}
    else:
        raise ValueError("Only a record or a match can be saved. For a state, save state.record.")
    _check_limits(body.get("rounds", [body]))  # Never write what could not be opened again.
    return json.dumps({"format": FORMAT, "game": played.game.name, "options": played.game.options} | body)


def loads(text: str | bytes) -> Any:
    """The record or match that `dumps` saved. A bad file is a ValueError that names the cause."""
    saved = read_json(text)
    game = game_called(_entry(saved, "game", str))(**_keywords(saved, "options"))
    if "rounds" not in saved:
        _check_limits([saved])
        return _replayed(game, saved)
    if not game.part("match"):
        raise ValueError(f"This file has rounds, but {game.title} is not played as a match.")
    match = game.part("match")(game, to=_entry(saved, "to", int))
    _check_limits(_entry(saved, "rounds", list))
    for number, one in enumerate(saved["rounds"], 1):
        try:
            first: dict[str, Any] = {"first": _entry(one, "first", int)}
            match = match.add(_replayed(replace(game, **first), one).states[-1])
        except ValueError as mistake:
            raise ValueError(f"Round {number}: {mistake}") from None
    return match


def read_json(text: str | bytes) -> dict[str, Any]:
    """The entries of a saved file, in whichever Unicode encoding an editor left it."""
    if not isinstance(text, str | bytes):
        raise ValueError(f"A saved game is text, not {quoted(text)}.")
    if len(text) > LARGEST_FILE:
        raise ValueError(f"This file is too large: the limit is {LARGEST_FILE // 10**6} MB.")
    try:
        saved = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except json.JSONDecodeError as mistake:
        raise ValueError(f"This is not a saved game: line {mistake.lineno} is not valid JSON.") from None
    except (ValueError, RecursionError):
        raise ValueError("This is not a saved game: it cannot be read as JSON text.") from None
    if _entry(saved, "format", int) != FORMAT:
        raise ValueError(
            f"This file has format {quoted(saved['format'])}; this version reads format {FORMAT}."
        )
    return dict(saved)


def _saved_round(record: Record) -> dict[str, Any]:
    start, saved = record.states[0], dict[str, Any](seed=record.seed)
    dealt = record.game.deal(record.seed)
    if (start, start.history) != (dealt, dealt.history):
        if any(event.is_move for event in start.history):
            raise ValueError("This game starts from a guess at the hidden cards, so it cannot be saved.")
        saved["position"] = start.position()
    return saved | {"moves": record.moves}


def _replayed(game: Game, saved: dict[str, Any]) -> Record:
    seed = _entry(saved, "seed", int)
    if saved.get("position") is None:
        return replay(game.deal(seed), saved["moves"]).record
    position = _keywords(saved, "position") | {"seed": seed}
    _entry(position, "hands", list)
    return replay(game.setup(**position), saved["moves"]).record


def _check_limits(rounds: list[Any]) -> None:
    if len(rounds) > MOST_ROUNDS:
        raise ValueError(f"This match has {len(rounds):,} rounds: the limit is {MOST_ROUNDS:,}.")
    moves = sum(len(_entry(one, "moves", list, tuple)) for one in rounds)
    if moves > MOST_MOVES:
        raise ValueError(f"This game has {moves:,} moves: the limit for a file is {MOST_MOVES:,}.")


def _keywords(saved: dict[str, Any], key: str) -> dict[str, Any]:
    keywords: dict[str, Any] = _entry(saved, key, dict)
    if keywords.keys() & {"self", "cls"}:  # Python itself would trip over these two.
        raise ValueError(f'In this file, "{key}" has an entry that no game knows.')
    return keywords


def _entry(saved: Any, key: str, *kinds: type) -> Any:
    if not isinstance(saved, dict) or key not in saved:
        raise ValueError(f'This is not a whole saved game: "{key}" is missing.')
    if type(saved[key]) not in kinds:
        kind = {int: "a whole number", str: "text", list: "a list", dict: "a set of named entries"}[kinds[0]]
        raise ValueError(f'In a saved game, "{key}" must be {kind}, not {quoted(saved[key])}.')
    return saved[key]
