"""What a seat can work out about the hidden cards in Jacks, Twos and Eights."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import fields
from functools import cached_property, lru_cache
from math import comb
from typing import cast
from zlib import crc32

import numpy as np

from cardgames.analysis.beliefs import Beliefs
from cardgames.engine import checks
from cardgames.engine.cards import DECK, Card, Hand, Rank, Suit, read_cards, unnamed
from cardgames.engine.chance import die, shuffled
from cardgames.engine.events import Ended
from cardgames.engine.words import LETTERS
from cardgames.jacks_twos_eights.beliefs.clues import Story
from cardgames.jacks_twos_eights.beliefs.deductions import deductions
from cardgames.jacks_twos_eights.beliefs.grids import Grids
from cardgames.jacks_twos_eights.beliefs.kinds import kinds_in
from cardgames.jacks_twos_eights.beliefs.players import UNKNOWN, Player, known
from cardgames.jacks_twos_eights.beliefs.scaling import NoLayout
from cardgames.jacks_twos_eights.beliefs.working import WorkingStep, steps
from cardgames.jacks_twos_eights.bots import RandomLayer
from cardgames.jacks_twos_eights.events import Drew
from cardgames.jacks_twos_eights.fast import habits
from cardgames.jacks_twos_eights.fast.bits import Sets, bits, cards_in, of_kind
from cardgames.jacks_twos_eights.rules import JacksTwosEightsState, JacksTwosEightsView

Kind = Suit | Rank | str | Iterable[str]
WORTH = 2_000  # independent layouts, with which a chance is good to about 1 point
WORTH_FOR_A_STEP = 800  # on the way to a belief, of which a working has several
MOST_TRIED = 12  # layouts for each that is wanted
POOL, POOLS = 2_000, 32  # Samples are drawn a pool at a time, which costs little more than drawing one.


@lru_cache(maxsize=16)
def beliefs(view: JacksTwosEightsView) -> "HandBeliefs":
    return weighed(view, WORTH, luck(view, "layouts"))


def weighed(view: JacksTwosEightsView, worth: int, rng: np.random.Generator) -> "HandBeliefs":
    """From layouts as good as so many independent ones. A bot whose moves do not fit counts as unknown."""
    story, everyone = Story(view), range(view.game.players)
    seats = [_player(view, seat) for seat in everyone]
    with suppress(NoLayout):
        return HandBeliefs(story, seats, worth, rng)
    seats = [seats[seat] if _fits(story, seat, rng) else UNKNOWN for seat in everyone]
    with suppress(NoLayout):
        return HandBeliefs(story, seats, worth, rng)
    return HandBeliefs(story, [UNKNOWN] * len(seats), worth, rng)


def _player(view: JacksTwosEightsView, seat: int) -> Player:
    bot = view.known_bot(seat)
    return known(cast(RandomLayer, bot)) if habits.are_known(bot) else UNKNOWN


def _fits(story: Story, seat: int, rng: np.random.Generator) -> bool:
    alone = [UNKNOWN] * story.view.game.players
    alone[seat] = _player(story.view, seat)
    try:
        return alone[seat] != UNKNOWN and bool(HandBeliefs(story, alone, WORTH, rng))
    except NoLayout:
        return False
    return True


def luck(view: JacksTwosEightsView, purpose: str) -> np.random.Generator:
    """Random numbers that depend on the view alone, and are the same in every process."""
    seen = f"{purpose} {view.seat} {view.step} {view.hand} {view.hand_sizes} {view.pile}"
    return np.random.default_rng(crc32(seen.encode()))


class HandBeliefs(Beliefs):
    """A kind of card is a Suit (jacks aside), a Rank, or some cards such as "2H 2S"."""

    view: JacksTwosEightsView

    def __init__(
        self,
        story: Story,
        seats: Sequence[Player],
        worth: int,
        rng: np.random.Generator,
        ignored: Container[int] = (),
    ) -> None:
        self.story, self.seats, self.view = story, seats, story.view
        self.unseen = unnamed(DECK, self.view.hand + self.view.pile)
        self.grids = Grids(story, seats, ignored)
        self._roughly = self.grids.roughly_held()
        self._pools: dict[int, tuple[Sets, Sets]] = {}
        listed = self.grids.listed()
        self.is_listed = listed is not None
        if listed:
            self.layouts = listed
        else:
            self._sample_layouts(worth, rng)
        # While no clue tells one unseen card from another, every layout is as likely as the next.
        self.even = not self.grids.heeded and sum(bool(one.hidden) for one in story.shuffles) == 1
        self.exact = self.is_listed or self.even or bool(np.isin(self._roughly, (0, 1)).all())

    def ignoring(self, moves: Container[int]) -> "HandBeliefs":
        """The beliefs of someone who draws no conclusion from the moves with these numbers."""
        return HandBeliefs(self.story, self.seats, WORTH_FOR_A_STEP, luck(self.view, "step"), moves)

    def holds_any(self, seat: int, kind: Kind) -> float:
        """The chance that a seat holds at least one card of a kind."""
        seat, cards = checks.whole("seat", seat, 0, self.view.game.players - 1), _cards(kind)
        if seat == self.view.seat:
            return float(not set(cards).isdisjoint(self.view.hand))
        blind = self.blind_count(seat, cards)
        if self.even or blind in (0, 1):
            return blind
        weights = self.layouts.weights
        holding = self.layouts.hands[seat] & np.uint64(bits(cards)) != 0
        share = float(weights[holding].sum() if weights[~holding].any() else 1)
        if self.is_listed:
            return share
        # A sample alone never makes anything certain, so the grids count as one layout more.
        roughly = max(float(self._roughly[seat, card.order]) for card in cards)
        return share + (roughly - share) / (len(weights) + 1)

    def blind_count(self, seat: int, cards: Iterable[Card]) -> float:
        """The chance that a hidden hand has at least one of some cards, if all unseen cards are alike."""
        others, held = len(set(self.unseen).difference(cards)), self.view.hand_sizes[seat]
        return 1 - comb(others, held) / comb(len(self.unseen), held)

    def working(self, seat: int, kind: Kind, names: Sequence[str] = LETTERS) -> tuple[WorkingStep, ...]:
        """From the blind count, clue by clue, to `holds_any`."""
        seat = checks.whole("seat", seat, 0, self.view.game.players - 1)
        return steps(self, seat, _cards(kind), tuple(names))

    def outlook(self, seat: int) -> dict[str, float]:
        """The chance that a seat holds any clubs, diamonds, hearts, spades, twos and jacks."""
        return {name: self.holds_any(seat, cards) for name, cards in kinds_in(self.view.game).items()}

    def deductions(self, names: Sequence[str] = LETTERS) -> tuple[str, ...]:
        return tuple(deductions(self, names))

    def deals(self, count: int, rng: np.random.Generator) -> tuple[Sets, Sets]:
        """So many random layouts: the hands by seat, and any drawn card that is still to be laid or kept."""
        which = self.layouts.picked(count, rng)
        drawn = np.full(count, bits(filter(None, [self.view.drawn])), np.uint64)
        last = self.view.history[-1]
        if isinstance(last, Drew) and last.seat == self.view.turn and not self.view.drawn:
            drawn = self.layouts.last_taken[which]
        return self.layouts.hands.take(which, 1), drawn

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

    def _sample_layouts(self, worth: int, rng: np.random.Generator) -> None:
        """If a few layouts take most of the weight, lean on the styles that showed, and then try more."""
        count = 3 * worth // 2
        self.layouts = self.grids.sampled(count, rng)
        if self.layouts.worth < worth / 2:
            self.grids = Grids(self.story, self.seats, self.grids.ignored, self.layouts.mixes)
            self.layouts = self.grids.sampled(count, rng)
        if self.layouts.worth < worth / 2:
            for_each = min(count / self.layouts.worth, MOST_TRIED)
            self.layouts = self.grids.sampled(round(worth * for_each), rng)

    def _chance(self, seat: int, card: Card) -> float:
        return self.holds_any(seat, [card])

    def _sample(self, seed: int) -> JacksTwosEightsState:
        roll = die(seed, "guess")
        pool, number = divmod(int(roll() * POOLS * POOL), POOL)
        if pool not in self._pools:
            rng = luck(self.view, f"pool {pool}")
            self._pools[pool] = weighed(self.view, POOL, rng).deals(POOL, rng)
        layouts, drawn = self._pools[pool]
        layout = layouts[:, number].tolist()
        stock = shuffled(cards_in(bits(self.unseen) & ~sum(layout)), roll)
        hands, just_drawn = tuple(map(cards_in, layout)), cards_in(int(drawn[number]))
        return self.known.but(seed=seed, hands=hands, stock=stock, drawn=next(iter(just_drawn), None))


def _cards(kind: Kind) -> Hand:
    cards = of_kind(kind) if isinstance(kind, Suit | Rank) else dict.fromkeys(read_cards(kind))
    return tuple(card for card in cards if card.order < len(DECK))  # A joker is in no hand.
