"""The turn on which a game of Jacks, Twos and Eights turned, and its odds."""

from collections.abc import Sequence

from cardgames.engine.cards import DECK
from cardgames.engine.rounding import whole_percent
from cardgames.engine.words import count
from cardgames.jacks_twos_eights.beliefs import beliefs
from cardgames.jacks_twos_eights.rules import JacksTwosEightsState
from cardgames.table.customs import TurningPoint


def turning_point(
    states: Sequence[JacksTwosEightsState], seat: int | None, names: Sequence[str]
) -> TurningPoint | None:
    """The winner's last turn. For the winner, the turn on which a rival with fewest cards could not go."""
    winners = states[-1].winners
    turns = {at: state for at, state in enumerate(states[:-1]) if state.turn != seat and not state.drawn}
    if seat in winners:
        found = [at for at, state in turns.items() if not _can_go(state)]
    else:
        found = [at for at, state in turns.items() if state.turn in winners and _can_go(state)]
    if not found:
        return None
    at = min(reversed(found), key=lambda one: _cards_held(turns[one]))
    return TurningPoint(at + 1, _odds(turns[at], seat, names))


def _can_go(state: JacksTwosEightsState) -> bool:
    return bool(state.view(state.turn).playable)


def _cards_held(state: JacksTwosEightsState) -> int:
    return len(state.view(state.turn).hand)


def _odds(state: JacksTwosEightsState, seat: int | None, names: Sequence[str]) -> str:
    assert state.turn is not None
    fitting = state.view(state.turn).but(hand=DECK).playable  # of the whole deck
    believed, name = beliefs(state.view(seat)), names[state.turn]
    chance = whole_percent(believed.holds_any(state.turn, fitting))
    about = "" if believed.exact else "about "
    held = count(_cards_held(state), "card")
    could = "could" if _can_go(state) else "could not"
    odds = f"From what could be seen, the chance that {name} could go was {about}{chance}."
    return f"{name} held {held}, and {could} go. {odds}"
