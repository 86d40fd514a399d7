"""What a seat can work out about the hidden cards in Jacks, Twos and Eights."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import fields
from functools import cached_property, lru_cache
from math import comb
from zlib import crc32

import numpy as np

from cardgames.analysis.beliefs import Beliefs
from cardgames.engine import checks
from cardgames.engine.cards import DECK, Card, Hand, Rank, Suit, read_cards, unnamed
from cardgames.engine.chance import die, shuffled
from cardgames.engine.events import Ended
from cardgames.engine.known_rules import KnownRules
from cardgames.engine.words import LETTERS
from cardgames.jacks_twos_eights.beliefs.clues import follow
from cardgames.jacks_twos_eights.beliefs.counting import Layouts, TooMany
from cardgames.jacks_twos_eights.beliefs.deductions import deductions
from cardgames.jacks_twos_eights.beliefs.weighing import Grid, Grids, Shares
from cardgames.jacks_twos_eights.beliefs.working import Step, steps
from cardgames.jacks_twos_eights.events import Drew
from cardgames.jacks_twos_eights.fast.bits import BIT, Numbers, Sets, bits, cards_in, fitting, of_kind
from cardgames.jacks_twos_eights.laying import JACK, TWO
from cardgames.jacks_twos_eights.rules import JacksTwosEights, JacksTwosEightsState, JacksTwosEightsView

KNOWS = KnownRules(
    "The beliefs hold for",
    JacksTwosEights,
    (
        "twos",
        "answer_last_two",
        "win_on_eight",
        "multi_card",
        "draw_by_choice",
        "first",
        "hand_size",
        "reverse_on",
    ),
)
Kind = Suit | Rank | str | Iterable[str]
KINDS = {f"{suit.word}s": of_kind(suit) for suit in Suit} | {"twos": of_kind(TWO), "jacks": of_kind(JACK)}
POOL, POOLS = 2_000, 32  # Layouts are drawn a pool at a time, which costs little more than drawing one.
SMALL_POOL = 600  # for a step on the way to a belief, of which a working has several


@lru_cache(maxsize=16)
def beliefs(view: JacksTwosEightsView) -> "HandBeliefs":
    try:
        return Counted(view)
    except TooMany:
        return Weighed(view)


def luck(view: JacksTwosEightsView, purpose: str) -> np.random.Generator:
    """Random numbers that depend on the view alone, and are the same in every process."""
    seen = f"{purpose} {view.seat} {view.step} {view.hand} {view.hand_sizes} {view.pile}"
    return np.random.default_rng(crc32(seen.encode()))


class HandBeliefs(Beliefs):
    """A kind of card is a Suit (jacks aside), a Rank, or some cards such as "2H 2S"."""

    view: JacksTwosEightsView
    held: Numbers  # the chance of each card, by seat
    pool_size = POOL

    def __init__(self, view: JacksTwosEightsView, ignored: Container[int]) -> None:
        KNOWS.check(view.game)
        self.view, self.ignored = view, ignored
        self.unseen = unnamed(DECK, view.hand + view.pile)
        self._pools: dict[int, Sets] = {}

    @cached_property
    def known(self) -> JacksTwosEightsState:
        """The state behind the view, with no card in any hand or in the stock."""
        view, names = self.view, {field.name for field in fields(JacksTwosEightsState)}
        seen = {name: value for name, value in vars(view).items() if name in names}
        state = JacksTwosEightsState(**seen, seed=0, hands=((),) * view.game.players, stock=())
        end = view.history[-1]
        return state.but(winners=end.winners, losers=end.losers) if isinstance(end, Ended) else state

    @cached_property
    def draws(self) -> Counter[tuple[int, Suit]]:
        """How often each seat drew on each suit."""
        return Counter((event.seat, event.suit) for event in self.view.history if isinstance(event, Drew))

    @cached_property
    def grids(self) -> Sequence[Grid]:
        follow(self.view, notes := Grids())
        return [grid for grid in notes.grids if grid.hidden.any()]

    @cached_property
    def shares(self) -> list[Shares]:
        return [Shares(grid, self.view.game.players, self.ignored) for grid in self.grids]

    def ignoring(self, moves: Container[int]) -> "HandBeliefs":
        """The beliefs of someone who draws no conclusion from the moves with these numbers."""
        partly = Weighed(self.view, moves, self.grids)
        partly.pool_size = SMALL_POOL
        return partly

    @abstractmethod
    def deals(self, count: int, rng: np.random.Generator) -> Sets:
        """The hands, by seat, in so many random layouts. Likelier layouts come more often."""

    @abstractmethod
    def _any(self, seat: int, cards: Hand) -> float: ...

    def holds_any(self, seat: int, kind: Kind) -> float:
        """The chance that a seat holds at least one card of a kind."""
        seat, cards = checks.whole("seat", seat, 0, self.view.game.players - 1), _cards(kind)
        each = [self._chance(seat, card) for card in cards]
        return min(max([self._any(seat, cards), *each]), sum(each), 1.0)

    def blind_count(self, seat: int, cards: Iterable[Card]) -> float:
        """The chance that a hidden hand has at least one of some cards, if all unseen cards are alike."""
        others, held = len(set(self.unseen).difference(cards)), self.view.hand_sizes[seat]
        return 1 - comb(others, held) / comb(len(self.unseen), held)

    def working(self, seat: int, kind: Kind, names: Sequence[str] = LETTERS) -> tuple[Step, ...]:
        """From the blind count, clue by clue, to `holds_any`."""
        seat = checks.whole("seat", seat, 0, self.view.game.players - 1)
        return steps(self, seat, _cards(kind), tuple(names))

    def outlook(self, seat: int) -> dict[str, float]:
        """The chance that a seat holds any clubs, diamonds, hearts, spades, twos and jacks."""
        return {name: self.holds_any(seat, cards) for name, cards in KINDS.items()}

    def deductions(self, names: Sequence[str] = LETTERS) -> tuple[str, ...]:
        return tuple(line for line, _ in deductions(self, names))

    def _chance(self, seat: int, card: Card) -> float:
        return float(self.held[seat, card.order]) if card.order < len(DECK) else 0.0

    def _pool(self, number: int) -> Sets:
        if number not in self._pools:
            self._pools[number] = self.deals(self.pool_size, luck(self.view, f"pool {number}"))
        return self._pools[number]

    def _sample(self, seed: int) -> JacksTwosEightsState:
        view, roll = self.view, die(seed, "guess")
        pool, number = divmod(int(roll() * POOLS * self.pool_size), self.pool_size)
        layout = self._pool(pool)[:, number].tolist()
        hands, drawn = tuple(map(cards_in, layout)), view.drawn
        last = next(reversed(view.history))
        if isinstance(last, Drew) and last.seat == view.turn and not drawn:  # It fits, but we cannot see it.
            drawn = shuffled(fitting(view.top, view.suit).intersection(hands[last.seat]), roll)[0]
        stock = shuffled(cards_in(bits(self.unseen) & ~sum(layout)), roll)
        return self.known.but(seed=seed, hands=hands, stock=stock, drawn=drawn)


class Counted(HandBeliefs):
    exact = True

    def __init__(self, view: JacksTwosEightsView, ignored: Container[int] = ()) -> None:
        super().__init__(view, ignored)
        follow(view, layouts := Layouts(view.game.players, ignored))
        self.layouts = np.array(list(layouts.weights), np.uint64).T
        self.weights = np.array(list(layouts.weights.values()))
        holding = self.layouts[:, None] & BIT[: len(DECK), None] != 0
        self.held = np.where(holding.all(2), 1, holding @ self.weights)

    def ignoring(self, moves: Container[int]) -> HandBeliefs:
        try:
            return Counted(self.view, moves)
        except TooMany:
            return super().ignoring(moves)

    def deals(self, count: int, rng: np.random.Generator) -> Sets:
        return self.layouts.take(rng.choice(len(self.weights), count, p=self.weights), 1)

    def _any(self, seat: int, cards: Hand) -> float:
        return 1 - float(self.weights[self.layouts[seat] & np.uint64(bits(cards)) == 0].sum())


class Weighed(HandBeliefs):
    def __init__(
        self, view: JacksTwosEightsView, ignored: Container[int] = (), grids: Sequence[Grid] = ()
    ) -> None:
        super().__init__(view, ignored)
        players, self.grids = view.game.players, grids or self.grids
        self.held = sum((shares.held() for shares in self.shares), np.zeros((players, len(DECK))))
        if view.seat is not None:
            self.held[view.seat, [card.order for card in view.hand]] = 1
        # While no clue tells one unseen card from another, every layout is as likely as the next.
        unseen = self.held[:, [card.order for card in self.unseen]]
        self.even = np.allclose(unseen, unseen[:, :1], rtol=0, atol=1e-12)
        self.exact = self.even or np.allclose(unseen, unseen.round(), rtol=0, atol=1e-14)

    def deals(self, count: int, rng: np.random.Generator) -> Sets:
        hands = np.zeros((self.view.game.players, count), np.uint64)
        for shares in self.shares:
            hands |= shares.hands(count, rng)
        if self.view.seat is not None:
            hands[self.view.seat] = bits(self.view.hand)
        return hands

    def _any(self, seat: int, cards: Hand) -> float:
        if self.even and seat != self.view.seat:
            return self.blind_count(seat, cards)
        hits = np.count_nonzero(self._pool(0)[seat] & np.uint64(bits(cards)))
        return float(hits + 0.5) / (self.pool_size + 1)  # A sample alone never makes anything certain.


def _cards(kind: Kind) -> Hand:
    return of_kind(kind) if isinstance(kind, Suit | Rank) else tuple(dict.fromkeys(read_cards(kind)))
