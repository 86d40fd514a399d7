"""What a view says about where the cards are, one group of cards at a time.

The cards of a group that the viewer has not seen yet are all alike, so they go by one name until they show.
The maids are one group, the last, since a player who arranges a fan places them together.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from cardgames.engine.cards import Card, Hand
from cardgames.engine.events import Dealt, Event
from cardgames.engine.words import listing
from cardgames.old_maid.beliefs.players import Pick, Players
from cardgames.old_maid.beliefs.sightings import NONE, UNSEEN, Held, Passed, Picked, Shown, Sighting
from cardgames.old_maid.events import Flinched, Pair, Paired, Took
from cardgames.old_maid.groups import groups_of

Way = tuple[Sighting, ...]  # one after another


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


@dataclass
class Stretch:
    """All that was seen from the deal, or from a draw of an unseen card, up to the next such draw."""

    ways: tuple[tuple[Way, ...], tuple[Way, ...]] = ((), ())  # that this draw can go: for a rank, the maids
    sightings: dict[int, Way] = field(default_factory=dict)  # by group
    sizes: tuple[int, ...] = ()  # of the hands at its end


class Evidence:
    def __init__(self, players: Players, with_history: bool = True) -> None:
        view, game = players.view, players.view.game
        self.game, self._players = game, players
        self.groups = (*groups_of(game)[: -game.maids], game.maid_cards)
        self.maids = len(self.groups) - 1  # their group
        self.stretches, self.seen = [Stretch()], set(game.maid_cards)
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
        for group, cards in enumerate(self.groups):
            held = Held(cards).intersection(hand)
            self._note(group, Shown((seat,), ((self._known_as(*held),),), (held,)))
        self.seen.update(hand)

    def _follow(self, draw: Draw) -> None:
        card, seats = draw.took.card, (draw.took.giver, draw.took.seat)
        pick, is_a_maid = self._players.pick(draw.took), card in self.game.maid_cards
        if draw.unseen:
            self.stretches.append(Stretch(self._ways(draw, pick)))
            return
        if draw.pair:
            orders = [pair for pair in (draw.pair, draw.pair[::-1]) if card in (None, pair[0])]
            before = tuple((self._known_as(taken), self._known_as(partner)) for taken, partner in orders)
            self._note(self._group_of[draw.pair[0]], Shown(seats, before, (NONE, NONE)))
            self.seen.update(draw.pair)
        elif card and is_a_maid:
            self._note(self.maids, Picked(*seats, Held([card]), pick))
        elif card:
            self._note(
                self._group_of[card], Shown(seats, ((self._known_as(card), NONE),), (NONE, Held([card])))
            )
            self.seen.add(card)
        if not is_a_maid and not pick.is_even:
            self._note(self.maids, Picked(*seats, NONE, pick))

    def _ways(self, draw: Draw, pick: Pick) -> tuple[tuple[Way, ...], tuple[Way, ...]]:
        """The cards of a rank stay, or one moves. The maids stay, or either of them moves."""
        seats, chances = (draw.took.giver, draw.took.seat), draw.chances_of_faces(self.game.tells)
        at_a_maid, at_another = (chance / (max(chances) or 1) for chance in chances)
        of_a_rank = (), (Passed(*seats, at_another),)
        each_maid = [(Picked(*seats, Held([maid]), pick, at_a_maid),) for maid in self.game.maid_cards]
        return of_a_rank, ((Picked(*seats, NONE, pick),), *each_maid)

    def _known_as(self, *cards: str) -> Held:
        return Held(cards) if self.seen.issuperset(cards) else UNSEEN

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
