"""Whose move it is or was, and the moves that no person makes."""

from collections.abc import Sequence

from cardgames.engine.bot import Bot
from cardgames.engine.chance import die
from cardgames.engine.game import State
from cardgames.engine.moves import Move
from cardgames.engine.playing import bot_move


def mover(state: State) -> int:
    """The seat that made the last move. A fan is arranged out of turn."""
    assert state.previous
    seat = state.previous.arranger if state.was_arranged else state.previous.turn
    assert seat is not None
    return seat


def maker(state: State, move: str) -> int | None:
    """The seat whose move that would be."""
    return state.arranger if Move(move).verb == "fan" else state.turn


def last_to_move(states: Sequence[State], among: Sequence[int]) -> int | None:
    movers = map(mover, reversed(states[1:]))
    return next((seat for seat in movers if seat in among), None)


def out_of_time(state: State) -> Move:
    """The move that is made for a person whose time has run out."""
    moves = state.moves()
    roll = die(state.seed, "timer", len(state.record.states))
    return moves[int(len(moves) * roll())]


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
