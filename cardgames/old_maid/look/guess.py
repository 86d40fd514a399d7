"""What Guess first asks in Old Maid."""

from collections.abc import Sequence

from cardgames.display.working import Guess
from cardgames.old_maid.beliefs import beliefs
from cardgames.old_maid.beliefs.update import by_hand_size
from cardgames.old_maid.events import Arranged, WentOut
from cardgames.old_maid.rules import OldMaidState
from cardgames.old_maid.wording import called

EVERY = 4  # draws


def guess(state: OldMaidState, seat: int | None, names: Sequence[str]) -> Guess | None:
    """After the deal, every few draws and at each drop-out, unless the seat can be sure."""
    view, maid = state.view(seat), state.game.maid_cards[0]
    last, is_due = view.history[-1], state.draws % EVERY == 0
    if view.over or isinstance(last, Arranged) or not (is_due or isinstance(last, WentOut)):
        return None
    chances, simple = beliefs(view).where(maid), by_hand_size(view, maid)
    if max(chances) > 1 - 1e-9:
        return None
    seats = [player for player, share in enumerate(simple) if share]
    return Guess(
        f"Who has {called(maid, view, names)}?",
        [names[player] for player in seats],
        [chances[player] for player in seats],
        [simple[player] for player in seats],
        truth=[maid in state.hands[player] for player in seats].index(True),
        topic=str(chances.index(max(chances))),
    )
