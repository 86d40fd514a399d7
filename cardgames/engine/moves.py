"""Moves and their notation: `7H`, `JH>S!`, `5H 6H 7H`, `draw`, `keep`, `draw 3`, `fan QC 7H 2S`."""

import re
from functools import lru_cache

from cardgames.engine.cards import Card, Hand, Suit, plain, read_cards, read_suit
from cardgames.engine.words import quoted

LONGEST_MOVE = 400  # Characters. A fan of the whole deck takes under 200.


class IllegalMove(ValueError):
    """A move that the rules do not allow. The message names the rule."""


class Move(str):
    """A move is its own notation, so `move == "draw"` works. `Move("jh > s")` reads one as people type it."""

    verb: str  # "draw", "keep" or "fan"; empty when cards are laid
    number: int | None  # the place in a fan, counting from 1
    cards: Hand
    suit: Suit | None  # named with a jack
    call: bool  # "last card!"

    def __new__(cls, text: str) -> "Move":
        fits_a_line = isinstance(text, str) and len(text) <= LONGEST_MOVE
        parts = _NOTATION.fullmatch(" ".join(plain(text).split())) if fits_a_line else None
        if not parts or not (parts["verb"] or parts["cards"].strip(" ,")):
            raise IllegalMove(f"{quoted(text)} is not a move. Write moves like 7H, JH>S, draw or draw 3.")
        try:
            cards, suit = read_cards(parts["cards"]), parts["suit"] and read_suit(parts["suit"])
        except ValueError as mistake:
            raise IllegalMove(str(mistake)) from None
        number = int(parts["number"]) if parts["number"] else None
        return _spell((parts["verb"] or "").lower(), number, cards, suit or None, bool(parts["call"]))

    def __repr__(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return Move, (str(self),)


_NOTATION = re.compile(
    r"(?:(?!JOKER)(?P<verb>[A-Z]{3,}+)(?: ?(?P<number>-?[0-9]+)$)?)?"  # No card has three letters.
    r"(?P<cards>[^>!]*)(?:> ?(?P<suit>[^>! ]+) ?)?(?P<call>!)?"
)


def _spell(verb: str, number: int | None, cards: Hand, suit: Suit | None, call: bool) -> Move:
    words = " ".join(str(word) for word in (verb, number, *cards) if word not in ("", None))
    move = str.__new__(Move, words + (f">{suit}" if suit else "") + ("!" if call else ""))
    move.verb, move.number, move.cards, move.suit, move.call = verb, number, cards, suit, call
    return move


@lru_cache(maxsize=4096)
def lay(cards: tuple[Card, ...], suit: Suit | None = None, call: bool = False) -> Move:
    return _spell("", None, cards, suit, call)


@lru_cache(maxsize=64)
def draw(place: int) -> Move:
    return _spell("draw", place, (), None, False)


def fan(cards: Hand) -> Move:
    return _spell("fan", None, cards, None, False)


DRAW = Move("draw")
KEEP = Move("keep")
