"""Words that any game can use: for the players, for moves, and for the events that every game has."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardgames.engine.cards import Card
from cardgames.engine.events import Dealt, Ended, Event
from cardgames.engine.moves import Move
from cardgames.engine.words import LETTERS, count, listing


@dataclass(frozen=True)
class Voice:
    """How to speak of the players to one of them, or to nobody in particular."""

    you: int | None = None
    names: Sequence[str] = LETTERS
    in_match: bool = False  # What ends is a round, and not the game.

    def does(self, seat: int, verb: str) -> str:
        """'You draw', 'B draws'."""
        if seat == self.you:
            return f"You {verb}"
        irregular = {"are": "is", "have": "has", "miss": "misses", "flinch": "flinches", "must": "must"}
        return f"{self.names[seat]} {irregular.get(verb, verb + 's')}"

    def all_do(self, seats: Sequence[int], verb: str) -> str:
        if len(seats) == 1:
            return self.does(seats[0], verb)
        others = [self.names[seat] for seat in seats if seat != self.you]
        return f"{listing(['You', *others] if self.you in seats else others)} {verb}"

    def whose(self, seat: int) -> str:
        return "your" if seat == self.you else f"{self.names[seat]}'s"


def plain_sentence(event: Event, voice: Voice) -> str:
    """Any other event is told by its own `str` or, if it has none, by its name and its fields."""
    match event:
        case Dealt(seat, size, cards, chosen):
            start = f"{voice.does(seat, 'start')} with" if chosen else f"{voice.does(seat, 'are')} dealt"
            return f"{start} {count(size, 'card')}{f': {labels(cards)}' if cards else ''}."
        case Ended():
            told = (f"{voice.all_do(seats, verb)}." for verb, seats in results(event).items())
            return " ".join([f"The {'round' if voice.in_match else 'game'} is over.", *told])
    if type(event).__str__ is not object.__str__:
        return str(event)
    fields = dict(vars(event))
    seat, what = fields.pop("seat", None), re.sub(r"(?<=.)([A-Z])", r" \1", type(event).__name__).lower()
    who = "You" if seat == voice.you else voice.names[seat or 0]
    details = [
        labels(cards_in(value)) or f"{name.replace('_', ' ')} {value}"
        for name, value in fields.items()
        if value is not None
    ]
    start = what.capitalize() if seat is None else f"{who} {what}"
    return f"{start}: {', '.join(details)}." if details else f"{start}."


def results(end: Ended) -> dict[str, tuple[int, ...]]:
    """Only the smaller side is named: one loser, and not three winners."""
    sides = {verb: seats for verb, seats in (("win", end.winners), ("lose", end.losers)) if seats}
    return {verb: seats for verb, seats in sides.items() if len(seats) == min(map(len, sides.values()))}


def move_in_words(move: Move) -> str:
    """What follows "to" in a sentence: 'take card 3', 'lay J♥ and name spades'."""
    if move.verb == "draw" and move.number:
        return f"take card {move.number}"
    if move.verb:
        return "keep the card" if move == "keep" else str(move)
    named = [f"name {move.suit.word}s"] if move.suit else []
    return listing([f"lay {labels(move.cards)}", *named, *["call “last card”"] * move.call])


def labels(cards: Iterable[Card]) -> str:
    return listing(card.label for card in cards)


def cards_in(value: object) -> list[Card]:
    """The cards in an event's field, or in a tuple of fields."""
    if isinstance(value, tuple | list):
        return [card for part in value for card in cards_in(part)]
    return [value] if isinstance(value, Card) else list(value.cards) if isinstance(value, Move) else []
