"""A sentence for every event, as one seat saw it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardgames.engine.cards import Card, Suit
from cardgames.engine.events import Dealt, Ended, Event
from cardgames.engine.game import State, View
from cardgames.engine.moves import Move
from cardgames.engine.words import LETTERS, count, listing
from cardgames.jacks_twos_eights.events import (
    Attacked,
    Drew,
    Fined,
    Kept,
    Laid,
    PickedUp,
    Reshuffled,
    Reversed,
    Skipped,
    TookCards,
    TurnedUp,
)
from cardgames.jacks_twos_eights.laying import JACK, is_set
from cardgames.jacks_twos_eights.refusals import what_fits
from cardgames.jacks_twos_eights.usual import USUAL, fits
from cardgames.old_maid.events import Arranged, Flinched, Paired, Took, WentOut


def narrate(moment: State | View, names: Sequence[str] = LETTERS, in_match: bool = False) -> list[list[str]]:
    """Sentences for the start, then for each move. A view's seat is "you"; a state is told face up."""
    voice = Voice(moment.seat if isinstance(moment, View) else None, names, in_match)
    return [[sentence(event, voice) for event in step] for step in steps(moment.history)]


def steps(history: Iterable[Event]) -> list[list[Event]]:
    """The events of the start, then those of each move."""
    found: list[list[Event]] = [[]]
    for event in history:
        if event.is_move:  # A reshuffle just before a draw belongs to that draw.
            reshuffled = found[-1] and isinstance(found[-1][-1], Reshuffled)
            found.append([found[-1].pop()] if reshuffled else [])
        found[-1].append(event)
    return found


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


def sentence(event: Event, voice: Voice) -> str:
    """An event of a game from outside the package is told by its own `str`."""
    match event:
        case Dealt(seat, size, cards, chosen):
            start = f"{voice.does(seat, 'start')} with" if chosen else f"{voice.does(seat, 'are')} dealt"
            return f"{start} {count(size, 'card')}{f': {_labels(cards)}' if cards else ''}."
        case Ended(winners, losers):
            told = [f"The {'round' if voice.in_match else 'game'} is over."]
            if winners and (len(winners) <= len(losers) or not losers):
                told.append(f"{voice.all_do(winners, 'win')}.")
            if losers and (len(losers) <= len(winners) or not winners):
                told.append(f"{voice.all_do(losers, 'lose')}.")
            return " ".join(told)
    return _old_maid(event, voice) or _jacks_twos_eights(event, voice) or str(event)


def why_allowed(event: Event) -> str | None:
    """The rule behind a move, from what everyone at the table can see."""
    match event:
        case Took(fan_size=1):
            return "The fan had only one card, so there was no choice."
        case Took(fan_size=cards):
            return f"The {cards} cards of the fan are face down, so the drawer cannot tell them apart."
        case Laid(_, move, onto, suit):
            together = ""
            if len(move.cards) > 1:
                together = " The rest have the same rank." if is_set(move.cards) else " The rest make a run."
            return _why_it_fits(move.cards[0], onto, suit) + together
        case Drew(onto=top, suit=suit):
            needed = what_fits(USUAL, top, suit)
            return f"The pile needed {needed}. A player who lays none of these draws one card."
        case PickedUp(penalty=penalty):
            return f"Each two adds 2 to the penalty. A player who does not answer picks up all {penalty}."
        case Kept():
            return "A drawn card that fits may be laid at once, or kept."
    return None


def move_in_words(move: Move) -> str:
    """What follows "to" in a sentence: 'take card 3', 'lay J♥ and name spades'."""
    if move.verb:
        return (
            f"take card {move.number}" if move.number else {"keep": "keep the card"}.get(move.verb, move.verb)
        )
    named = [f"name {move.suit.word}s"] if move.suit else []
    return listing([f"lay {_labels(move.cards)}", *named, *["call “last card”"] * move.call])


def _old_maid(event: Event, voice: Voice) -> str | None:
    match event:
        case Took(seat, giver, place, fan_size, card):
            fan = voice.whose(giver)
            which = f"{fan} last card" if fan_size == 1 else f"card {place} of {fan_size} from {fan} fan"
            return f"{voice.does(seat, 'take')} {which}{f': {card.label}' if card else ''}."
        case Arranged(seat, cards):
            return f"{voice.does(seat, 'arrange')} the fan in secret: {_labels(cards)}."
        case Paired(None, pairs):
            return f"{count(len(pairs), 'pair')} {'is' if len(pairs) == 1 else 'are'} already on the table."
        case Paired(int(seat), (pair,)):
            return f"{voice.does(seat, 'lay')} a pair of {pair[0].rank.plural}: {_labels(pair)}."
        case Paired(int(seat), pairs):
            ranks = listing(one.rank.plural for one, _ in pairs)
            return f"{voice.does(seat, 'lay')} {len(pairs)} pairs: {ranks}."
        case Flinched(seat):
            return f"{voice.does(seat, 'flinch')}!"
        case WentOut(seat):
            return f"{voice.does(seat, 'have')} no cards left and {'are' if seat == voice.you else 'is'} out."
    return None


def _jacks_twos_eights(event: Event, voice: Voice) -> str | None:
    match event:
        case TurnedUp(pile, suit, penalty):
            named = f" The suit to follow is {suit.word}s." if suit is not pile[-1].suit else ""
            owed = f" The penalty stands at {penalty} cards." if penalty else ""
            return f"{pile[-1].label} is on top of the pile.{named}{owed}"
        case Laid(seat, move):
            named = f" {voice.does(seat, 'name')} {move.suit.word}s." if move.suit else ""
            called = " “Last card!”" if move.call else ""
            return f"{voice.does(seat, 'lay')} {_labels(move.cards)}.{named}{called}"
        case TookCards(seat, 0):
            return f"{voice.does(seat, 'get')} no card, because none is left to take."
        case Drew(seat, _, (card,), top, suit):
            fit = "fits" if fits(card, top, suit) else "does not fit"
            return f"{voice.does(seat, 'draw')} {card.label}, which {fit}."
        case Drew(seat):
            return f"{voice.does(seat, 'draw')} a card."
        case PickedUp(seat, size, cards, penalty):
            short = f" No more are left for the penalty of {penalty}." if size < penalty else ""
            return f"{voice.does(seat, 'pick')} up {_labels(cards) if cards else count(size, 'card')}.{short}"
        case Fined(seat, _, cards, why):
            cause = "an eight cannot win" if why == "last eight" else "“last card” was not called"
            which = f", {_labels(cards)}" if cards else ""
            return f"{voice.does(seat, 'get')} an extra card{which}, because {cause}."
        case Kept(seat, card):
            return f"{voice.does(seat, 'keep')} {card.label}."
        case Reshuffled(cards):
            return f"The stock runs out. The pile is shuffled into a new one of {count(len(cards), 'card')}."
        case Reversed(direction):
            return f"Play turns round, and now goes {'clockwise' if direction > 0 else 'counterclockwise'}."
        case Skipped(seat):
            return f"{voice.does(seat, 'miss')} a turn."
        case Attacked(seat, penalty):
            return f"{voice.does(seat, 'must')} pick up {penalty} cards, or answer with a two."
    return None


def _why_it_fits(card: Card, top: Card, suit: Suit) -> str:
    if card.rank is JACK:
        return f"{card.label} fits because a jack goes on any card."
    if card.rank is top.rank:
        return f"{card.label} fits because it has the same rank as {top.label}."
    return f"{card.label} fits because the suit to follow was {suit.word}s."


def _labels(cards: Iterable[Card]) -> str:
    return listing(card.label for card in cards)
