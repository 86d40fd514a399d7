"""The rules of Jacks, Twos and Eights. What fits on what is in `laying.py`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

from cardgames import checks
from cardgames.cards import Card, Hand, Suit, without
from cardgames.chance import die, shuffled
from cardgames.frozen import made
from cardgames.game import Game, State, View
from cardgames.jacks_twos_eights import events
from cardgames.jacks_twos_eights.laying import (
    EIGHT,
    JACK,
    TWO,
    fits,
    is_run,
    is_set,
    playable,
    runs_from,
    sets_from,
    what_fits,
)
from cardgames.jacks_twos_eights.position import read_position
from cardgames.moves import DRAW, KEEP, IllegalMove, Move, lay

HAND_SIZE = 7


def points(card: Card) -> int:
    """Ace 1, two to ten their number, queen and king 10, jack 20."""
    return 20 if card.rank is JACK else min(card.rank.value, 10)


@dataclass(frozen=True)
class JacksTwosEights(Game):
    """Follow the suit or the rank. The first to lay their last card wins."""

    name = "jacks-twos-eights"
    title = "Jacks, Twos and Eights"

    _: KW_ONLY
    twos: str = "back"  # "on" sends an answered penalty to the next seat instead
    answer_last_two: bool = True  # a last card that is a two can still be answered
    win_on_eight: bool = True  # an eight can be the winning card
    multi_card: bool = False  # sets and runs can be laid in one turn
    draw_by_choice: bool = False  # a player may draw although a card fits
    first: int = 0  # the seat that moves first

    def __post_init__(self) -> None:
        switches = ("answer_last_two", "win_on_eight", "multi_card", "draw_by_choice")
        self._keep(
            players=checks.whole("players", self.players, 2, 7),
            twos=checks.one_of("rule for twos called", self.twos, ["back", "on"]),
            first=checks.whole("first", self.first, 0, self.players - 1),
            **{option: checks.switch(option, getattr(self, option)) for option in switches},
        )

    def deal(self, seed: int | None = None) -> "JacksTwosEightsState":
        """Seven cards each. The next card starts the pile, and has no effect even if it is special."""
        seed, deck = self.shuffled_deck(seed)
        dealt = HAND_SIZE * self.players
        hands = tuple(deck[seat : dealt : self.players] for seat in range(self.players))
        top, stock = deck[dealt], deck[dealt + 1 :]
        state = JacksTwosEightsState(
            game=self, seed=seed, hands=hands, turn=self.first, pile=(top,), suit=top.suit, stock=stock
        )
        return state._opened(chosen=False)

    def setup(self, hands: Sequence[str | Iterable[str]], **position: Any) -> "JacksTwosEightsState":
        """A chosen position, with any of `turn`, `top`, `suit`, `penalty`, `stock` and `seed`."""
        fields = read_position(self.options, self._read_hands(hands), **position)
        return JacksTwosEightsState(game=self, **fields)._opened(chosen=True)


@dataclass(frozen=True)
class JacksTwosEightsView(View):
    game: JacksTwosEights
    pile: Hand
    suit: Suit
    penalty: int
    stock_size: int
    drawn: Card | None  # the card that this seat just drew, and may lay or keep

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def playable(self) -> list[Card]:
        """The cards of this hand that a lay can start with."""
        return playable(self.hand, self.pile[-1], self.suit, self.penalty, self.drawn)

    def moves(self) -> tuple[Move, ...]:
        if self.turn is None or self.seat != self.turn:
            return ()
        lays = [move for cards in self._layable() for move in self._ways_to_lay(cards)]
        if self.drawn:
            return (*lays, KEEP)
        may_draw = self.penalty or not lays or self.game.draw_by_choice
        return (*lays, DRAW) if may_draw else tuple(lays)

    def _layable(self) -> Iterator[Hand]:
        for card in self.playable:
            yield (card,)
            if self.game.multi_card and not self.drawn:
                yield from sets_from(card, self.hand)
                yield from () if self.penalty else runs_from(card, self.hand)

    def _ways_to_lay(self, cards: Hand) -> list[Move]:
        left = len(self.hand) - len(cards)
        suits = list(Suit) if cards[-1].rank is JACK and left else [None]
        return [
            lay(cards, suit, call) for suit in suits for call in ((True, False) if left == 1 else (False,))
        ]


@dataclass(frozen=True, kw_only=True)
class JacksTwosEightsState(State):
    game: JacksTwosEights
    pile: Hand  # top card last
    suit: Suit  # the suit in force
    stock: Hand  # next card first
    penalty: int = 0  # cards owed to twos
    target: int = 0  # during a penalty: the seat that the first two was aimed at
    drawn: Card | None = None  # just drawn, and it fits
    forgot: tuple[int, ...] = ()  # seats that owe a card for a forgotten call
    emptied: tuple[int, ...] = ()  # seats that laid their last card, first one first
    reshuffles: int = 0

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(sum(map(points, hand)) for hand in self.hands)

    def view(self, seat: int | None) -> JacksTwosEightsView:
        seen = {
            "pile": self.pile,
            "suit": self.suit,
            "penalty": self.penalty,
            "stock_size": len(self.stock),
            "drawn": self.drawn if seat == self.turn else None,
        }
        return self.cut_view(JacksTwosEightsView, seat, seen)

    def position(self) -> dict[str, Any]:
        table = {"top": self.top, "suit": self.suit, "penalty": self.penalty, "stock": " ".join(self.stock)}
        return super().position() | table

    def _opened(self, chosen: bool) -> Self:
        return self.dealt(chosen).telling(events.TurnedUp(self.pile, self.suit, self.penalty))

    def _without_needless_suit(self, move: Move) -> Move:
        """A jack that empties the hand needs no suit, and one that is named anyway is ignored."""
        if not move.verb and move.cards[-1].rank is JACK:
            assert self.turn is not None
            if len(move.cards) == len(self.hands[self.turn]):
                return lay(move.cards, None, move.call)
        return move

    def after(self, move: Move) -> Self:
        seat = self.turn
        assert seat is not None
        if not move.verb:
            hand = without(self.hands[seat], move.cards)
            if len(hand) + len(move.cards) != len(self.hands[seat]):
                raise IllegalMove(_why_not_held(move.cards, self.hands[seat]))
            self._check_cards(move.cards)
            self._check_words(move, len(hand))
            return self._lay(seat, move, hand)
        if move == DRAW:
            return self._pick_up(seat) if self.penalty else self._draw(seat)
        if move != KEEP:
            raise IllegalMove(f"'{move}' is no move in this game: lay a card (like 7H), draw, or keep.")
        if not self.drawn:
            raise IllegalMove("You can only keep a card that you have just drawn and that fits.")
        return self.telling(events.Kept(seat, self.drawn), drawn=None)._pass_to(seat + 1)

    def _check_cards(self, cards: Hand) -> None:
        if self.drawn and cards != (self.drawn,):
            raise IllegalMove(
                f"After a draw, only the drawn card may be laid: lay {self.drawn} alone, or keep it."
            )
        if self.penalty and any(card.rank is not TWO for card in cards):
            raise IllegalMove(f"Only a two answers a two: lay one, or pick up {self.penalty} cards.")
        if len(cards) > 1:
            if not self.game.multi_card:
                raise IllegalMove("Lay one card at a time. Sets and runs are a house rule, and it is off.")
            if not (is_set(cards) or is_run(cards)):
                raise IllegalMove(
                    "Cards laid together need one rank, or are a run of three or more in one suit."
                )
        if not fits(cards[0], self.pile[-1], self.suit):
            raise IllegalMove(f"{cards[0]} does not fit: play {what_fits(self.top, self.suit)}.")

    def _check_words(self, move: Move, left: int) -> None:
        if move.cards[-1].rank is JACK:
            if left and not move.suit:
                raise IllegalMove(f"Whoever lays a jack names a suit, like {move.cards[-1]}>S for spades.")
        elif move.suit:
            raise IllegalMove("Only a jack on top of the pile lets you name a suit.")
        if move.call and left != 1:
            raise IllegalMove(f"Call 'last card' only when your lay leaves one card. This one leaves {left}.")

    def _lay(self, seat: int, move: Move, hand: Hand) -> Self:
        """The cards go on the pile, and the last of them has its effect."""
        top = move.cards[-1]
        state = self.telling(
            made(events.Laid, {"seat": seat, "move": move, "onto": self.pile[-1], "suit": self.suit}),
            hands=self.hands_with(seat, hand),
            pile=self.pile + move.cards,
            suit=move.suit or top.suit,
            drawn=None,
            turn=(seat + 1) % self.game.players,
        )
        if len(hand) == 1 and not move.call:
            state = state.but(forgot=(*self.forgot, seat))
        if not hand:
            if top.rank is EIGHT and not self.game.win_on_eight:
                state = state._take(seat, 1, events.Fined, "last eight")
            elif top.rank is TWO and self.game.answer_last_two:
                state = state.but(emptied=(*self.emptied, seat))
            else:
                return state.but(penalty=0).won_by(seat)
        if top.rank is TWO:
            return state._attack(seat, twos=sum(card.rank is TWO for card in move.cards))
        if top.rank is EIGHT:
            return state.telling(events.Skipped((seat + 1) % self.game.players))._pass_to(seat + 2)
        return state._pass_to(seat + 1)

    def _attack(self, seat: int, twos: int) -> Self:
        """Each two adds 2 to the penalty. The first is aimed at the next seat, and an answer goes back."""
        goes_back = self.penalty and self.game.twos == "back" and seat == self.target
        victim = (seat - 1 if goes_back else seat + 1) % self.game.players
        penalty, target = self.penalty + 2 * twos, self.target if self.penalty else victim
        return self.telling(events.Attacked(victim, penalty), penalty=penalty, target=target)._pass_to(victim)

    def _pick_up(self, seat: int) -> Self:
        """After the pick-up, the first hand to have emptied wins, if one is still empty."""
        state = self._take(seat, self.penalty, events.PickedUp, self.penalty).but(
            penalty=0, target=0, emptied=()
        )
        for player in self.emptied:
            if not state.hands[player]:
                return state.won_by(player)
        following = (self.target + 1 if self.game.twos == "back" else seat + 1) % self.game.players
        return state._pass_to(following + 1 if following == seat else following)

    def _draw(self, seat: int) -> Self:
        """Draw one card. If it fits, the player may lay it or keep it; if not, the turn passes."""
        hand, top = self.hands[seat], self.pile[-1]
        if self.drawn:
            raise IllegalMove(f"You draw only one card in a turn: lay {self.drawn}, or keep it.")
        if not self.game.draw_by_choice and (could_lay := playable(hand, top, self.suit, 0, None)):
            raise IllegalMove(f"You may draw only when no card fits, and {could_lay[0]} does.")
        state = self._take(seat, 1, events.Drew, top, self.suit)
        for card in state.hands[seat][len(hand) :]:
            if fits(card, top, self.suit):
                return state.but(drawn=card)
        return state._pass_to(seat + 1)

    def _pass_to(self, seat: int) -> Self:
        """A turn starts. Whoever forgot to call 'last card' now gets an extra card."""
        seat %= self.game.players
        if seat not in self.forgot:
            return self if seat == self.turn else self.but(turn=seat)
        forgot = tuple(other for other in self.forgot if other != seat)
        return self.but(turn=seat, forgot=forgot)._take(seat, 1, events.Fined, "forgotten call")

    def _take(self, seat: int, wanted: int, kind: type[events.TookCards], *details: Any) -> Self:
        """Take cards from the stock, refilled from the pile if need be. If there are too few, take those."""
        state = self._reshuffled() if len(self.stock) < wanted and len(self.pile) > 1 else self
        cards = state.stock[:wanted]
        hands = self.hands_with(seat, self.hands[seat] + cards)
        return state.telling(kind(seat, len(cards), cards, *details), hands=hands, stock=state.stock[wanted:])

    def _reshuffled(self) -> Self:
        under_the_top = self.pile[:-1]
        return self.telling(
            events.Reshuffled(under_the_top),
            stock=self.stock + shuffled(under_the_top, die(self.seed, "reshuffle", self.reshuffles)),
            pile=self.pile[-1:],
            reshuffles=self.reshuffles + 1,
        )


def _why_not_held(cards: Hand, hand: Hand) -> str:
    if missing := without(cards, hand):
        return f"You can only lay your own cards, and {missing[0]} is not in your hand."
    return "Each card can be laid only once."
