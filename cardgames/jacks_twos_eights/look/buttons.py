"""What a person can do on their turn, and why a card cannot be laid."""

from cardgames.display.cards import spoken, suit_sign, tile
from cardgames.display.choices import Attributes, Choices, felt_button, plays
from cardgames.display.html import Html
from cardgames.engine.cards import Card, Hand
from cardgames.engine.game import State
from cardgames.engine.moves import DRAW, KEEP, IllegalMove, Move
from cardgames.engine.reasons import Reason
from cardgames.jacks_twos_eights.refusals import what_answers, what_fits
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView


class Buttons:
    """A tap lays a card at once. Where there is more to choose (more cards, a suit), it opens a picker."""

    def __init__(self, view: JacksTwosEightsView, hint: str | None) -> None:
        self.view, self.moves, self.playable, self.hint = view, view.moves(), view.playable, hint
        self.offer = Choices(prompt=self.prompt())

    def choices(self, state: State) -> Choices:
        view, offer = self.view, self.offer
        for one in view.hand:
            if one in self.playable:
                does = self.choose((one,))
                hinted = bool(self.hint) and Move(self.hint or "").cards[:1] == (one,)
                offer.cards[one] = does | {"aria_label": f"Lay the {spoken(one)}", "data_hint": hinted}
            else:
                label = f"{spoken(one)}, cannot be laid"
                offer.cards[one] = {"data_why": _why_not(state, one), "aria_label": label}
        if len(view.hand) == 2:
            offer.buttons += [self.lay_button((one,), call=True) for one in self.playable]
        if DRAW in self.moves:
            label = f"Pick up {view.penalty}" if view.penalty else "Draw a card"
            offer.middle = [{"data_move": DRAW, "aria_label": f"{label} from the stock"}]
            kind = "" if self.playable else "cg-main"
            offer.buttons.append(felt_button(label, kind, **plays(DRAW, self.hint)))
        else:
            offer.middle = [{"data_why": _why_not(state, DRAW), "aria_label": "The stock"}]
        if KEEP in self.moves:
            offer.buttons.append(felt_button("Keep it", **plays(KEEP, self.hint)))
        if not self.has_one_tap():
            self.open_first_picker()
        return offer

    def has_one_tap(self) -> bool:
        """Whether any move can be made with no picker."""
        if DRAW in self.moves or KEEP in self.moves:
            return True
        if any("data_move" in does for does in self.offer.cards.values()):
            return True
        return any(len(self.ways((one,), call=True)) == 1 for one in self.playable)

    def open_first_picker(self) -> None:
        """When every move needs a picker, one is open from the start."""
        first = self.playable[0]
        if self.view.game.names_suit(first):
            call = len(self.view.hand) == 2
            self.offer.prompt = f"Lay {first.label}{', call “last card”' if call else ''} and name a suit:"
            self.offer.buttons = self.suit_buttons((first,), call)
        else:
            self.offer.buttons = self.lay_or_add((first,))

    def prompt(self) -> str:
        view = self.view
        if view.drawn:
            return f"You drew {view.drawn.label}. Lay it, or keep it."
        if view.penalty and self.playable:
            return f"Answer with {what_answers(view.game)}, or pick up."
        if view.penalty:
            return f"You have no {what_answers(view.game, article=False)} to answer with."
        if self.playable:
            return f"Your turn: lay {what_fits(view.game, view.top, view.suit)}."
        return "No card fits."

    def longer(self, cards: Hand) -> list[Hand]:
        """The next lays that begin with these cards: one card more, or the two that start a run."""
        lays = dict.fromkeys(move.cards for move in self.moves if move.cards[: len(cards)] == cards)
        return [lay for lay in lays if lay != cards and (lay[:-1] == cards or lay[:-1] not in lays)]

    def ways(self, cards: Hand, call: bool) -> list[Move]:
        return [move for move in self.moves if move.cards == cards and move.call == call]

    def lay(self, cards: Hand, call: bool = False) -> Attributes:
        ways = self.ways(cards, call)
        if len(ways) == 1:
            return plays(ways[0], self.hint)
        prompt = "“Last card!” Name a suit:" if call else "Name a suit:"
        return self.offer.add_picker(ways[0], prompt, self.suit_buttons(cards, call))

    def choose(self, cards: Hand) -> Attributes:
        if len(cards) == 1 and not self.longer(cards):
            return self.lay(cards)
        return self.offer.add_picker(f"from {' '.join(cards)}", "", self.lay_or_add(cards))

    def lay_or_add(self, cards: Hand) -> list[Html]:
        lays = [self.lay_button(cards, call) for call in (False, True) if self.ways(cards, call)]
        adds = [
            felt_button(["Add ", map(tile, lay[len(cards) :])], **self.choose(lay))
            for lay in self.longer(cards)
        ]
        return lays + adds

    def lay_button(self, cards: Hand, call: bool) -> Html:
        return felt_button(
            ["“Last card!” " if call else "Lay ", map(tile, cards)], "cg-main", **self.lay(cards, call)
        )

    def suit_buttons(self, cards: Hand, call: bool) -> list[Html]:
        does = {move.suit: plays(move, self.hint) for move in self.ways(cards, call) if move.suit}
        return [
            felt_button(suit_sign(one), "cg-suit", aria_label=f"Name {one.word}s", **does[one])
            for one in does
        ]


def _why_not(state: State, move: str) -> str:
    """The engine's own words, with cards as the table shows them."""
    try:
        state.play(move)
    except IllegalMove as rule:
        parts = Reason(*rule.args).parts
        return "".join(part.label if isinstance(part, Card) else str(part) for part in parts)
    return ""
