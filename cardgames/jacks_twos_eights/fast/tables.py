"""Many games of Jacks, Twos and Eights at once, on arrays with one entry for each table.

Each move is made by one seat, `at` some of the tables. What the cards do is read from the game.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Self

import numpy as np

from cardgames.engine.cards import DECK, Suit
from cardgames.jacks_twos_eights.fast.bits import ALL, BIT, NO_CARD, WIDTH, Numbers, Sets, bits, shuffle
from cardgames.jacks_twos_eights.fast.effects import PLAINLY, Effects, effects_of, showing
from cardgames.jacks_twos_eights.laying import EIGHT
from cardgames.jacks_twos_eights.rules import JacksTwosEights, JacksTwosEightsState

NOBODY = -1
IS_EIGHT = np.array([card.rank is EIGHT for card in DECK])


@dataclass
class Tables:
    game: JacksTwosEights
    effects: Effects
    rng: np.random.Generator
    hands: Sets  # by seat, then by table
    forgot: Numbers  # likewise: whether that seat owes a card for a forgotten call
    emptied: Numbers  # likewise: lower for a hand that emptied earlier in this run of twos
    stock: Numbers  # by table, then by place
    taken: Numbers  # how many cards of its stock a table has used
    turn: Numbers
    direction: Numbers
    showing: Numbers  # the top card and the suit in force, as `effects.showing` numbers them
    allowed: Sets  # the cards that fit, or during a penalty those that answer it
    drawn: Sets  # at the start only: a card just drawn, which fits
    penalty: Numbers
    target: Numbers
    winner: Numbers
    laid: Numbers  # how many cards have been laid since the start

    @classmethod
    def dealt(cls, game: JacksTwosEights, games: int, rng: np.random.Generator) -> Self:
        tables = cls.of([game.deal(0)], rng).chosen(np.zeros(games, np.intp))
        tables.stock, dealt = shuffle(np.full(games, ALL), rng), game.hand_size * game.players
        tables.hands[:] = 0
        for place, cards in enumerate(tables.stock[:, :dealt].T.copy()):
            tables.hands[place % game.players] |= BIT.take(cards)
        tables.showing[:] = PLAINLY.take(tables.stock[:, dealt])
        tables.allowed[:] = tables.effects.fits.take(tables.showing)
        tables.taken[:] = dealt + 1
        return tables

    @classmethod
    def of(cls, states: Sequence[JacksTwosEightsState], rng: np.random.Generator) -> Self:
        """A table for each state."""
        game, seats = states[0].game, range(states[0].game.players)
        effects = effects_of(game)
        stocks = [bytes(card.order for card in s.stock).ljust(WIDTH, bytes([NO_CARD])) for s in states]
        allowed = [effects.answers if s.penalty else effects.fitting(s.top, s.suit) for s in states]
        emptied = [[s.emptied.index(seat) if seat in s.emptied else 0 for s in states] for seat in seats]
        return cls(
            game,
            effects,
            rng,
            hands=np.array([[bits(s.hands[seat]) for s in states] for seat in seats], np.uint64),
            forgot=np.array([[seat in s.forgot for s in states] for seat in seats]),
            emptied=np.array(emptied, np.int16) - np.array([len(s.emptied) for s in states], np.int8),
            stock=np.array([list(stock) for stock in stocks], np.uint8),
            taken=np.zeros(len(states), np.uint8),
            turn=np.array([NOBODY if s.turn is None else s.turn for s in states], np.int8),
            direction=np.array([s.direction for s in states], np.int8),
            showing=np.array([showing(s.top, s.suit) for s in states], np.intp),
            allowed=np.array(allowed, np.uint64),
            drawn=np.array([bits([s.drawn]) if s.drawn else 0 for s in states], np.uint64),
            penalty=np.array([s.penalty for s in states], np.int16),
            target=np.array([s.target for s in states], np.int8),
            winner=np.array([s.winners[0] if s.winners else NOBODY for s in states], np.int8),
            laid=np.zeros(len(states), np.int32),
        )

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """One batch is played several times as fast as many small ones."""
        arrays: dict[str, Any] = {
            name: np.concatenate([getattr(part, name) for part in parts], axis)
            for name, axis in parts[0]._table_axes().items()
        }
        return replace(parts[0], **arrays)

    def _table_axes(self) -> dict[str, int]:
        return {field.name: 0 if field.name == "stock" else -1 for field in fields(self)[3:]}

    def chosen(self, which: Numbers) -> Self:
        """Copies of some tables. A table may be named many times."""
        copies = {name: getattr(self, name).take(which, axis) for name, axis in self._table_axes().items()}
        return replace(self, **copies)

    def lay(self, seat: int, at: Numbers, cards: Sets, top: Numbers, shown: Numbers, extra: int = 0) -> None:
        """The cards go on the pile, and the top one has its effect. The others add `extra` to a penalty."""
        effects, hands = self.effects, self.hands[seat][at] ^ cards
        self.hands[seat][at] = hands
        self.laid[at] += np.bitwise_count(cards)
        self.showing[at], self.allowed[at] = shown, effects.fits[shown]
        if effects.can_reverse:
            self.direction[at.compress(effects.reverses[top])] *= -1
        self.turn[at] = self.seat_after(seat, at)
        skipping = at.compress(effects.skips[top])
        self.turn[skipping] = self.seat_after(seat, skipping, 2)
        if (attacks := effects.attacks[top].nonzero()[0]).size:
            self._attack(seat, at[attacks], effects.penalties[top[attacks]] + extra)
        if (last := (hands == 0).nonzero()[0]).size:
            self._laid_last(seat, at[last], top[last])

    def _attack(self, seat: int, at: Numbers, cost: Numbers) -> None:
        before = self.penalty[at]
        self.penalty[at], self.allowed[at] = before + cost, self.effects.answers
        first = at[before == 0]
        self.target[first] = self.seat_after(seat, first)
        if self.game.twos == "back":
            answered = at[self.target[at] == seat]
            self.turn[answered] = self.seat_after(seat, answered, -1)

    def _laid_last(self, seat: int, at: Numbers, top: Numbers) -> None:
        wins = np.ones(len(at), bool)
        if self.game.answer_last_two:
            wins &= ~self.effects.attacks[top]
            self.emptied[seat][at] = self.penalty[at]
        if not self.game.win_on_eight:
            wins &= ~IS_EIGHT[top]
            self.take(seat, at[IS_EIGHT[top]])
        self._won(at[wins], seat)

    def pick_up(self, seat: int, at: Numbers) -> None:
        """After the pick-up, the first hand to have emptied wins, if one is still empty."""
        owing, penalty = at, self.penalty[at]
        for taken in range(1, len(DECK)):
            self.take(seat, owing)
            more = penalty > taken
            owing, penalty = owing.compress(more), penalty.compress(more)
            if not owing.size:
                break
        self.penalty[at], self.allowed[at] = 0, self.effects.fits[self.showing[at]]
        following = self.seat_after(self.target[at], at) if self.game.twos == "back" else seat
        self.turn[at] = np.where(following == seat, self.seat_after(seat, at), following)
        if (ended := at[~self.hands.take(at, 1).all(0)]).size:
            order = np.where(self.hands[:, ended] == 0, self.emptied[:, ended], np.iinfo(np.int16).max)
            self._won(ended, order.argmin(0))

    def draw(self, seat: int, at: Numbers) -> Sets:
        """Draw one card, and pass the turn. If the card fits, it is returned and may still be laid."""
        self.turn[at] = self.seat_after(seat, at)
        return self.take(seat, at) & self.allowed[at]

    def fine(self, seat: int, at: Numbers) -> None:
        """A turn starts. Whoever forgot to call 'last card' now gets an extra card."""
        if (owing := at.compress(self.forgot[seat][at])).size:
            self.forgot[seat][owing] = False
            self.take(seat, owing)

    def take(self, seat: int, at: Numbers) -> Sets:
        """Take a card from the stock, refilled from the pile if need be. If there is none, take nothing."""
        places = self.taken[at]
        cards: Sets = BIT.take(self.stock.take(at * WIDTH + places))
        self.taken[at] = places + 1
        if not cards.all():
            dry = at[cards == 0]
            pile = ALL ^ np.bitwise_or.reduce(self.hands[:, dry])
            self.stock[dry], self.taken[dry] = (
                shuffle(pile ^ BIT[self.showing[dry] // len(Suit)], self.rng),
                1,
            )
            cards[cards == 0] = BIT[self.stock[dry, 0]]
        self.hands[seat][at] |= cards
        return cards

    def _won(self, at: Numbers, winner: int | Numbers) -> None:
        self.turn[at], self.winner[at] = NOBODY, winner

    def seat_after(self, seat: int | Numbers, at: Numbers, steps: int = 1) -> int | Numbers:
        direction = self.direction[at] if self.effects.can_reverse else 1  # One number is quicker.
        return (seat + steps * direction) % self.game.players
