"""The rules of Old Maid."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from numbers import Real
from typing import Any, Self

from cardgames import checks
from cardgames.cards import DECK, JOKER, RANKS, Card, Hand, Rank, in_order, read_cards, unnamed, without
from cardgames.chance import die, shuffled, some_seed
from cardgames.events import Dealt
from cardgames.game import Game, State, View
from cardgames.moves import IllegalMove, Move, draw
from cardgames.old_maid.events import Arranged, Flinched, Pair, Paired, Took, WentOut
from cardgames.words import LETTERS, count, listing, quoted

QUEENS = read_cards("QC QS")


@dataclass(frozen=True)
class OldMaid(Game):
    """Take a card from your neighbor and lay your pairs. Whoever is left with the maid loses."""

    name = "old-maid"
    title = "Old Maid"

    _: KW_ONLY
    maids: int = 1  # 2 keeps the queen of spades in as well
    color_pairs: bool = False  # a pair needs one color too
    reverse: bool = False  # the maid wins
    ranks: int = 12  # fewer for a small deck; 13 for all 52 cards, and a joker as the maid
    first: int = 0  # the seat that draws first
    tells: tuple[float, float] | None = None  # the chance of a flinch at a maid, and at another card

    def __post_init__(self) -> None:
        self._keep(
            players=checks.whole("players", self.players, 2, 6),
            maids=checks.whole("maids", self.maids, 1, 2),
            color_pairs=checks.switch("color_pairs", self.color_pairs),
            reverse=checks.switch("reverse", self.reverse),
            ranks=checks.whole("ranks", self.ranks, 1, 13),
            first=checks.whole("first", self.first, 0, self.players - 1),
            tells=None if self.tells is None else _two_chances(self.tells),
        )
        if self.ranks == 13 and self.maids != 1:
            raise ValueError("The joker deck has one maid only. For two maids, choose another deck.")
        if len(self.deck) < self.players:
            cards = len(self.deck)
            raise ValueError(f"{cards} cards are enough for at most {cards} players. Choose a larger deck.")

    @property
    def maid_cards(self) -> Hand:
        return (JOKER,) if self.ranks == 13 else QUEENS[: self.maids]

    @property
    def deck(self) -> Hand:
        ranks = [rank for rank in RANKS if rank is not Rank.QUEEN or self.ranks == 13][: self.ranks]
        return in_order([card for card in DECK if card.rank in ranks] + list(self.maid_cards))

    def is_pair(self, one: Card, other: Card) -> bool:
        """Two cards of one rank, and with color pairs of one color. Maids never pair."""
        if one.rank is not other.rank or one in self.maid_cards:
            return False
        return not self.color_pairs or one.suit.red == other.suit.red

    def sort_out(self, cards: Iterable[Card]) -> tuple[tuple[Pair, ...], Hand]:
        """The pairs among some cards, and the cards that are left. Of three of a kind, the last stays."""
        pairs: list[Pair] = []
        left: list[Card] = []
        for card in cards:
            partner = next((held for held in left if self.is_pair(held, card)), None)
            if partner:
                left.remove(partner)
                pairs.append((partner, card) if partner.order < card.order else (card, partner))
            else:
                left.append(card)
        return tuple(sorted(pairs, key=lambda pair: pair[0].order)), tuple(left)

    def deal(self, seed: int | None = None) -> "OldMaidState":
        """Deal all the cards, one at a time, and lay the first pairs."""
        seed, deck = self.shuffled_deck(seed)
        hands = tuple(deck[seat :: self.players] for seat in range(self.players))
        state = OldMaidState(game=self, seed=seed, hands=hands, turn=None)
        for seat, hand in enumerate(hands):
            state = state.telling(Dealt(seat, len(hand), in_order(hand)))._lay_pairs(seat)
        return state._drop_out(*range(self.players))._pass_to(self.first)._shuffle_fan()

    def setup(
        self, hands: Sequence[str | Iterable[str]], *, turn: int | None = None, seed: int = 0, **other: Any
    ) -> "OldMaidState":
        """A chosen position. Unnamed cards count as laid pairs, and the first fan keeps the given order."""
        checks.known_options(other, ["turn", "seed"])
        held = self._read_hands(hands)
        pairs, single = self.sort_out(unnamed(self.deck, (card for hand in held for card in hand)))
        if single:
            raise ValueError(
                f"Somebody must hold {listing(single)}: only pairs can be left out of the hands."
            )
        state = OldMaidState(game=self, seed=some_seed(seed), hands=held, turn=None)
        for seat, hand in enumerate(held):
            for one, partner in self.sort_out(hand)[0]:
                raise ValueError(f"{LETTERS[seat]} cannot hold both {one} and {partner}: pairs are laid.")
            state = state.telling(Dealt(seat, len(hand), in_order(hand), chosen=True))
        state = state.telling(Paired(None, pairs), pairs=pairs) if pairs else state
        start = self.first if turn is None else checks.whole("turn", turn, 0, self.players - 1)
        state = state._drop_out(*range(self.players))._pass_to(start)
        if turn is not None and state.turn not in (start, None):
            raise ValueError(f"It cannot be {LETTERS[start]}'s turn: only a player who holds cards draws.")
        return state


@dataclass(frozen=True)
class OldMaidView(View):
    game: OldMaid
    giver: int | None
    out: tuple[int, ...]
    pairs: tuple[Pair, ...]

    def moves(self) -> tuple[Move, ...]:
        if self.giver is None or self.seat != self.turn:
            return ()
        return tuple(map(draw, range(1, self.hand_sizes[self.giver] + 1)))


@dataclass(frozen=True, kw_only=True)
class OldMaidState(State):
    game: OldMaid
    giver: int | None = None
    out: tuple[int, ...] = ()
    pairs: tuple[Pair, ...] = ()
    draws: int = 0

    def view(self, seat: int | None) -> OldMaidView:
        return self.cut_view(OldMaidView, seat, {"giver": self.giver, "out": self.out, "pairs": self.pairs})

    def after(self, move: Move) -> Self:
        assert self.turn is not None and self.giver is not None
        fan = self.hands[self.giver]
        if move.verb == "fan" and not (move.suit or move.call):
            if in_order(move.cards) != in_order(fan):
                raise IllegalMove("To arrange a fan, name every card of the giver's hand once, and no other.")
            return self.telling(
                Arranged(self.giver, move.cards), hands=self.hands_with(self.giver, move.cards)
            )
        choices = "draw 1" if len(fan) == 1 else f"draw 1 to draw {len(fan)}"
        if move.verb != "draw" or move.number is None:
            raise IllegalMove(f"A turn is taking one unseen card from the fan on your right: play {choices}.")
        if not 1 <= move.number <= len(fan):
            raise IllegalMove(f"The fan has {count(len(fan), 'card')}, counted from 1: play {choices}.")
        return self._take(self.turn, self.giver, move.number)

    def _take(self, drawer: int, giver: int, place: int) -> Self:
        """A turn: take one card from the giver's fan. If it completes a pair, lay the pair."""
        fan = self.hands[giver]
        card = fan[place - 1]
        state = self.but(hands=self.hands_with(giver, without(fan, [card])), draws=self.draws + 1)
        hands = state.hands_with(drawer, (*self.hands[drawer], card))
        state = state.telling(Took(drawer, giver, place, len(fan), card), hands=hands)._lay_pairs(drawer)
        if len(state.pairs) == len(self.pairs):
            state = state._flinch(card, giver, drawer)
        return state._drop_out(giver, drawer)._pass_to(drawer + 1)._shuffle_fan()

    def _lay_pairs(self, seat: int) -> Self:
        pairs, left = self.game.sort_out(self.hands[seat])
        if not pairs:
            return self
        return self.telling(Paired(seat, pairs), hands=self.hands_with(seat, left), pairs=self.pairs + pairs)

    def _flinch(self, card: Card, *seats: int) -> Self:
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

    def _drop_out(self, *seats: int) -> Self:
        """A player without cards is out, and safe, at once."""
        state = self
        for seat in seats:
            if not self.hands[seat]:
                state = state.telling(WentOut(seat), out=(*state.out, seat))
        return state

    def _pass_to(self, seat: int) -> Self:
        """The next player with cards draws from the nearest one before them, until only maids are left."""
        players = self.game.players
        holders = [other % players for other in range(seat, seat + players) if self.hands[other % players]]
        if sum(map(len, self.hands)) > self.game.maids:
            return self.but(turn=holders[0], giver=holders[-1])
        return self.but(giver=None).won_by(*sorted(holders if self.game.reverse else self.out))

    def _shuffle_fan(self) -> Self:
        """A fan is shuffled before each draw, so a place tells nothing unless the giver then arranges it."""
        if self.giver is None:
            return self
        fan = shuffled(self.hands[self.giver], die(self.seed, "fan", self.draws))
        return self.but(hands=self.hands_with(self.giver, fan))


def _two_chances(tells: Any) -> tuple[float, float]:
    if isinstance(tells, tuple | list) and len(tells) == 2:
        at_a_maid, at_another = tells
        if all(isinstance(chance, Real) and not chance < 0 and chance <= 1 for chance in tells):
            return float(at_a_maid), float(at_another)
    raise ValueError(f"tells must be two chances from 0 to 1, such as (0.6, 0.1), not {quoted(tells)}.")
