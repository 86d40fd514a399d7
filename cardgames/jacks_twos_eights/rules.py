"""The rules of Jacks, Twos and Eights. The numbers in the docstrings are those of the rule page."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

from cardgames.engine.cards import RANKS, Card, Hand, Suit, without
from cardgames.engine.chance import die, shuffled
from cardgames.engine.game import Game, State, View
from cardgames.engine.moves import DRAW, KEEP, IllegalMove, Move, lay
from cardgames.engine.options import SEATS, option
from cardgames.jacks_twos_eights import events, refusals
from cardgames.jacks_twos_eights.laying import EIGHT, JACK, TWO, runs_from, sets_from
from cardgames.jacks_twos_eights.position import read_position

MOST_DEALT = 49  # cards in all hands together
CLOCKWISE = 1  # One seat on. The other way round is -1.
PLAIN_RANKS = {str(rank): rank.plural.title() for rank in RANKS if rank not in (TWO, EIGHT, JACK)}


@dataclass(frozen=True)
class JacksTwosEights(Game):
    """Follow the suit or the rank. The first to lay their last card wins."""

    name = "jacks-twos-eights"
    title = "Jacks, Twos and Eights"

    players: int = option(4, "Players", values=range(2, 8))
    _: KW_ONLY
    twos: str = option(
        "back",
        "Twos travel on",
        "An answered two sends the penalty to the next player, not back.",
        ["back", "on"],
    )
    answer_last_two: bool = option(
        True, "A last two wins at once", "It cannot be answered, and nobody picks up."
    )
    win_on_eight: bool = option(
        True, "No win on an eight", "Whoever lays an eight as their last card picks one up."
    )
    multi_card: bool = option(
        False, "Sets and runs", "Lay several cards of one rank, or three or more in a row of one suit."
    )
    draw_by_choice: bool = option(False, "Draw by choice", "You may draw a card although you could lay one.")
    first: int = option(0, "Who starts", "The deal stays the same. Only the first turn moves.", SEATS)
    hand_size: int = option(7, "Cards each", "How many cards each player is dealt.", range(2, 13))
    reverse_on: str | None = option(
        None, "Reversing cards", "Laying one turns the direction of play round.", {None: "None"} | PLAIN_RANKS
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.players * self.hand_size > MOST_DEALT:
            most = MOST_DEALT // self.players
            raise ValueError(
                f"With {self.players} players, the deck is enough for at most {most} cards each."
            )

    def deal(self, seed: int | None = None) -> "JacksTwosEightsState":
        """1. Seven cards each. The next card starts the pile, and has no effect even if it is special."""
        seed, deck = self.shuffled_deck(seed)
        dealt = self.hand_size * self.players
        hands = tuple(deck[seat : dealt : self.players] for seat in range(self.players))
        top, stock = deck[dealt], deck[dealt + 1 :]
        state = JacksTwosEightsState(
            game=self, seed=seed, hands=hands, turn=self.first, pile=(top,), suit=top.suit, stock=stock
        )
        return state._opened(chosen=False)

    def setup(self, hands: Sequence[str | Iterable[str]], **position: Any) -> "JacksTwosEightsState":
        """A chosen position, with any of `turn`, `top`, `suit`, `penalty`, `stock` and `seed`."""
        fields = read_position(self, self._read_hands(hands), **position)
        return JacksTwosEightsState(game=self, **fields)._opened(chosen=True)

    def fits(self, card: Card, top: Card, suit: Suit) -> bool:
        """3. A jack goes on anything; any other card follows the suit in force or the top card's rank."""
        return card.rank is JACK or card.suit is suit or card.rank is top.rank

    def names_suit(self, card: Card) -> bool:
        """5. Whoever lays a jack names the suit in force."""
        return card.rank is JACK

    def skips(self, card: Card) -> bool:
        """6. After an eight, the next player misses a turn."""
        return card.rank is EIGHT

    def penalty_for(self, card: Card) -> int:
        """7. After a two, the next player picks up 2 cards, or answers with a two."""
        return 2 if card.rank is TWO else 0

    def reverses(self, card: Card) -> bool:
        """By a house rule, one rank turns the direction of play round."""
        return self.reverse_on is not None and str(card.rank) == self.reverse_on

    def points(self, card: Card) -> int:
        """11. Ace 1, two to ten their number, queen and king 10, jack 20."""
        return 20 if card.rank is JACK else min(card.rank.value, 10)

    def cost_of(self, cards: Hand) -> int:
        """7. What a lay adds to the penalty. Each two of a set counts."""
        top = cards[-1]
        return self.penalty_for(top) and sum(
            self.penalty_for(card) for card in cards if card.rank is top.rank
        )


@dataclass(frozen=True)
class JacksTwosEightsView(View):
    game: JacksTwosEights
    pile: Hand
    suit: Suit
    penalty: int
    stock_size: int
    drawn: Card | None  # the card that this seat just drew, and may lay or keep
    direction: int
    target: int = 0  # These four are as in the state. Anyone who watched could keep track of them.
    forgot: tuple[int, ...] = ()
    emptied: tuple[int, ...] = ()
    reshuffles: int = 0

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def playable(self) -> list[Card]:
        """The cards that a lay can start with. After a draw, only that card. Only a two answers a two."""
        game, top, suit = self.game, self.top, self.suit
        if self.drawn:
            return [self.drawn]
        if self.penalty:
            return [card for card in self.hand if game.penalty_for(card)]
        return [card for card in self.hand if game.fits(card, top, suit)]

    def moves(self) -> tuple[Move, ...]:
        """3. Lay a card that fits. 4. If you cannot, draw one. 7. You may always pick up a penalty."""
        if self.over or self.seat != self.turn:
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
                for cards in sets_from(card, self.hand):
                    if not self.penalty or all(map(self.game.penalty_for, cards)):
                        yield cards
                if not self.penalty:
                    yield from runs_from(card, self.hand)

    def _ways_to_lay(self, cards: Hand) -> list[Move]:
        """With each suit that a jack can name, and with or without the call that is due."""
        left = len(self.hand) - len(cards)
        suits = list(Suit) if left and self.game.names_suit(cards[-1]) else [None]
        calls = [True, False] if left == 1 else [False]
        return [lay(cards, suit, call) for suit in suits for call in calls]


@dataclass(frozen=True, kw_only=True)
class JacksTwosEightsState(State):
    game: JacksTwosEights
    pile: Hand  # top card last
    suit: Suit  # the suit in force
    stock: Hand  # next card first
    direction: int = CLOCKWISE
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
        return tuple(sum(map(self.game.points, hand)) for hand in self.hands)

    def view(self, seat: int | None) -> JacksTwosEightsView:
        seen = {"pile": self.pile, "suit": self.suit, "penalty": self.penalty, "direction": self.direction}
        seen |= {"stock_size": len(self.stock), "drawn": self.drawn if seat == self.turn else None}
        seen |= {"target": self.target, "forgot": self.forgot, "emptied": self.emptied}
        seen["reshuffles"] = self.reshuffles
        return self.cut_view(JacksTwosEightsView, seat, seen)

    def is_secret_from(self, seat: int | None) -> bool:
        """4. The others never learn that a player could have laid the card that they drew."""
        return self.drawn is not None and seat != self.turn

    def position(self) -> dict[str, Any]:
        table = {"top": self.top, "suit": self.suit, "penalty": self.penalty, "stock": " ".join(self.stock)}
        return super().position() | table

    def plainest(self, move: Move) -> Move:
        """5. A jack that empties the hand needs no suit, and one that is named anyway is ignored."""
        if move.suit and move.cards and not move.verb and self.turn is not None:
            is_last = len(move.cards) == len(self.hands[self.turn])
            if is_last and self.game.names_suit(move.cards[-1]):
                return lay(move.cards, None, move.call)
        return move

    def after(self, move: Move) -> Self:
        assert self.turn is not None
        if not move.verb:
            refusals.check_lay(self, self.hands[self.turn], move)
            return self._lay(self.turn, move)
        if move == DRAW and self.penalty:
            return self._pick_up(self.turn)
        if move == DRAW:
            refusals.check_draw(self, self.hands[self.turn])
            return self._draw(self.turn)
        if move == KEEP:
            return self._keep(self.turn)
        raise IllegalMove(f"'{move}' is no move in this game: lay a card (like 7H), draw, or keep.")

    def _opened(self, chosen: bool) -> Self:
        return self.dealt(chosen).telling(events.TurnedUp(self.pile, self.suit, self.penalty))

    def _next(self, seat: int) -> int:
        """2. Turns go clockwise, unless play has been turned round."""
        return (seat + self.direction) % self.game.players

    def _lay(self, seat: int, move: Move) -> Self:
        """3. The cards go on the pile. 8. A call may be due. 9. The last card wins, with two exceptions."""
        top, hand = move.cards[-1], without(self.hands[seat], move.cards)
        state = self.telling(
            events.Laid(seat, move, self.top, self.suit),
            hands=self.hands_with(seat, hand),
            pile=self.pile + move.cards,
            suit=move.suit or top.suit,
            drawn=None,
            turn=self._next(seat),
        )
        if len(hand) == 1 and not move.call:
            state = state.but(forgot=(*self.forgot, seat))
        if not hand:
            if top.rank is EIGHT and not self.game.win_on_eight:
                state = state._take(seat, 1, events.Fined, "last eight")
            elif self.game.penalty_for(top) and self.game.answer_last_two:
                state = state.but(emptied=(*self.emptied, seat))
            else:
                return state.but(penalty=0).won_by(seat)
        return state._take_effect(seat, move.cards)

    def _take_effect(self, seat: int, cards: Hand) -> Self:
        """Only the last card has an effect."""
        state, game, top = self, self.game, cards[-1]
        if game.reverses(top) and game.players > 2:
            state = state.telling(events.Reversed(-self.direction), direction=-self.direction)
        if cost := game.cost_of(cards):
            return state._attack(seat, cost)
        following = state._next(seat)
        if game.skips(top):
            return state.telling(events.Skipped(following))._pass_to(state._next(following))
        return state._pass_to(following)

    def _attack(self, seat: int, more: int) -> Self:
        """7. The first two is aimed at the next seat, and that player's answer sends the penalty back."""
        target = self.target if self.penalty else self._next(seat)
        goes_back = self.game.twos == "back" and seat == target
        victim = (seat - self.direction) % self.game.players if goes_back else self._next(seat)
        penalty = self.penalty + more
        return self.telling(events.Attacked(victim, penalty), penalty=penalty, target=target)._pass_to(victim)

    def _pick_up(self, seat: int) -> Self:
        """7. Play goes on after the first two's target. 9. But a hand that is still empty has now won."""
        state = self._take(seat, self.penalty, events.PickedUp, self.penalty)
        state = state.but(penalty=0, target=0, emptied=())
        for player in self.emptied:
            if not state.hands[player]:
                return state.won_by(player)
        following = self._next(self.target if self.game.twos == "back" else seat)
        return state._pass_to(self._next(seat) if following == seat else following)

    def _draw(self, seat: int) -> Self:
        """4. Draw one card. If it fits, the player may lay it or keep it; if not, the turn passes."""
        state = self._take(seat, 1, events.Drew, self.top, self.suit)
        got_one = len(state.hands[seat]) > len(self.hands[seat])
        if got_one and self.game.fits(state.hands[seat][-1], self.top, self.suit):
            return state.but(drawn=state.hands[seat][-1])
        return state._pass_to(self._next(seat))

    def _keep(self, seat: int) -> Self:
        if not self.drawn:
            raise IllegalMove("You can only keep a card that you have just drawn and that fits.")
        return self.telling(events.Kept(seat, self.drawn), drawn=None)._pass_to(self._next(seat))

    def _pass_to(self, seat: int) -> Self:
        """8. A turn starts. Whoever forgot to call 'last card' now gets an extra card."""
        state = self if seat == self.turn else self.but(turn=seat)
        if seat not in self.forgot:
            return state
        others = tuple(other for other in self.forgot if other != seat)
        return state.but(forgot=others)._take(seat, 1, events.Fined, "forgotten call")

    def _take(self, seat: int, wanted: int, event: type[events.TookCards], *why: Any) -> Self:
        """10. Take cards from the stock, refilled if need be. If there are too few, take what there is."""
        state = self._reshuffled() if len(self.stock) < wanted and len(self.pile) > 1 else self
        cards, stock = state.stock[:wanted], state.stock[wanted:]
        hands = self.hands_with(seat, self.hands[seat] + cards)
        return state.telling(event(seat, len(cards), cards, *why), hands=hands, stock=stock)

    def _reshuffled(self) -> Self:
        """10. The pile, except its top card, is shuffled into a new stock."""
        under_the_top = self.pile[:-1]
        return self.telling(
            events.Reshuffled(under_the_top),
            stock=self.stock + shuffled(under_the_top, die(self.seed, "reshuffle", self.reshuffles)),
            pile=(self.top,),
            reshuffles=self.reshuffles + 1,
        )
