"""Words that the bots' reasons and the deductions share."""

from fractions import Fraction

from cardgames.engine.cards import Card
from cardgames.engine.rounding import whole_percent
from cardgames.old_maid.rules import OldMaid, OldMaidView


def in_words(chance: float, exact: bool = True) -> str:
    """'2 in 5' where that is the very number, and else 'about 23%'."""
    simple = Fraction(chance).limit_denominator(30)
    if chance == 0 or abs(chance - 1) < 1e-12:
        return whole_percent(chance)
    if exact and 0 < simple < 1 and abs(simple - chance) < 1e-9:
        return f"{simple.numerator} in {simple.denominator}"
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"about {whole_percent(chance)}"


def the_maid(game: OldMaid) -> str:
    return "the maid" if game.maids == 1 else "a maid"


def called(maid: Card, view: OldMaidView) -> str:
    return "the maid" if view.game.maids == 1 else maid.label


def maids_in_hand(view: OldMaidView) -> int:
    return sum(maid in view.hand for maid in view.game.maid_cards)
