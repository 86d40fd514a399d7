"""A hint for the person whose turn it is. A bot's own reasons would say that this person did the choosing."""

from collections.abc import Sequence
from dataclasses import replace

from cardgames.display.narration import move_in_words
from cardgames.engine.bot import Decision
from cardgames.engine.game import View
from cardgames.engine.words import LETTERS
from cardgames.old_maid.beliefs import beliefs
from cardgames.old_maid.rules import OldMaidView
from cardgames.old_maid.wording import in_words, the_maid


def hint(view: View, names: Sequence[str] = LETTERS) -> Decision:
    """It has options, and a move worth pointing at, only where one move can be better than another."""
    if isinstance(view, OldMaidView):
        return Decision(view.moves()[0], (), _about_the_fan(view, names))
    if "expert" not in view.game.bots:
        return Decision(view.moves()[0], (), ("This game has no expert to ask.",))
    expert = view.game.bot("expert")
    move = expert.decide(view, seed=0).move
    in_its_place = ["the expert" if seat == view.seat else name for seat, name in enumerate(names)]
    decision = expert.explain(view, move, in_its_place)
    reasons = (reason[0].upper() + reason[1:] for reason in decision.reasons)
    return replace(decision, reasons=(f"In your place, the expert would {move_in_words(move)}.", *reasons))


def _about_the_fan(view: OldMaidView, names: Sequence[str]) -> tuple[str, str]:
    assert view.giver is not None
    giver, cards, believed = names[view.giver], view.hand_sizes[view.giver], beliefs(view)
    pair, maid = (in_words(chance, believed.exact) for chance in believed.next_draw())
    any_card = f"Take any of {giver}'s {cards} cards: in a shuffled fan no choice is better than another."
    return (
        any_card if cards > 1 else f"{giver} holds only one card, so you have no choice.",
        f"Your chance of a pair is {pair}, and of {the_maid(view)} {maid}.",
    )
