"""What a view says about where the cards are, one group of cards at a time.

The cards of a group that the viewer has not seen yet are all alike, so they go by one name until they show.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from cardgames.engine.cards import Card, Hand
from cardgames.engine.events import Dealt, Event
from cardgames.engine.words import listing
from cardgames.old_maid.events import Flinched, Pair, Paired, Took
from cardgames.old_maid.groups import groups_of
from cardgames.old_maid.rules import OldMaidView

NONE, UNSEEN = "", "?"
Places = tuple[str, ...]  # what each seat holds of one group: NONE, UNSEEN, or a card that has been seen


@dataclass(frozen=True)
class Draw:
    took: Took
    pair: Pair | None = None
    flinched: tuple[int, ...] = ()

    @property
    def unseen(self) -> bool:
        """The viewer did not see the card, and no pair gave it away."""
        return not self.pair and not self.took.card

    def chances_of_faces(self, tells: tuple[float, float] | None) -> tuple[float, float]:
        """How likely the two players were to flinch as they did: at a maid, and at another card."""
        flinches = len(self.flinched)
        at_a_maid, at_another = (p**flinches * (1 - p) ** (2 - flinches) for p in tells or (0.0, 0.0))
        return at_a_maid, at_another

    def faces_in_words(self, names: Sequence[str]) -> str:
        who = listing(names[seat] for seat in self.flinched)
        return f"{('Nobody', f'Only {who}', f'Both {who}')[len(self.flinched)]} flinched"

    def take_back(self, hand_sizes: list[int]) -> None:
        hand_sizes[self.took.giver] += 1
        hand_sizes[self.took.seat] += 1 if self.pair else -1


@dataclass(frozen=True)
class Sighting:
    """Some seats turned out to hold one of `before`, and now hold `after`."""

    seats: tuple[int, ...]
    before: tuple[Places, ...]
    after: Places

    def applied_to(self, places: Places) -> Places | None:
        """The places afterwards, or None if they do not fit what was seen."""
        if tuple(places[seat] for seat in self.seats) not in self.before:
            return None
        changed = list(places)
        for seat, held in zip(self.seats, self.after, strict=True):
            changed[seat] = held
        return tuple(changed)


@dataclass
class Stretch:
    """All that was seen from the deal, or from a draw of an unseen card, up to the next such draw."""

    opened_by: Draw | None
    sightings: dict[int, tuple[Sighting, ...]] = field(default_factory=dict)  # by group
    sizes: tuple[int, ...] = ()  # of the hands at its end


class Evidence:
    def __init__(self, view: OldMaidView, with_history: bool = True) -> None:
        self.game, self.groups = view.game, groups_of(view.game)
        self.stretches, self.seen = [Stretch(None)], set[Card]()
        self._group_of = {card: number for number, group in enumerate(self.groups) for card in group}
        history = view.history if with_history else ()
        draws = list(draws_in(history))
        at_first = len(view.pairs) - sum(draw.pair is not None for draw in draws)
        self._laid_at_first = {card for pair in view.pairs[:at_first] for card in pair}
        self.dealt_pairs: list[tuple[int, int]] = []  # (group, seat) for each pair that a shuffle dealt

        for event in history:
            if isinstance(event, Took):
                break
            if isinstance(event, Dealt) and event.cards is not None:
                self._show(event.seat, tuple(card for card in event.cards if self.in_play_at_first(card)))
            elif isinstance(event, Paired) and event.seat is not None:
                self.dealt_pairs += [(self._group_of[card], event.seat) for card, _ in event.pairs]
        for draw in draws:
            self._follow(draw)
        if view.seat is not None:
            self._show(view.seat, view.hand)
        self._count_back(view.hand_sizes, draws)

    def in_play_at_first(self, card: Card) -> bool:
        return card not in self._laid_at_first

    def _show(self, seat: int, hand: Hand) -> None:
        held = {self._group_of[card]: card for card in hand}
        for group in range(len(self.groups)):
            card = held.get(group)
            self._note(group, Sighting((seat,), ((self._name(card) if card else NONE,),), (card or NONE,)))
        self.seen.update(hand)

    def _follow(self, draw: Draw) -> None:
        card, seats = draw.took.card, (draw.took.giver, draw.took.seat)
        if draw.pair:
            orders = [pair for pair in (draw.pair, draw.pair[::-1]) if card in (None, pair[0])]
            before = tuple((self._name(taken), self._name(partner)) for taken, partner in orders)
            self._note(self._group_of[draw.pair[0]], Sighting(seats, before, (NONE, NONE)))
            self.seen.update(draw.pair)
        elif card:
            self._note(self._group_of[card], Sighting(seats, ((self._name(card), NONE),), (NONE, card)))
            self.seen.add(card)
        else:
            self.stretches.append(Stretch(draw))

    def _name(self, card: Card) -> str:
        return card if card in self.seen else UNSEEN

    def _note(self, group: int, sighting: Sighting) -> None:
        sightings = self.stretches[-1].sightings
        sightings[group] = (*sightings.get(group, ()), sighting)

    def _count_back(self, sizes_now: tuple[int, ...], draws: list[Draw]) -> None:
        sizes, stretches = list(sizes_now), reversed(self.stretches)
        next(stretches).sizes = sizes_now
        for draw in reversed(draws):
            draw.take_back(sizes)
            if draw.unseen:
                next(stretches).sizes = tuple(sizes)


def draws_in(history: Iterable[Event]) -> Iterator[Draw]:
    """Each draw, with the pair or the flinches that followed it."""
    draw = None
    for event in history:
        if isinstance(event, Took):
            if draw:
                yield draw
            draw = Draw(event)
        elif draw and isinstance(event, Paired):
            draw = Draw(draw.took, event.pairs[0])
        elif draw and isinstance(event, Flinched):
            draw = Draw(draw.took, None, (*draw.flinched, event.seat))
    if draw:
        yield draw
