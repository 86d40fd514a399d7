"""The middle of the table: the stock, the pile, what must follow, and which way play goes."""

from cardgames.display.cards import card, icon, suit_sign
from cardgames.display.choices import Choices
from cardgames.display.html import Html, joined, tag
from cardgames.display.middle import figure
from cardgames.display.scene import Scene
from cardgames.engine.words import count
from cardgames.jacks_twos_eights.events import Laid
from cardgames.jacks_twos_eights.look.words import way_round
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView

CLOCKWISE_ARROW = "M8 5A9.5 9.5 0 1 1 8-5M9.5-11v7h-7"


def middle(scene: Scene, view: JacksTwosEightsView, offer: Choices) -> Html:
    piles = tag("div", _stock(view, offer), _pile(scene, view), _token(view), class_="cg-action cg-piles")
    return joined(piles, _direction(view) if any(map(view.game.reverses, view.game.deck)) else None)


def _stock(view: JacksTwosEightsView, offer: Choices) -> Html:
    top = card(None) if view.stock_size else tag("span", class_="cg-card cg-gap")
    does = offer.middle[0] if offer.middle else {}
    stock = tag("button" if does else "span", top, class_="cg-stock", **does)
    return figure(stock, f"Stock: {view.stock_size}", data_at="stock")


def _pile(scene: Scene, view: JacksTwosEightsView) -> Html:
    laid = {one: str(e.seat) for e in scene.latest if isinstance(e, Laid) for one in e.move.cards}
    shown = view.pile[-max(3, min(len(laid), 5)) :]
    heap = (tag("span", card(one), data_card=one, data_from=laid.get(one)) for one in shown)
    return figure(tag("span", heap, class_="cg-heap"), f"Pile: {len(view.pile)}")


def _token(view: JacksTwosEightsView) -> Html:
    if view.penalty:
        owed = count(view.penalty, "card")
        return figure(tag("span", f"+{view.penalty}", class_="cg-token cg-penalty", title=owed), "Penalty")
    return figure(tag("span", suit_sign(view.suit), class_="cg-token"), f"{view.suit.word.title()}s")


def _direction(view: JacksTwosEightsView) -> Html:
    arrow = icon(tag("path", d=CLOCKWISE_ARROW, class_="cg-pen", transform=f"scale({view.direction} 1)"))
    return tag("div", arrow, f"Play goes {way_round(view.direction)}", class_="cg-direction")
