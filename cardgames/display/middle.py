"""The middle of the table: laid pairs and the card that just moved, or the stock and the pile."""

from collections.abc import Mapping, Sequence
from html import escape

from cardgames.display.cards import card, suit_sign, tag, tile, unseen
from cardgames.display.choices import Choices
from cardgames.display.scene import Scene
from cardgames.engine.words import count
from cardgames.jacks_twos_eights.events import Laid
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView
from cardgames.old_maid.events import Paired, Took
from cardgames.old_maid.rules import OldMaidView

Slot = tuple[str, Mapping[str, object]]  # a card's HTML, and the attributes of its place
LONGEST_ARC = 10  # A larger hand lies flat, so that it can wrap into rows.


def middle(scene: Scene, offer: Choices) -> str:
    """A game from outside the package has nothing here."""
    if isinstance(scene.view, OldMaidView):
        action = _just_taken(scene) + _held_out(scene, offer)
        return _laid_pairs(scene, scene.view) + tag("div", action, class_="cg-action")
    if isinstance(scene.view, JacksTwosEightsView):
        return tag("div", _stock(scene.view, offer) + _pile(scene, scene.view), class_="cg-action cg-piles")
    return ""


def fan(slots: Sequence[Slot], kind: str) -> str:
    """Overlapping cards. A place is the strip of a card that shows, and is a button if it has a label."""
    places, arc = [], len(slots) <= LONGEST_ARC
    for place, (face, attributes) in enumerate(slots):
        lean = place - (len(slots) - 1) / 2
        style = f"--lean:{lean:g}" if lean and arc else None
        places.append(
            tag("button" if "aria_label" in attributes else "span", face, style=style, **attributes)
        )
    kind += " cg-arc" if arc else ""
    return tag("div", "".join(places), class_=f"cg-fan {kind}", style=f"--cards:{len(slots)}")


def _figure(inside: str, caption: str, kind: str = "", **attributes: object) -> str:
    caption = tag("span", caption, class_="cg-caption")
    return tag("div", inside + caption, class_=f"cg-figure {kind}".strip(), **attributes)


def _laid_pairs(scene: Scene, view: OldMaidView) -> str:
    """Two places for each rank, so that a gap shows a pair that is still to be made."""
    just_laid = {
        pair: str(event.seat)
        for event in scene.latest
        if isinstance(event, Paired) and scene.latest[0].is_move
        for pair in event.pairs
    }
    places = []
    for rank in dict.fromkeys(one.rank for one in view.game.deck if one not in scene.maids):
        laid = [pair for pair in view.pairs if pair[0].rank is rank]
        places += [tag("span", tile(*pair), data_from=just_laid.get(pair)) for pair in laid]
        places += [tag("span", str(rank), class_="cg-gap", aria_hidden="true")] * (2 - len(laid))
    return tag("div", unseen("Laid pairs:") + "".join(places), class_="cg-pairs")


def _just_taken(scene: Scene) -> str:
    match scene.latest:
        case [Took(seat, giver), Paired(_, (pair,)), *_]:
            shown, caption = [card(one) for one in pair], f"{scene.voice.does(seat, 'make')} a pair"
        case [Took(seat, giver, card=taken), *_]:
            shown = [card(taken, maid=taken in scene.maids)]
            caption = f"{scene.names[giver]} → {scene.names[seat]}"
        case _:
            return ""
    moved = tag("span", "".join(shown), class_="cg-heap", data_from=str(giver))
    return _figure(moved, escape(caption), "cg-moved")


def _held_out(scene: Scene, offer: Choices) -> str:
    if offer.fan_of is None:
        return ""
    hand = scene.hand(offer.fan_of) or [None] * len(offer.places)
    slots = [
        (card(one, maid=one in scene.maids), place) for one, place in zip(hand, offer.places, strict=True)
    ]
    return fan(slots, "cg-held-out")


def _stock(view: JacksTwosEightsView, offer: Choices) -> str:
    top = card(None) if view.stock_size else tag("span", class_="cg-card cg-gap")
    stock = tag("button" if offer.stock else "span", top, class_="cg-stock", **offer.stock)
    return _figure(stock, f"Stock: {view.stock_size}", data_at="stock")


def _pile(scene: Scene, view: JacksTwosEightsView) -> str:
    laid = {one: str(e.seat) for e in scene.latest if isinstance(e, Laid) for one in e.move.cards}
    shown = view.pile[-max(3, min(len(laid), 5)) :]
    heap = "".join(tag("span", card(one), data_card=one, data_from=laid.get(one)) for one in shown)
    pile = _figure(tag("span", heap, class_="cg-heap"), f"Pile: {len(view.pile)}")
    suit = _figure(tag("span", suit_sign(view.suit), class_="cg-token"), f"{view.suit.word.title()}s")
    if view.penalty:
        owed = tag(
            "span", f"+{view.penalty}", class_="cg-token cg-penalty", title=count(view.penalty, "card")
        )
        return pile + _figure(owed, "Penalty")
    return pile + suit
