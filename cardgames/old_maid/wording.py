"""Words that the bots' reasons and the deductions share."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from cardgames.engine.cards import Card
from cardgames.engine.reasons import Chance, Reason
from cardgames.engine.rounding import whole_percent
from cardgames.engine.words import terms_of
from cardgames.old_maid.rules import OldMaid, OldMaidView

NEXT_DRAW, PAIR = "next", "pair"  # the topics of the chances that a draw takes a maid, and makes a pair


class Terms(NamedTuple):
    """The words for the maid. A table that plays under another title has others."""

    maid: str = "maid"
    a_maid: str = "a maid"
    maids: str = "maids"
    she: str = "she"
    her: str = "her"

    @classmethod
    def of(cls, names: Sequence[str]) -> "Terms":
        changed = terms_of(names)
        return cls(*(changed.get(usual, usual) for usual in cls()))


def in_words(chance: float, exact: bool = True) -> str:
    """'2 in 5' where that is the very number, and else 'about 23%'."""
    simple = Fraction(chance).limit_denominator(30)
    if chance == 0 or abs(chance - 1) < 1e-12:
        return whole_percent(chance)
    if exact and 0 < simple < 1 and abs(simple - chance) < 1e-9:
        return f"{simple.numerator} in {simple.denominator}"
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"about {whole_percent(chance)}"


def prospects(pair: float, maid: float, exact: bool, game: OldMaid, names: Sequence[str]) -> Reason:
    """The end of a sentence about the next draw."""
    return Reason(
        "chance of a pair is ",
        Chance(in_words(pair, exact), PAIR),
        f", and of {the_maid(game, names)} ",
        Chance(in_words(maid, exact), NEXT_DRAW),
        ".",
    )


def the_maid(game: OldMaid, names: Sequence[str]) -> str:
    say = Terms.of(names)
    return f"the {say.maid}" if game.maids == 1 else say.a_maid


def called(maid: Card, view: OldMaidView, names: Sequence[str]) -> str:
    return the_maid(view.game, names) if view.game.maids == 1 else maid.label


def maids_in_hand(view: OldMaidView) -> int:
    return sum(maid in view.hand for maid in view.game.maid_cards)
