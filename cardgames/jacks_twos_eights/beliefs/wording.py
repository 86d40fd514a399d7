"""The words of a working: what each clue was, and why it moves the chance up or down."""

from collections.abc import Sequence
from typing import Any

from cardgames.engine.cards import DECK, Card, Hand, Rank, Suit, unnamed
from cardgames.engine.words import count, listing
from cardgames.jacks_twos_eights.beliefs.clues import HOLDS_BACK
from cardgames.jacks_twos_eights.events import Drew, Laid, PickedUp, Reshuffled, TookCards, TurnedUp
from cardgames.jacks_twos_eights.fast.bits import fitting, of_kind
from cardgames.jacks_twos_eights.laying import TWO
from cardgames.jacks_twos_eights.refusals import any_of, what_fits
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView

NOUNS = {frozenset(of_kind(kind)): kind for kind in (*Suit, *Rank)}


def assumptions(view: JacksTwosEightsView, exact: bool) -> str:
    habits = "" if exact else ", but tend to save jacks and to name a suit that they hold"
    drawing = "draw by choice, " if view.game.draw_by_choice else ""
    return (
        f"We assume that players pick at random among cards that fit{habits}. Only 1 time in "
        f"{1 / HOLDS_BACK:.0f} do they {drawing}keep a drawn card that fits, or pick up with a two in hand."
    )


class Wording:
    """About the chance that a seat holds any of some cards."""

    def __init__(self, view: JacksTwosEightsView, seat: int, cards: Hand, names: Sequence[str]) -> None:
        self.view, self.seat, self.cards, self.names = view, seat, cards, names
        self.name, self.held = names[seat], view.hand_sizes[seat]
        self.unseen = unnamed(DECK, view.hand + view.pile)
        self.wanted = tuple(card for card in self.unseen if card in cards)
        self.kind = kind = NOUNS.get(frozenset(cards))
        self.a_card = f"a {kind.word}" if isinstance(kind, Suit) else any_of(view.game, set(cards))
        self.noun = kind.word if kind else "such card"
        self.plural = kind.plural if isinstance(kind, Rank) else f"{self.noun}s"
        self.moves: list[Any] = []  # the start, and then the event of each move
        self.reshuffled, self.old_pile = 0, set[str]()  # the latest reshuffle's move, and its cards
        for event in view.history:
            if event.is_move or isinstance(event, TurnedUp):
                self.moves.append(event)
            elif isinstance(event, Reshuffled):
                self.reshuffled, self.old_pile = len(self.moves), set(event.cards)
            elif isinstance(event, TookCards) and self.reshuffled == len(self.moves):
                self.reshuffled -= 1  # It was for an extra card, which is told with the move before.

    def own_hand(self) -> str:
        held = sum(card in self.cards for card in self.view.hand)
        return f"{self.name} can see this hand, and it has {self.so_many(held)}."

    def blind(self) -> str:
        unseen, wanted = len(self.unseen), len(self.wanted)
        some = f"{wanted or 'none'} of them {self.plural if self.kind and wanted != 1 else self.a_card}"
        are = "is" if unseen == 1 else "are"
        return f"{count(unseen, 'card')} {are} out of sight, {some}, and {self.name} holds {self.held}."

    def reshuffle(self, up: bool) -> str:
        older = [card for card in self.unseen if card not in self.old_pile]
        wanted = self.so_many(sum(card in self.cards for card in older))
        return (
            f"The pile became the stock. Hands must hold the {count(len(older), 'unseen card')} from before, "
            f"with {wanted}. That leaves {self._ways(up)}."
        )

    def clue(self, move: int, up: bool, exact: bool) -> str:
        event = self.moves[move]
        own = event.seat == self.seat
        seen, lacks = self._seen(move, richer=up == own and not exact)
        # A hand that lacks some cards is poorer in ours if ours are mostly among them, and otherwise richer.
        ours, others = (len(lacks.intersection(cards)) / len(cards) for cards in (self.wanted, self.unseen))
        if ours == others or (ours > others) == (up == own):
            return f"{seen} With the steps above, that leaves {self._ways(up)}."
        if not own and up:
            return f"{seen} That leaves more {self.plural} for other hands, such as {self.name}'s."
        if not own:
            return f"{seen} That makes {self.plural} likelier there, and leaves fewer for {self.name}."
        if isinstance(event, Laid):
            so = "likelier" if up else "less likely"
            if len(lacks) > len(DECK) / 2:  # all but a suit that was named
                return f"{seen} So {self.plural} are {so}."
            many = "" if ours == 1 else "No " if not ours else "Few " if up else "Some "
            return f"{seen} {(many + self.plural).capitalize()} fitted, so they are {so}."
        if up:
            return f"{seen} That leaves more room for {self.plural}."
        if ours < 1:
            covered = len(lacks.intersection(self.wanted))
            return f"{seen} That covers {covered} of the {len(self.wanted)} {self.plural}."
        return f"{seen} {self._newer(move)}"

    def gathered(self, moves: Sequence[int], up: bool, matters: bool) -> str:
        seats = {self.moves[move].seat for move in moves}
        whose = f" by {listing(self.names[seat] for seat in sorted(seats))}" if 0 < len(seats) < 3 else ""
        which = f"Clues from {count(len(moves), 'other move')}{whose}"
        if not matters:
            return f"{which} change little."
        lacking = self.name if seats == {self.seat} else "a hand"
        return f"{which}. Each hints at cards that {lacking} lacks. Together they leave {self._ways(up)}."

    def _seen(self, move: int, richer: bool) -> tuple[str, frozenset[Card]]:
        """What a move showed, and the cards that it makes less likely in that hand."""
        event, before, game = self.moves[move], self.moves[move - 1], self.view.game
        who, twos = self.names[event.seat], frozenset(of_kind(TWO))
        if isinstance(event, PickedUp):
            return f"{who} picked up, so {who} probably had no two.", twos
        fits = fitting(event.onto, event.suit)
        if isinstance(event, Drew):
            if event is self.moves[-1] and self.view.turn == event.seat:
                return f"{who} drew, and the turn has not passed, so the new card fits.", frozenset()
            needed = what_fits(game, event.onto, event.suit)
            if game.draw_by_choice:
                return f"{who} drew, and so probably did not hold {needed}.", fits
            return f"{who} had to draw, and so did not hold {needed}.", fits
        first, named = event.move.cards[0], event.move.suit
        just_drawn = isinstance(before, Drew) and before.seat == event.seat
        if named and (just_drawn or (named is self.kind and richer)):
            seen = f"{who} named {named.word}s, and players tend to name a suit that they hold."
            return seen, frozenset(DECK).difference(of_kind(named))
        if event.onto.rank is TWO and (isinstance(before, Laid) or (move == 1 and before.penalty)):
            return f"{who} answered with {first.label}. That pick is likelier with no other two.", twos
        on = event.onto.label if event.onto.suit is event.suit else f"{event.suit.word}s"
        return f"{who} picked {first.label} on {on}, which is likelier with few cards to pick from.", fits

    def _newer(self, move: int) -> str:
        """After a hand showed that it lacked our cards, only those that it took can be ours."""
        since, taken = False, 0
        for event in self.view.history:
            since = since or event is self.moves[move]
            if since and isinstance(event, TookCards) and event.seat == self.seat:
                taken += event.count
        drew = isinstance(self.moves[move], Drew)
        if drew and taken == 1:
            return f"{self.name} has taken only that card since, and it was not laid at once."
        must = "must be" if drew and not self.view.game.draw_by_choice else "is probably"
        return f"Any {self.noun} {must} among the {count(taken, 'card')} taken from then on."

    def _ways(self, up: bool) -> str:
        return (
            f"{'more' if up else 'fewer'} ways for {self.name} to hold {self.a_card if self.kind else 'one'}"
        )

    def so_many(self, number: int) -> str:
        return f"{number or 'no'} {self.noun if number == 1 else self.plural}"
