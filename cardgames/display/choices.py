"""The buttons of the table: what a person can do now."""

from dataclasses import dataclass, field

from cardgames.display.cards import spoken
from cardgames.display.html import Content, Html, tag
from cardgames.engine.game import View
from cardgames.engine.moves import Move

Attributes = dict[str, object]


@dataclass
class Choices:
    prompt: str = ""
    buttons: list[Html] = field(default_factory=list)  # beside the prompt
    pickers: dict[str, Html] = field(default_factory=dict)  # A `data-open` button puts one in their place.
    cards: dict[str, Attributes] = field(default_factory=dict)  # for the cards of one's own hand
    middle: list[Attributes] = field(default_factory=list)  # for the cards in the middle of the table
    held_out: int | None = None  # the seat whose hand is in the middle

    def add_picker(self, name: str, prompt: str, buttons: Content) -> Attributes:
        """Gives the attributes of a button that opens it."""
        cancel = felt_button("Cancel", "cg-quiet", data_close=True)
        self.pickers[name] = tag(
            "template", tag("p", prompt, class_="cg-prompt"), buttons, cancel, data_picker=name
        )
        return {"data_open": name}


def plain_choices(view: View, hint: str | None) -> Choices:
    """A move that is one card of the hand is a tap on that card. Any other gets a button."""
    offer = Choices()
    for move in view.moves():
        if str(move) in view.hand:
            offer.cards[move] = plays(move, hint) | {"aria_label": f"Play the {spoken(move.cards[0])}"}
        else:
            offer.buttons.append(felt_button(_label(move), **plays(move, hint)))
    offer.prompt = "Your turn: pick a card." if offer.cards and not offer.buttons else ""
    return offer


def plays(move: Move, hint: str | None) -> Attributes:
    return {"data_move": move, "data_hint": move == hint}


def felt_button(inside: Content, kind: str = "", /, **attributes: object) -> Html:
    return tag("button", inside, class_=f"cg-button {kind}".strip(), **attributes)


def _label(move: Move) -> str:
    shown = {str(card): card.label for card in move.cards}
    return " ".join(shown.get(word, word) for word in move.split())
