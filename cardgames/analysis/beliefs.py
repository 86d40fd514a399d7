"""`cg.beliefs`: what a seat can work out from all that it has seen."""

from cardgames.analysis.belief import Beliefs
from cardgames.engine.game import State, View
from cardgames.engine.words import quoted


def beliefs(view: View) -> Beliefs:
    """The chances of the hidden cards, as one seat or a spectator sees them."""
    if isinstance(view, State):
        raise ValueError("Beliefs belong to a seat: pass state.view(0), or state.view(None) for a spectator.")
    if not isinstance(view, View):
        raise ValueError(f"beliefs needs a view, such as state.view(0), not {quoted(view)}.")
    work_out = view.game.part("beliefs")
    if work_out is None:
        raise ValueError(f"{view.game.title} has no way to work out beliefs.")
    found: Beliefs = work_out(view)
    return found
