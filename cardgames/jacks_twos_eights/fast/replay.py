"""One of the expert's imagined deals as a record: the search runs again, and one of its tables is watched."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from cardgames.engine.cards import DECK, Card, Hand, Suit
from cardgames.engine.game import Record
from cardgames.engine.moves import DRAW, Move, lay
from cardgames.jacks_twos_eights.beliefs import beliefs
from cardgames.jacks_twos_eights.fast.bits import NO_CARD, Numbers, Sets, cards_in
from cardgames.jacks_twos_eights.fast.effects import SUIT_ORDER
from cardgames.jacks_twos_eights.fast.search import Ratings, concluded
from cardgames.jacks_twos_eights.fast.tables import Tables
from cardgames.jacks_twos_eights.rules import JacksTwosEightsState, JacksTwosEightsView


def played_out(view: JacksTwosEightsView, move: Move, deal: int) -> Record:
    """How a move fared in the deal with this number, from that move to the end."""
    watched = _Rerun(view, move, deal).watched
    stock, *reshuffles = watched.stocks
    start = vars(beliefs(view).known.but(hands=watched.first_hands, stock=stock))
    state = ImaginedState(**start, coming=tuple(filter(None, reshuffles)))._opened(chosen=True).play(move)
    for card, suit in watched.lays[bool(move.cards) :]:
        while not state.view(state.turn).playable:
            state = state.play(DRAW)
        left = len(state.view(state.turn).hand) - 1
        state = state.play(lay((card,), suit if view.game.names_suit(card) else None, left == 1))
    if state.penalty and not state.over:  # A last two wins when it has been picked up.
        state = state.play(DRAW)
    return state.record


@dataclass(frozen=True, kw_only=True)
class ImaginedState(JacksTwosEightsState):
    """Its reshuffles fall as they did in the search."""

    coming: tuple[Hand, ...]

    def _reshuffled(self) -> Self:
        state = super()._reshuffled()
        if self.coming and set(self.coming[0]) == set(self.pile[:-1]):  # Other moves make another pile.
            return state.but(stock=self.stock + self.coming[0], coming=self.coming[1:])
        return state


class _Watched(Tables):
    """Tables that write down the luck at one of them: each stock, and each card that is picked to be laid."""

    def __init__(self, tables: Tables, number: int) -> None:
        super().__init__(**vars(tables))
        self.number = number
        self.first_hands = tuple(map(cards_in, self.hands[:, number].tolist()))
        self.stocks = [self._stock()]
        self.lays: list[tuple[Card, Suit]] = []

    def lay(self, seat: int, at: Numbers, cards: Sets, top: Numbers, shown: Numbers, extra: int = 0) -> None:
        for place in (at == self.number).nonzero()[0]:
            self.lays.append((DECK[top[place]], SUIT_ORDER[shown[place] % len(Suit)]))
        super().lay(seat, at, cards, top, shown, extra)

    def take(self, seat: int, at: Numbers) -> Sets:
        runs_out = self.number in at and self.stock[self.number, self.taken[self.number]] == NO_CARD
        cards = super().take(seat, at)
        if runs_out:
            self.stocks.append(self._stock())
        return cards

    def _stock(self) -> Hand:
        return tuple(DECK[card] for card in self.stock[self.number] if card != NO_CARD)


class _Rerun(Ratings):
    """The same view gives the same luck, so every game goes as it did the first time."""

    watched: _Watched  # in the last trial of the move, which is the one that counts

    def __init__(self, view: JacksTwosEightsView, move: Move, deal: int) -> None:
        self.move, self.deal = move, deal
        super().__init__(view)
        concluded([self])
        self.results(move)

    def _tables(self, moves: Sequence[Move], each: int) -> Tables:
        tables = super()._tables(moves, each)
        if self.move in moves and self.deal < each:
            tables = self.watched = _Watched(tables, moves.index(self.move) * each + self.deal)
        return tables
