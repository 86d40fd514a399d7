"""What a seat can work out about the other hands."""

from collections.abc import Sequence

from cardgames.display.cards import suit_sign
from cardgames.display.html import Content, Html, tag, unseen
from cardgames.display.reasoning import by_player, panel, rank_sign
from cardgames.display.working import chance
from cardgames.engine.cards import Hand, Suit
from cardgames.engine.rounding import whole_percent
from cardgames.engine.words import LETTERS
from cardgames.jacks_twos_eights.beliefs import beliefs
from cardgames.jacks_twos_eights.beliefs.kinds import kinds_in, ranks_of
from cardgames.jacks_twos_eights.fast.bits import of_kind
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView


def outlook(
    view: JacksTwosEightsView, names: Sequence[str] = LETTERS, *, hands: Sequence[Hand] | None = None
) -> Html:
    """The chance that each opponent holds any card of each suit, any two and any jack."""
    believed, kinds, rows = beliefs(view), kinds_in(view.game), []
    for player, size in enumerate(view.hand_sizes):
        if player == view.seat or not size:
            continue
        cells = []
        for kind, share in believed.outlook(player).items():
            cell = [tag("span", whole_percent(share))]
            if hands:
                held = sum(card in kinds[kind] for card in hands[player])
                cell.append(tag("b", unseen("really"), str(held), class_=None if held else "cg-none"))
            why = f"{names[player]}, {kind}: why?"
            cells.append(chance(cell, f"{player},{kind}", style=f"--share:{share:.0%}", title=why))
        rows.append((names[player], cells))
    titles = ([tag("span", _signs(cards), class_="cg-tile"), unseen(kind)] for kind, cards in kinds.items())
    boxes = " Boxes: the true count." if hands else None
    key = tag("p", "Tap one to see why. Suits leave out jacks.", boxes, class_="cg-key")
    return panel(
        "Chance of holding at least one", [by_player(titles, rows, "cg-outlook"), key], believed.exact
    )


def _signs(cards: Hand) -> Content:
    return [suit_sign(suit) for suit in Suit if cards == of_kind(suit)] or list(
        map(rank_sign, ranks_of(cards))
    )
