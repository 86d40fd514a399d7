"""A tiny third game, written outside the package as docs/programmers/your-own-game.md describes."""

from dataclasses import dataclass

import cardgames as cg


@dataclass(frozen=True)
class Showed(cg.Event):
    is_move = True
    seat: int
    card: cg.Card

    def __str__(self):
        return f"{self.card.label} is shown."


@dataclass(frozen=True)
class HighCardView(cg.View):
    shown: tuple

    def moves(self):
        return tuple(map(cg.Move, self.hand)) if self.seat == self.turn and not self.over else ()


@dataclass(frozen=True, kw_only=True)
class HighCardState(cg.State):
    stock: tuple
    shown: tuple = ()

    def view(self, seat):
        return self.cut_view(HighCardView, seat, {"shown": self.shown})

    def after(self, move):
        if move not in self.moves():
            raise cg.IllegalMove("A turn is showing one of your own cards.")
        card, seat = move.cards[0], self.turn
        hands = self.hands_with(seat, tuple(held for held in self.hands[seat] if held != card))
        state = self.telling(Showed(seat, card), hands=hands, shown=(*self.shown, card))
        if seat + 1 < self.game.players:
            return state.but(turn=seat + 1)
        return state.won_by(state.shown.index(max(state.shown)))


@dataclass(frozen=True)
class HighCard(cg.Game):
    """Everyone gets two cards and shows one. The highest card wins."""

    name = "high-card"

    def deal(self, seed=None):
        seed, deck = self.shuffled_deck(seed)
        hands = tuple(deck[2 * seat : 2 * seat + 2] for seat in range(self.players))
        return HighCardState(
            game=self, seed=seed, hands=hands, turn=0, stock=deck[2 * self.players :]
        ).dealt()
