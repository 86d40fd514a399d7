"""What `simulate` counts in a game of Jacks, Twos and Eights."""

from cardgames.jacks_twos_eights.rules import JacksTwosEightsState


def measure(start: JacksTwosEightsState, end: JacksTwosEightsState) -> dict[str, int]:
    """One row of outcomes, for the moves from `start` to `end`."""
    laid, state = 0, end
    while state is not start:
        assert state.last_move and state.previous
        laid, state = laid + len(state.last_move.cards), state.previous
    return {"cards_laid": laid, "points_left": sum(end.points)}


def measure_move(before: JacksTwosEightsState, after: JacksTwosEightsState) -> dict[str, object]:
    """This game's columns in the CSV of moves: the table as the player found it."""
    fitting = len(before.view(before.turn).playable)
    return {
        "top": before.top,
        "suit": before.suit.value,
        "penalty": before.penalty,
        "cards_that_fit": fitting,
    }
