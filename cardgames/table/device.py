"""What one device may do at a table: which seats are played from it, and whose hand it shows now."""

from collections.abc import Sequence

from cardgames.engine.game import State


class Device:
    def __init__(self, seats: Sequence[int]) -> None:
        self.seats = seats
        self.holder = seats[0] if len(seats) == 1 else None  # nobody while it is passed on

    def moves_for(self, seat: int | None) -> bool:
        return self.holder is not None and seat == self.holder

    def waits_for(self, state: State) -> int | None:
        """The person whose turn it is, if they play from this device and do not have it yet."""
        if state.turn in self.seats and state.turn != self.holder:
            return state.turn
        return None

    def pass_on(self, state: State) -> None:
        """It takes two steps, so that nobody sees two hands: it is put down, and then taken up."""
        if self.holder is None:
            self.holder = state.turn
        else:
            self.holder = None
