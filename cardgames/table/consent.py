"""Where people share a device, what the one who holds it may not do without asking the others."""

from itertools import pairwise
from typing import Any, NamedTuple

from cardgames.display.choices import felt_button
from cardgames.display.html import joined
from cardgames.table.seated_game import SeatedGame


class Consent(NamedTuple):
    """A question on the felt. Until it is answered, the table stays as it was."""

    question: str
    yes: str
    seated: SeatedGame  # what a yes leads to

    @property
    def prompt(self) -> str:
        return f"{self.question} Does everyone agree?"

    def on_the_felt(self) -> dict[str, Any]:
        """Arguments for `table`. The second half of a double tap must not say yes."""
        no = felt_button("No", "cg-main", data_action="close", data_once=True)
        yes = felt_button(self.yes, data_action="agree", data_wait=True)
        return {"playing": False, "next_button": False, "prompt": self.prompt, "buttons": joined(no, yes)}


def to_show(before: SeatedGame, after: SeatedGame) -> Consent | None:
    """The question, if a change would bring cards into sight that somebody is keeping secret."""
    if not after.shared or before.face_up:
        return None
    if after.face_up:
        return Consent("This shows every hand.", "Yes, show them", after)
    if after.seat is not None and after.seat != before.seat:
        return Consent(f"This shows {after.names[after.seat]}'s hand.", "Yes, show it", after)
    if _gives_cards_away(after) and not _gives_cards_away(before):
        return to_peek(after)
    return None


def to_peek(after: SeatedGame) -> Consent:
    return Consent("This can give away another person's cards.", "Yes, go on", after)


def to_go_back(now: SeatedGame, then: SeatedGame) -> Consent | None:
    """The question, if going over to another moment at the same table would take moves back."""
    made = now.state.record.moves
    if then.states[0] == now.states[0] and then.state.record.moves[: len(made)] == made:
        return None
    return Consent("This goes back to an earlier move.", "Yes, go back", then)


def _gives_cards_away(seated: SeatedGame) -> bool:
    """Whether a branch does more than lay the viewer's own cards. At its end, every hand is shown."""
    if seated.main is None:
        return False
    for before, after in pairwise(seated.states[seated.real.step :]):
        for seat, (was, now) in enumerate(zip(before.hands, after.hands, strict=True)):
            taken, given = set(now) - set(was), set(was) - set(now)
            if taken or (given and seat != seated.seat):
                return True
    return seated.state.over
