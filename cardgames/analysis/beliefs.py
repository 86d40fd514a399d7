"""`cg.beliefs`: what one seat can work out about the cards that it cannot see. Each game fills in the how."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from cardgames.engine import checks
from cardgames.engine.cards import Card
from cardgames.engine.chance import some_seed
from cardgames.engine.game import State, View
from cardgames.engine.playing import Players, company_of
from cardgames.engine.words import LETTERS, quoted


class Beliefs(ABC):
    """The same view always gives the same beliefs."""

    view: View
    exact: bool  # False when the chances are approximate.

    @abstractmethod
    def _chance(self, seat: int, card: Card) -> float:
        """The chance that a seat holds a card, for any seat of the table and any card at all."""

    @abstractmethod
    def _sample(self, seed: int) -> State:
        """A state with this seed that fits the view, before it is given a history."""

    def holds(self, seat: int, card: str) -> float:
        """The chance that a seat holds a card now."""
        seat = checks.whole("seat", seat, 0, self.view.game.players - 1)
        return min(1.0, max(0.0, float(self._chance(seat, Card(card)))))

    def sample(self, seed: int | None = None) -> State:
        """A guess at all the hidden cards: a full state that this seat cannot tell from the real one."""
        return self._sample(some_seed(seed)).imagined_from(self.view).but(company=())

    def deductions(self, names: Sequence[str] = LETTERS) -> tuple[str, ...]:
        """What this seat can work out, in short sentences that can be checked by counting."""
        return ()

    def __repr__(self) -> str:
        who = "a spectator" if self.view.seat is None else LETTERS[self.view.seat]
        return f"<{'Exact' if self.exact else 'Approximate'} beliefs of {who} at step {self.view.step}>"


def beliefs(view: View, bots: Players = None) -> Beliefs:
    """The chances of the hidden cards, as one seat or a spectator sees them.

    `bots` says who sits where: one bot, or one for each seat. None is a person, or anyone unknown.
    """
    if isinstance(view, State):
        raise ValueError("Beliefs belong to a seat: pass state.view(0), or state.view(None) for a spectator.")
    if not isinstance(view, View):
        raise ValueError(f"beliefs needs a view, such as state.view(0), not {quoted(view)}.")
    work_out = view.game.part("beliefs")
    if work_out is None:
        raise ValueError(f"{view.game.title} has no way to work out beliefs.")
    if bots is not None:
        view = view.but(company=company_of(view.game, bots, view.seat))
    found: Beliefs = work_out(view)
    return found
