"""What a seat can know in Old Maid: who has the maid, and where the other cards are.

A known bot draws and arranges by its habits. Anybody else draws evenly, and holds out a shuffled fan.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from cardgames.analysis.beliefs import Beliefs
from cardgames.analysis.outcomes import Array
from cardgames.engine.cards import Card, Rank
from cardgames.engine.chance import die, shuffled
from cardgames.engine.events import Ended
from cardgames.engine.game import Record, State
from cardgames.engine.known_rules import KnownRules
from cardgames.engine.words import LETTERS
from cardgames.old_maid.beliefs.counting import Counted, count, layouts_in
from cardgames.old_maid.beliefs.deductions import deductions
from cardgames.old_maid.beliefs.evidence import Draw, Evidence, draws_in
from cardgames.old_maid.beliefs.hands import Hands
from cardgames.old_maid.beliefs.messages import pass_messages
from cardgames.old_maid.beliefs.players import Pick, Players
from cardgames.old_maid.beliefs.sightings import UNSEEN
from cardgames.old_maid.beliefs.tracks import Contradiction, tracks
from cardgames.old_maid.beliefs.update import Update, last_draw, view_after
from cardgames.old_maid.events import Arranged, Took
from cardgames.old_maid.rules import OldMaid, OldMaidState, OldMaidView

KNOWS = KnownRules(
    "The beliefs hold for",
    OldMaid,
    ("maids", "color_pairs", "reverse", "ranks", "first", "tells", "draw_from"),
)
MOST_LAYOUTS = 20_000  # Up to here, every layout is followed from the deal on.
SMALL_DECK, MOST_IN_A_SMALL_DECK = 14, 200_000  # Few cards leave too little to average over.
MOST_AT_THE_END = 2_000  # Approximate beliefs still follow every layout, from when so few are left.


class OldMaidBeliefs(Beliefs):
    view: OldMaidView

    def __init__(self, view: OldMaidView) -> None:
        KNOWS.check(view.game)
        self.view = view
        try:
            self._weigh(Players(view))
        except Contradiction:
            self._weigh_without_misfits(Players(view).arrangers)

    def _weigh_without_misfits(self, arrangers: list[int]) -> None:
        """Some fan was not arranged as its bot would have. If no one seat is to blame, all of them are."""
        misfits = [seat for seat in arrangers if not self._fits(set(arrangers) - {seat})]
        if not (self._fits(misfits) or self._fits(arrangers)):
            # Only a state that was itself a guess can be at odds with its history.
            self._weigh(Players(self.view), with_history=False)
            self.exact = False

    def _fits(self, misfits: Collection[int]) -> bool:
        """Weighs the view with these seats as unknown, and tells whether any deal can have led to it."""
        try:
            self._weigh(Players(self.view, misfits))
        except Contradiction:
            return False
        return True

    def _weigh(self, players: Players, with_history: bool = True) -> None:
        self.players, evidence = players, Evidence(players, with_history)
        layers, dealt, self._nodes = tracks(evidence)
        most = MOST_IN_A_SMALL_DECK if len(self.view.game.deck) <= SMALL_DECK else MOST_LAYOUTS
        counted = count(layers, dealt, most)
        self._now, self._weights = layers[-1], dealt
        self.exact = counted is not None or len(layers) == 1  # Until a card moves unseen, only sizes matter.
        if not self.exact:
            past = pass_messages(layers, dealt)
            self._weights = past[-1]
            if layouts_in(layers[-1]) <= MOST_AT_THE_END:
                few = bisect_left(layers, True, key=lambda layer: layouts_in(layer) <= MOST_AT_THE_END)
                counted = count(layers[few:], past[few], MOST_LAYOUTS)
        self._counted = counted
        self._unseen = [
            [card for card in cards if evidence.in_play_at_first(card) and card not in evidence.seen]
            for cards in evidence.groups
        ]
        self._node_chances = (counted or Hands(self._now, self._weights)).chances()
        self._is_maids = self._now.group == evidence.maids  # by node
        self._chances = self._by_card()

    def _by_card(self) -> dict[tuple[int, str], float]:
        totals, by_name = defaultdict[int, float](float), defaultdict[tuple[int, int, str], float](float)
        for (group, places), chance in zip(self._nodes, self._node_chances.tolist(), strict=True):
            totals[group] += chance  # Dividing by this, and not by 1, makes a certainty come to exactly 1.
            for seat, held in enumerate(places):
                for name in held:
                    by_name[group, seat, name] += chance
        chances: dict[tuple[int, str], float] = {}
        for (group, seat, name), chance in by_name.items():
            cards = self._meant_by(group, name)
            chances |= {(seat, card): chance / totals[group] / len(cards) for card in cards}
        return chances

    def _meant_by(self, group: int, name: str) -> list[Card]:
        """The cards that a name can stand for, each as likely as the next."""
        return self._unseen[group] if name in UNSEEN else [Card(name)]

    @cached_property
    def _layouts(self) -> Counted | Hands:
        """Hands are bulky, so they are made on demand."""
        return self._counted or Hands(self._now, self._weights)

    def _chance(self, seat: int, card: Card) -> float:
        return self._chances.get((seat, card), 0.0)

    @cached_property
    def maid(self) -> tuple[float, ...]:
        """For each seat, the chance that it holds a maid. With two maids: at least one of them."""
        by_seat = map(self.maids_held, range(self.view.game.players))
        return tuple(sum(some) if none else 1.0 for none, *some in by_seat)

    def maids_held(self, seat: int) -> list[float]:
        """The chances that a seat holds no maid, one, and so on."""
        held, chances = self._now.holds[self._is_maids, seat], self._node_chances[self._is_maids]
        by_number = np.bincount(held, chances, self.view.game.maids + 1)
        return list(map(float, by_number / by_number.sum()))

    def where(self, card: Card) -> list[float]:
        """For each seat, the chance that it holds a card."""
        return [self.holds(seat, card) for seat in range(self.view.game.players)]

    def update(self, names: Sequence[str] = LETTERS) -> Update | None:
        """The last draw as a Bayes table, or None before the first. Of two maids, the queen of clubs."""
        draws = list(draws_in(self.view.history))
        if not draws:
            return None
        return last_draw(self.a_draw_earlier(), self, draws[-1], self.view.game.maid_cards[0], names)

    def a_draw_earlier(self) -> "OldMaidBeliefs":
        """The beliefs before the last draw, on what is now assumed of the players."""
        view = view_after(self.view, len(list(draws_in(self.view.history))) - 1)
        if misfits := self.players.misfits:
            company = (None if seat in misfits else bot for seat, bot in enumerate(view.company))
            view = view.but(company=tuple(company))
        return beliefs(view)

    def chance_of(self, draw: Draw) -> float:
        """The chance that the next draw looks like this one to this seat, given the place that it takes."""
        took, game = draw.took, self.view.game
        at_a_maid, at_another = draw.chances_of_faces(game.tells)
        total = 0.0
        for card, partner, chance in self._takes(self.players.pick(took), took.giver, took.seat):
            laid = {card, partner} if partner else set()
            if took.card in (None, card) and laid == set(draw.pair or ()):
                total += chance * (1 if partner else at_a_maid if card in game.maid_cards else at_another)
        return total

    def chance_taken(self, maid: Card, took: Took) -> float:
        """The chance that she is in the place of the fan that the next draw takes."""
        takes = self._takes(self.players.pick(took), took.giver, took.seat)
        return sum(chance for card, _, chance in takes if card == maid)

    def _takes(self, pick: Pick, giver: int, drawer: int) -> Iterator[tuple[Card, Card | None, float]]:
        """Each card that a draw can take, with the card that it then pairs with, and the chance of that."""
        for (group, places), chance in zip(self._nodes, self._taken(pick, giver).tolist(), strict=True):
            for name in places[giver]:
                cards = self._meant_by(group, name)
                ways: list[tuple[Card, Card | None]] = [(card, None) for card in cards]
                if places[drawer] and name not in self.view.game.maid_cards:
                    partners = self._meant_by(group, *places[drawer])
                    ways = [(card, partner) for card in cards for partner in partners if card != partner]
                yield from ((card, partner, chance / len(ways)) for card, partner in ways)

    def _taken(self, pick: Pick, giver: int) -> Array:
        """By node: the chance that it is true, and that one given card of it is taken from the fan."""
        if pick.is_even:
            return self._node_chances / pick.cards
        in_the_fan = self._now.holds[:, giver].tolist()
        of_a_maid = np.array([pick.chance(maids, of_a_maid=True) for maids in in_the_fan])
        of_another = np.array([pick.chance(maids, of_a_maid=False) for maids in in_the_fan])
        of_a_rank = self._layouts.chances_times(np.where(self._is_maids, of_another, 1))
        return np.where(self._is_maids, self._node_chances * of_a_maid, of_a_rank)

    @cached_property
    def pairs_left(self) -> dict[Rank, int]:
        """For each rank of the deck, how many pairs are still to be made: 2, 1 or 0."""
        game, laid = self.view.game, Counter(card.rank for card, _ in self.view.pairs)
        return {card.rank: 2 - laid[card.rank] for card in game.deck if card not in game.maid_cards}

    def next_draw(self) -> tuple[float, float]:
        """For the seat to move: the chances that its draw makes a pair, and takes a maid."""
        view = self.view
        if view.giver is None or view.seat is None or view.seat != view.turn:
            raise ValueError("The next draw needs the view of the seat to move: state.view(state.turn).")
        takes = self._takes(self.players.next_pick(), view.giver, view.seat)
        return min(1, sum(chance for _, partner, chance in takes if partner)), self.next_maid

    @property
    def next_maid(self) -> float:
        """The chance that the next draw takes a maid, whoever draws."""
        if self.view.giver is None:
            return 0
        cases = zip(self.maids_held(self.view.giver), self.players.next_pick().is_a_maid, strict=False)
        return min(1, sum(held * taken for held, taken in cases))

    def deductions(self, names: Sequence[str] = LETTERS) -> tuple[str, ...]:
        return deductions(self.view, self.maid, self.exact, names, by_habits=bool(self.players.arrangers))

    def sample_bits(self, bits: Mapping[Card, int], games: int, rng: np.random.Generator) -> Array:
        """Many samples, by [seat, game]. A hand is the sum of its cards' bits, which partners must share."""
        by_node = np.zeros((self.view.game.players, len(self._nodes)), np.uint32)
        for node, (group, places) in enumerate(self._nodes):
            for seat, held in enumerate(places):
                by_node[seat, node] = sum(bits[self._meant_by(group, name)[0]] for name in held)
        layouts = self._layouts.sample(games, rng)
        hands: Array = by_node.take(layouts.T, axis=1).sum(axis=1, dtype=np.uint32)
        return hands

    def _sample(self, seed: int) -> OldMaidState:
        view, roll = self.view, die(seed, "sample")
        hands: list[list[Card]] = [[] for _ in view.hand_sizes]
        (layout,) = self._layouts.sample(1, np.random.default_rng(int(roll() * 2**53)))
        for group, places in (self._nodes[node] for node in layout):
            unseen = iter(shuffled(self._unseen[group], roll))
            for hand, held in zip(hands, places, strict=True):
                hand += [next(unseen) if name in UNSEEN else Card(name) for name in held]
        state = OldMaidState(seed=seed, hands=tuple(shuffled(hand, roll) for hand in hands), **self._in_sight)
        last = view.history[-1]
        return (
            state.but(hands=state.hands_with(last.seat, last.cards)) if isinstance(last, Arranged) else state
        )

    @cached_property
    def _in_sight(self) -> dict[str, Any]:
        """The fields of a state that everyone knows."""
        view, last = self.view, self.view.history[-1]
        fields = {name: getattr(view, name) for name in ("game", "turn", "giver", "out", "pairs")}
        ending = {"winners": last.winners, "losers": last.losers} if isinstance(last, Ended) else {}
        return fields | ending | {"draws": len(list(draws_in(view.history)))}


@lru_cache(maxsize=128)  # More than a chart has points, so that going back in a game is quick.
def beliefs(view: OldMaidView) -> OldMaidBeliefs:
    return OldMaidBeliefs(view)


def maid_history(record: Record, seat: int | None) -> list[tuple[float, ...]]:
    """`maid` as one seat saw it at the time: after the deal, and after each draw."""
    return [remembered(state, seat).maid for state in record.states if not state.was_arranged]


class Point(NamedTuple):
    maid: tuple[float, ...]
    next_maid: float


def remembered(state: State, seat: int | None) -> Point:
    """What a chart needs of the beliefs, so that each new draw costs it only its newest point."""
    return _point_at(id(state), state, seat)


@lru_cache(maxsize=2048)
def _point_at(_identity: int, state: State, seat: int | None) -> Point:
    """Equal states may have different pasts, and comparing those is slow in a long game."""
    return _point(state.view(seat))


@lru_cache(maxsize=4096)
def _point(view: OldMaidView) -> Point:
    believed = beliefs(view)
    return Point(believed.maid, believed.next_maid)
