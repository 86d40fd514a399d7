"""Whose move it was, and letting the bots take theirs."""

from collections.abc import Sequence

from cardgames.engine.bot import Bot
from cardgames.engine.game import State
from cardgames.engine.playing import bot_move


def mover(state: State) -> int:
    """The seat that made the last move. A fan is arranged out of turn."""
    assert state.previous
    seat = state.previous.arranger if state.was_arranged else state.previous.turn
    assert seat is not None
    return seat


def run_bots(state: State, bots: Sequence[Bot | None], seat: int | None, face_up: bool = False) -> State:
    """Let the bots play on to the next step that a seat can see. A person's seat has None for a bot."""
    while move := bot_move(state, bots):
        state = state.play(move)
        if face_up or not state.is_secret_from(seat):
            break
    return ready(state, bots)


def ready(state: State, bots: Sequence[Bot | None]) -> State:
    """On a person's turn, a bot that holds the fan arranges it first, unseen and without a click."""
    if state.turn is not None and bots[state.turn] is None and (move := bot_move(state, bots)):
        return state.play(move)
    return state
