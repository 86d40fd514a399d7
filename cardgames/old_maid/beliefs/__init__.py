"""What a seat can know in Old Maid: who has the maid, and where the other cards are.

Drawers are taken to pick any card of a fan as often as any other. Habits and arranged fans can make that
wrong, but they cannot make anything happen that it rules out.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from cardgames.analysis.beliefs import Beliefs
from cardgames.engine.cards import Card, Rank
from cardgames.engine.chance import die, shuffled
from cardgames.engine.events import Ended
from cardgames.engine.game import Record, State
from cardgames.engine.known_rules import KnownRules
from cardgames.engine.words import LETTERS
from cardgames.old_maid.beliefs.counting import Counted, count, layouts_in
from cardgames.old_maid.beliefs.deductions import deductions
from cardgames.old_maid.beliefs.evidence import NONE, UNSEEN, Draw, Evidence, draws_in
from cardgames.old_maid.beliefs.hands import Hands
from cardgames.old_maid.beliefs.messages import pass_messages
from cardgames.old_maid.beliefs.tracks import Contradiction, tracks
from cardgames.old_maid.beliefs.update import Update, last_draw, view_after
from cardgames.old_maid.events import Arranged
from cardgames.old_maid.groups import groups_of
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
            self._weigh(Evidence(view))
        except Contradiction:  # Only a state that was itself a guess can be at odds with its history.
            self._weigh(Evidence(view, with_history=False))
            self.exact = False

    def _weigh(self, evidence: Evidence) -> None:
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
        self._node_chances = (counted or Hands(self._now, self._weights)).chances().tolist()
        self._chances = self._by_card()

    def _by_card(self) -> dict[tuple[int, str], float]:
        totals, held = defaultdict[int, float](float), defaultdict[tuple[int, int, str], float](float)
        for (group, places), chance in zip(self._nodes, self._node_chances, strict=True):
            totals[group] += chance  # Dividing by this, and not by 1, makes a certainty come to exactly 1.
            for seat, name in enumerate(places):
                held[group, seat, name] += chance
        chances: dict[tuple[int, str], float] = {}
        for (group, seat, name), chance in held.items():
            cards = {NONE: [], UNSEEN: self._unseen[group]}.get(name, [name])
            chances |= {(seat, card): chance / totals[group] / len(cards) for card in cards}
        return chances

    @cached_property
    def _layouts(self) -> Counted | Hands:
        """Hands are bulky, so they are made on demand."""
        return self._counted or Hands(self._now, self._weights)

    def _chance(self, seat: int, card: Card) -> float:
        return self._chances.get((seat, card), 0.0)

    @cached_property
    def maid(self) -> tuple[float, ...]:
        """For each seat, the chance that it holds a maid. With two maids: at least one of them."""
        return tuple(map(self._holds_a_maid, range(self.view.game.players)))

    def _holds_a_maid(self, seat: int) -> float:
        each = [self.holds(seat, maid) for maid in self.view.game.maid_cards]
        if len(each) == 1 or min(each) == 0 or max(each) == 1:
            return max(each)
        is_a_maid = self._now.group >= len(self._unseen) - len(each)
        return max(*each, self._layouts.chance_of_any(is_a_maid & (self._now.holds[:, seat] == 1)))

    def where(self, card: Card) -> list[float]:
        """For each seat, the chance that it holds a card."""
        return [self.holds(seat, card) for seat in range(self.view.game.players)]

    def update(self, names: Sequence[str] = LETTERS) -> Update | None:
        """The last draw as a Bayes table, or None before the first. Of two maids, the queen of clubs."""
        draws = list(draws_in(self.view.history))
        if not draws:
            return None
        earlier = beliefs(view_after(self.view, len(draws) - 1))
        return last_draw(earlier, self, draws[-1], self.view.game.maid_cards[0], names)

    def chance_of(self, draw: Draw, tells: tuple[float, float] | None) -> float:
        """The chance that the next draw looks like this one to this seat, whichever place it takes."""
        took, groups, total = draw.took, groups_of(self.view.game), 0.0
        at_a_maid, at_another = draw.chances_of_faces(tells) if tells else (1, 1)
        for (group, places), chance in zip(self._nodes, self._node_chances, strict=True):
            given, held = places[took.giver], places[took.seat]
            if given == NONE or (held != NONE) != bool(draw.pair):
                continue
            cards, partners = (self._unseen[group] if name == UNSEEN else [name] for name in (given, held))
            ways = [(card, partner) for card in cards for partner in partners if card != partner]
            fitting = [
                way for way in ways if took.card in (None, way[0]) and set(way) >= set(draw.pair or ())
            ]
            faces = 1 if draw.pair else at_a_maid if len(groups[group]) == 1 else at_another
            total += chance * faces * len(fitting) / len(ways)
        return total / took.fan_size

    @cached_property
    def pairs_left(self) -> dict[Rank, int]:
        """For each rank of the deck, how many pairs are still to be made: 2, 1 or 0."""
        game, laid = self.view.game, Counter(card.rank for card, _ in self.view.pairs)
        return {card.rank: 2 - laid[card.rank] for card in game.deck if card not in game.maid_cards}

    def next_draw(self) -> tuple[float, float]:
        """For the seat to move: the chances that a card picked at random makes a pair, and is a maid."""
        view, game = self.view, self.view.game
        if view.over or view.seat != view.turn:
            raise ValueError("The next draw needs the view of the seat to move: state.view(state.turn).")
        partners = (card for card in game.deck if any(game.can_pair(held, card) for held in view.hand))
        return self._in_the_fan(partners), self.next_maid

    @property
    def next_maid(self) -> float:
        """The chance that the next draw takes a maid, whoever draws."""
        return self._in_the_fan(self.view.game.maid_cards)

    def _in_the_fan(self, cards: Iterable[Card]) -> float:
        """The chance that the next draw takes one of these cards."""
        giver = self.view.giver
        if giver is None:
            return 0
        return min(1, sum(self._chance(giver, card) for card in cards) / self.view.hand_sizes[giver])

    def deductions(self, names: Sequence[str] = LETTERS) -> tuple[str, ...]:
        return deductions(self.view, self.maid, self.exact, names)

    def _sample(self, seed: int) -> OldMaidState:
        view, roll = self.view, die(seed, "sample")
        hands: list[list[Card]] = [[] for _ in view.hand_sizes]
        for node in self._layouts.one_layout(roll):
            group, places = self._nodes[node]
            unseen = iter(shuffled(self._unseen[group], roll))
            for hand, held in zip(hands, places, strict=True):
                if held != NONE:
                    hand.append(held if isinstance(held, Card) else next(unseen))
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
