"""The rules of Old Maid. The numbers in the docstrings are those of the rule page."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from itertools import chain, combinations
from typing import Any, Self

from cardgames.engine import checks
from cardgames.engine.cards import DECK, JOKER, RANKS, Card, Hand, Rank, in_order, unnamed, without
from cardgames.engine.chance import die, shuffled, some_seed
from cardgames.engine.events import Dealt
from cardgames.engine.game import Game, State, View
from cardgames.engine.moves import IllegalMove, Move, draw
from cardgames.engine.options import SEATS, Chances, option
from cardgames.engine.words import LETTERS, count, listing
from cardgames.old_maid.events import Arranged, Flinched, Pair, Paired, Took, WentOut

QUEENS = (Card("QC"), Card("QS"))
JOKER_DECK = 13  # ranks
DECKS = {12: "Usual deck", JOKER_DECK: "Joker deck"} | {
    ranks: f"Small deck of {count(ranks, 'rank')}" for ranks in range(11, 0, -1)
}


@dataclass(frozen=True)
class OldMaid(Game):
    """Take a card from your neighbor and lay your pairs. Whoever is left with the maid loses."""

    name = "old-maid"
    title = "Old Maid"

    players: int = option(4, "Players", values=range(2, 7))
    _: KW_ONLY
    maids: int = option(
        1, "Two maids", "The queen of spades stays in too. Everyone left with a maid loses.", [1, 2]
    )
    color_pairs: bool = option(
        False, "Color pairs", "A pair needs one rank and one color: two red or two black."
    )
    reverse: bool = option(False, "Reverse", "Whoever is left with a maid wins, and the others lose.")
    ranks: int = option(
        12, "Deck", "A small deck can be worked out by hand. In the joker deck, the joker is the maid.", DECKS
    )
    first: int = option(0, "Who starts", "The deal stays the same. Only the first turn moves.", SEATS)
    tells: tuple[float, float] | None = option(
        None,
        "Tells",
        "After a draw that makes no pair, both players may flinch for all to see.",
        Chances({"Chance of a flinch at the maid": 0.6, "Chance of a flinch at another card": 0.1}),
    )
    draw_from: str = option(
        "right",
        "Draw from the left",
        "Whoever was drawn from draws next, unless they are out.",
        ["right", "left"],
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.ranks == JOKER_DECK and self.maids > 1:
            raise ValueError("The joker deck has one maid only. For two maids, choose another deck.")
        cards = len(self.deck)
        if cards < self.players:
            raise ValueError(f"{cards} cards are enough for at most {cards} players. Choose a larger deck.")

    @cached_property
    def maid_cards(self) -> Hand:
        """1. The queen of clubs is the maid."""
        return (JOKER,) if self.ranks == JOKER_DECK else QUEENS[: self.maids]

    @cached_property
    def deck(self) -> Hand:
        """1. The other queens are taken out. A small deck has only the lowest ranks."""
        ranks = [rank for rank in RANKS if rank is not Rank.QUEEN or self.ranks == JOKER_DECK]
        others = [card for card in DECK if card.rank in ranks[: self.ranks]]
        return in_order([*others, *self.maid_cards])

    def deal(self, seed: int | None = None) -> "OldMaidState":
        """2. All cards are dealt, one at a time. 3. Everyone lays their pairs."""
        seed, deck = self.shuffled_deck(seed)
        hands = tuple(deck[seat :: self.players] for seat in range(self.players))
        state = OldMaidState(game=self, seed=seed, hands=hands, turn=None)
        for seat, hand in enumerate(hands):
            state = state.telling(Dealt(seat, len(hand), in_order(hand)))
            state = state._lay_pairs(seat)
        return state._drop_out(range(self.players))._pass_to(self.first)._shuffle_fan()

    def is_pair(self, one: Card, other: Card) -> bool:
        """3. A pair is two cards of one rank, and with color pairs, of one color too."""
        if self.color_pairs:
            return one.rank is other.rank and one.suit.red == other.suit.red
        return one.rank is other.rank

    def can_pair(self, one: Card, other: Card) -> bool:
        """Whatever makes a pair, a maid is never in one."""
        return one not in self.maid_cards and other not in self.maid_cards and self.is_pair(one, other)

    def sort_out(self, cards: Iterable[Card]) -> tuple[tuple[Pair, ...], Hand]:
        """The pairs among some cards, and the cards that are left. Of three of a kind, the last stays."""
        pairs: list[Pair] = []
        left: list[Card] = []
        for card in cards:
            for held in left:
                if self.can_pair(held, card):
                    left.remove(held)
                    lower, higher = in_order([held, card])
                    pairs.append((lower, higher))
                    break
            else:
                left.append(card)
        return tuple(sorted(pairs, key=lambda pair: pair[0].order)), tuple(left)

    def giver(self, in_turn: Sequence[int]) -> int:
        """4. Of the seats with cards, clockwise from the drawer's: the last is on the drawer's right."""
        return in_turn[-1] if self.draw_from == "right" else in_turn[1]

    def setup(
        self, hands: Sequence[str | Iterable[str]], *, turn: int | None = None, seed: int = 0, **other: Any
    ) -> "OldMaidState":
        """A chosen position. Unnamed cards count as laid pairs, and the first fan keeps the given order."""
        checks.known_options(other, ["turn", "seed"])
        held = self._read_hands(hands)
        pairs, single = self.sort_out(unnamed(self.deck, chain(*held)))
        if single:
            raise ValueError(
                f"Somebody must hold {listing(single)}: only pairs can be left out of the hands."
            )
        state = OldMaidState(game=self, seed=some_seed(seed), hands=held, turn=None).dealt(chosen=True)
        for seat, hand in enumerate(held):
            for one, partner in self.sort_out(hand)[0]:
                raise ValueError(f"{LETTERS[seat]} cannot hold both {one} and {partner}: pairs are laid.")
        if pairs:
            state = state.telling(Paired(None, pairs), pairs=pairs)
        start = self.first if turn is None else checks.whole("turn", turn, 0, self.players - 1)
        state = state._drop_out(range(self.players))._pass_to(start)
        if turn is not None and not state.over and state.turn != start:
            raise ValueError(f"It cannot be {LETTERS[start]}'s turn: only a player who holds cards draws.")
        return state


@dataclass(frozen=True)
class OldMaidView(View):
    game: OldMaid
    giver: int | None
    out: tuple[int, ...]
    pairs: tuple[Pair, ...]

    def moves(self) -> tuple[Move, ...]:
        """4. On your turn, you may take any card of the giver's fan."""
        if self.giver is None or self.seat != self.turn:
            return ()
        return tuple(draw(place) for place in range(1, self.hand_sizes[self.giver] + 1))


@dataclass(frozen=True, kw_only=True)
class OldMaidState(State):
    game: OldMaid
    giver: int | None = None  # who holds out their fan
    out: tuple[int, ...] = ()  # first one first
    pairs: tuple[Pair, ...] = ()
    draws: int = 0

    def view(self, seat: int | None) -> OldMaidView:
        return self.cut_view(OldMaidView, seat, {"giver": self.giver, "out": self.out, "pairs": self.pairs})

    @property
    def arranger(self) -> int | None:
        return self.giver

    def is_secret_from(self, seat: int | None) -> bool:
        """Nobody else learns that the giver has arranged the fan."""
        return self.was_arranged and seat != self.giver

    def after(self, move: Move) -> Self:
        assert self.turn is not None and self.giver is not None
        if move.verb == "fan" and not (move.suit or move.call):
            return self._arrange(self.giver, move.cards)
        size = len(self.hands[self.giver])
        choices = "draw 1" if size == 1 else f"draw 1 to draw {size}"
        if move.verb != "draw" or move.number is None:
            side = self.game.draw_from
            raise IllegalMove(
                f"A turn is taking one unseen card from the fan on your {side}: play {choices}."
            )
        if not 1 <= move.number <= size:
            raise IllegalMove(f"The fan has {count(size, 'card')}, counted from 1: play {choices}.")
        return self._take(self.turn, self.giver, move.number)

    def _arrange(self, giver: int, fan: Hand) -> Self:
        """Before a draw, the giver may put the fan in any order."""
        if in_order(fan) != in_order(self.hands[giver]):
            raise IllegalMove("To arrange a fan, name every card of the giver's hand once, and no other.")
        return self.telling(Arranged(giver, fan), hands=self.hands_with(giver, fan))

    def _take(self, drawer: int, giver: int, place: int) -> Self:
        """4. Take one card from the giver's fan. If it completes a pair, lay the pair."""
        fan = self.hands[giver]
        card = fan[place - 1]
        hands = list(self.hands)
        hands[giver] = without(fan, [card])
        hands[drawer] += (card,)
        state = self.telling(
            Took(drawer, giver, place, len(fan), card), hands=tuple(hands), draws=self.draws + 1
        )
        if any(self.game.can_pair(held, card) for held in self.hands[drawer]):
            state = state._lay_pairs(drawer)
        else:
            state = state._flinch(card, [giver, drawer])
        return state._drop_out([giver, drawer])._pass_to(drawer + 1)._shuffle_fan()

    def _lay_pairs(self, seat: int) -> Self:
        pairs, left = self.game.sort_out(self.hands[seat])
        if not pairs:
            return self
        return self.telling(Paired(seat, pairs), hands=self.hands_with(seat, left), pairs=self.pairs + pairs)

    def _flinch(self, card: Card, seats: Iterable[int]) -> Self:
        """With tells, both players who saw the card may flinch, each by their own roll."""
        if not self.game.tells:
            return self
        at_a_maid, at_another = self.game.tells
        chance = at_a_maid if card in self.game.maid_cards else at_another
        state, roll = self, die(self.seed, "flinch", self.draws)
        for seat in seats:
            if roll() < chance:
                state = state.telling(Flinched(seat))
        return state

    def _drop_out(self, seats: Iterable[int]) -> Self:
        """5. A player without cards is out, and safe, at once."""
        state = self
        for seat in seats:
            if not self.hands[seat]:
                state = state.telling(WentOut(seat), out=(*state.out, seat))
        return state

    def _pass_to(self, seat: int) -> Self:
        """4. Turns go clockwise among those who hold cards. 6. The game ends when no pair is left to make."""
        if not any(self.game.can_pair(one, other) for one, other in combinations(chain(*self.hands), 2)):
            return self._end()
        clockwise = [(seat + step) % self.game.players for step in range(self.game.players)]
        in_turn = [player for player in clockwise if self.hands[player]]
        return self.but(turn=in_turn[0], giver=self.game.giver(in_turn))

    def _end(self) -> Self:
        """6. Whoever holds a maid loses, and everyone else wins. In reverse, it is the other way round."""
        seats, maids = range(self.game.players), set(self.game.maid_cards)
        with_a_maid = [seat for seat in seats if maids & set(self.hands[seat])]
        without_one = [seat for seat in seats if seat not in with_a_maid]
        winners = with_a_maid if self.game.reverse else without_one
        return self.but(giver=None).won_by(*winners)

    def _shuffle_fan(self) -> Self:
        """A fan is shuffled before each draw, so a place tells nothing unless the giver then arranges it."""
        if self.giver is None:
            return self
        fan = shuffled(self.hands[self.giver], die(self.seed, "fan", self.draws))
        return self.but(hands=self.hands_with(self.giver, fan))
