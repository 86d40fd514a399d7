"""The buttons of the table: what a person can do now, and why a card cannot be laid."""

import re
from dataclasses import dataclass, field
from html import escape

from cardgames.display.cards import spoken, suit_sign, tag, tile
from cardgames.display.scene import Scene
from cardgames.engine.cards import Hand
from cardgames.engine.game import State
from cardgames.engine.moves import DRAW, KEEP, IllegalMove, Move
from cardgames.jacks_twos_eights.laying import JACK
from cardgames.jacks_twos_eights.refusals import what_fits
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView
from cardgames.old_maid.rules import OldMaidView

Attributes = dict[str, object]


@dataclass
class Choices:
    prompt: str = ""
    buttons: str = ""  # HTML beside the prompt
    pickers: str = ""  # HTML templates, each of which a `data-open` button puts in the prompt's place
    cards: dict[str, Attributes] = field(default_factory=dict)  # for the cards of one's own hand
    stock: Attributes = field(default_factory=dict)
    fan_of: int | None = None  # whose fan is held out,
    places: list[Attributes] = field(default_factory=list)  # and its buttons


def choices(scene: Scene, state: State, playing: bool, next_button: bool, hint: str | None) -> Choices:
    view, offer = scene.view, Choices()
    moves = view.moves() if playing else ()
    if moves and isinstance(view, JacksTwosEightsView):
        offer = _Laying(view, hint).offer(state)
    elif moves and isinstance(view, OldMaidView):
        offer.fan_of = view.giver
        offer.places = [
            {
                "data_move": move,
                "data_hint": move == hint,
                "aria_label": f"Take card {move.number} of {len(moves)}",
            }
            for move in moves
        ]
    elif moves:
        offer.buttons = "".join(button(escape(move), data_move=move) for move in moves)
    if next_button and not view.over:
        offer.buttons += button("Next move", "cg-main", data_next=True)
    if playing and isinstance(view, OldMaidView) and view.giver == view.seat and len(view.hand) > 1:
        offer.buttons += button("Arrange my fan", data_open="arrange")
        done = button("Done", "cg-main", data_arranged=True)
        offer.pickers = _picker("arrange", "Tap a card, then the place for it.", done)
    return offer


def button(inside: str, kind: str = "", /, **attributes: object) -> str:
    return tag("button", inside, class_=f"cg-button {kind}".strip(), **attributes)


def _picker(name: str, prompt: str, buttons: str) -> str:
    inside = tag("p", prompt, class_="cg-prompt") + buttons + button("Cancel", "cg-quiet", data_close=True)
    return tag("template", inside, data_picker=name)


class _Laying:
    """A tap lays a card at once. Where there is more to choose (more cards, a suit), it opens a picker."""

    def __init__(self, view: JacksTwosEightsView, hint: str | None) -> None:
        self.view, self.moves, self.hint = view, view.moves(), hint
        self.pickers: dict[str, str] = {}

    def offer(self, state: State) -> Choices:
        view, offer = self.view, Choices(prompt=self.prompt())
        for one in view.hand:
            if one in view.playable:
                does = self.choose((one,))
                hinted = bool(self.hint) and Move(self.hint or "").cards[:1] == (one,)
                offer.cards[one] = does | {"aria_label": f"Lay the {spoken(one)}", "data_hint": hinted}
            else:
                label = f"{spoken(one)}, cannot be laid"
                offer.cards[one] = {"data_why": _why_not(state, one), "aria_label": label}
        if len(view.hand) == 2:
            offer.buttons += "".join(self.lay_button((one,), call=True) for one in view.playable)
        if DRAW in self.moves:
            label = f"Pick up {view.penalty}" if view.penalty else "Draw a card"
            offer.stock = {"data_move": DRAW, "aria_label": f"{label} from the stock"}
            offer.buttons += button(label, "" if view.playable else "cg-main", **self.plays(DRAW))
        else:
            offer.stock = {"data_why": _why_not(state, DRAW), "aria_label": "The stock"}
        if KEEP in self.moves:
            offer.buttons += button("Keep it", **self.plays(KEEP))
        if "data-move" not in offer.buttons and not any("data_move" in one for one in offer.cards.values()):
            self.open_first_picker(offer)
        offer.pickers = "".join(self.pickers.values())
        return offer

    def open_first_picker(self, offer: Choices) -> None:
        """When every move needs a picker, one is open from the start."""
        first = (self.view.playable[0],)
        if first[0].rank is JACK:
            call = len(self.view.hand) == 2
            offer.prompt = f"Lay {first[0].label}{', call “last card”' * call} and name a suit:"
            offer.buttons = self.suit_buttons(first, call)
        else:
            offer.buttons = self.lay_or_add(first)

    def prompt(self) -> str:
        view = self.view
        if view.drawn:
            return f"You drew {view.drawn.label}. Lay it, or keep it."
        if view.penalty:
            return "Answer with a two, or pick up." if view.playable else "You have no two to answer with."
        return (
            f"Your turn: lay {what_fits(view.game, view.top, view.suit)}."
            if view.playable
            else "No card fits."
        )

    def longer(self, cards: Hand) -> list[Hand]:
        """The next lays that begin with these cards: one card more, or the two that start a run."""
        lays = dict.fromkeys(move.cards for move in self.moves if move.cards[: len(cards)] == cards)
        return [lay for lay in lays if lay != cards and (lay[:-1] == cards or lay[:-1] not in lays)]

    def ways(self, cards: Hand, call: bool) -> list[Move]:
        return [move for move in self.moves if move.cards == cards and move.call == call]

    def plays(self, move: Move) -> Attributes:
        return {"data_move": move, "data_hint": move == self.hint}

    def lay(self, cards: Hand, call: bool = False) -> Attributes:
        ways = self.ways(cards, call)
        if len(ways) == 1:
            return self.plays(ways[0])
        prompt = "“Last card!” Name a suit:" if call else "Name a suit:"
        return self.opens(ways[0], prompt, self.suit_buttons(cards, call))

    def choose(self, cards: Hand) -> Attributes:
        if len(cards) == 1 and not self.longer(cards):
            return self.lay(cards)
        return self.opens(f"from {' '.join(cards)}", "", self.lay_or_add(cards))

    def opens(self, name: str, prompt: str, buttons: str) -> Attributes:
        self.pickers[name] = _picker(name, prompt, buttons)
        return {"data_open": name}

    def lay_or_add(self, cards: Hand) -> str:
        lays = [self.lay_button(cards, call) for call in (False, True) if self.ways(cards, call)]
        adds = [button("Add " + _tiles(lay[len(cards) :]), **self.choose(lay)) for lay in self.longer(cards)]
        return "".join(lays + adds)

    def lay_button(self, cards: Hand, call: bool) -> str:
        return button(
            ("“Last card!” " if call else "Lay ") + _tiles(cards), "cg-main", **self.lay(cards, call)
        )

    def suit_buttons(self, cards: Hand, call: bool) -> str:
        return "".join(
            button(suit_sign(move.suit), "cg-suit", aria_label=f"Name {move.suit.word}s", **self.plays(move))
            for move in self.ways(cards, call)
            if move.suit
        )


def _tiles(cards: Hand) -> str:
    return "".join(map(tile, cards))


def _why_not(state: State, move: str) -> str:
    """The engine's own words, with cards as the table shows them."""
    try:
        state.play(move)
    except IllegalMove as rule:
        labels = {str(one): one.label for one in state.hands[state.turn or 0]}
        return "".join(labels.get(word, word) for word in re.split(r"(\W)", str(rule)))
    return ""
