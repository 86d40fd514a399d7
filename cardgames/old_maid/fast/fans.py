"""What the fast path needs to know of the order of a fan, read from the bots."""

from collections.abc import Sequence

import numpy as np

from cardgames.analysis.outcomes import Array
from cardgames.engine.cards import Hand
from cardgames.old_maid.bots import RandomDrawer
from cardgames.old_maid.events import Arranged
from cardgames.old_maid.groups import groups_of
from cardgames.old_maid.rules import OldMaid, OldMaidState, OldMaidView


def maid_chances(game: OldMaid, bots: Sequence[RandomDrawer]) -> Array | None:
    """By [drawer, giver, cards, maids]: the chance to take a maid. None if every draw is as good as even."""
    sizes = range(1, len(groups_of(game)) + 1)
    has_a_favorite = any(len(set(bot.picks(cards))) > 1 for bot in bots for cards in sizes)
    if not has_a_favorite or not any(bot.arranges for bot in bots):
        return None
    picks = np.zeros((len(bots), sizes.stop, sizes.stop))
    hides = np.zeros((len(bots), sizes.stop, game.maids + 1, sizes.stop))
    for seat, bot in enumerate(bots):
        for cards in sizes:
            picks[seat, cards, :cards] = bot.picks(cards)
            for maids in range(1, min(cards, game.maids) + 1):
                hides[seat, cards, maids, :cards] = bot.hides(game, cards, maids)
    chances: Array = np.einsum("dcp,gcmp->dgcm", picks, hides)  # summed over the places
    return chances


def fan_at_the_start(start: OldMaidState | OldMaidView, bots: Sequence[RandomDrawer]) -> Hand | None:
    """The fan that is held out, if its order is known and its holder will leave it so."""
    if isinstance(start, OldMaidView):
        last = start.history[-1]
        return last.cards if isinstance(last, Arranged) else None
    assert start.giver is not None
    arrange = getattr(bots[start.giver], "arrange", None)
    will_arrange = arrange and not start.was_arranged and arrange(start.view(start.giver), 0)
    return None if will_arrange else start.hands[start.giver]
