"""The words of a working: what each clue was, and how likely it was with the card and without."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgames.engine.cards import Hand, Rank, Suit
from cardgames.engine.rounding import half_up
from cardgames.engine.words import count, listing
from cardgames.jacks_twos_eights.beliefs.players import BASELINE, SLIPS, UNKNOWN
from cardgames.jacks_twos_eights.events import Drew, Laid, PickedUp, Reshuffled, TookCards, TurnedUp
from cardgames.jacks_twos_eights.fast.bits import of_kind
from cardgames.jacks_twos_eights.refusals import any_of, what_answers, what_fits

if TYPE_CHECKING:
    from cardgames.jacks_twos_eights.beliefs import HandBeliefs

NOUNS = {frozenset(of_kind(kind)): kind for kind in (*Suit, *Rank)}


class Fits(NamedTuple):
    with_one: float
    without: float


def assumptions(beliefs: "HandBeliefs", names: Sequence[str]) -> str:
    others = [seat for seat in range(len(beliefs.seats)) if seat != beliefs.view.seat]
    claims = []
    for player in dict.fromkeys(beliefs.seats[seat] for seat in others):
        who = [names[seat] for seat in others if beliefs.seats[seat] == player]
        play = f"{listing(who)} {'plays' if len(who) == 1 else 'play'}"
        if player == UNKNOWN:
            bots = listing((bot.name for bot in BASELINE), "or")
            claims.append(f"{play} like the {bots} bot, but for any legal move 1 time in {1 / SLIPS:g}")
        else:
            claims.append(f"{play} as the {player[0].bot.name} bot does")
    return f"We assume that {', and that '.join(claims)}."


class Wording:
    """About the chance that a seat holds any of some cards."""

    def __init__(self, beliefs: "HandBeliefs", seat: int, cards: Hand, names: Sequence[str]) -> None:
        view, self.seats = beliefs.view, beliefs.seats
        self.view, self.seat, self.cards, self.names = view, seat, cards, names
        self.name, self.held = names[seat], view.hand_sizes[seat]
        self.unseen = beliefs.unseen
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

    def clue(self, move: int, fits: Fits) -> str:
        seen, done = self._seen(move)
        games = next((games for games in (100, 1_000) if max(fits) * games >= 10), 10_000)
        with_one, without = (_so_many_of(games, fit) for fit in fits)
        who = self.names[self.moves[move].seat]
        would = f"{who} would have {done} in {with_one} of {games:,} such games"
        if who == self.name:
            return f"{seen} With {self.a_card}, {would}; without one, in {without}."
        return f"{seen} If {self.name} holds {self.a_card}, {would}; if not, in {without}."

    def gathered(self, moves: Sequence[int], up: bool, matters: bool) -> str:
        seats = {self.moves[move].seat for move in moves}
        whose = f" by {listing(self.names[seat] for seat in sorted(seats))}" if 0 < len(seats) < 3 else ""
        which = f"Clues from {count(len(moves), 'other move')}{whose}"
        if not matters:
            return f"{which} change little."
        lacking = self.name if seats == {self.seat} else "a hand"
        return f"{which}. Each hints at cards that {lacking} lacks. Together they leave {self._ways(up)}."

    def _seen(self, move: int) -> tuple[str, str]:
        """What a move showed, and the words for having made it."""
        event, game = self.moves[move], self.view.game
        who = self.names[event.seat]
        if isinstance(event, PickedUp):
            return f"{who} picked up, rather than answer with {what_answers(game)}.", "picked up"
        if isinstance(event, Drew):
            return self._drew(event, who, following=self.moves[move + 1 : move + 2])
        card, named = event.move.cards[0].label, event.move.suit
        if not named:
            return f"{who} picked {card}, which is likelier with few cards to pick from.", "picked it"
        player = self.seats[event.seat]
        about = player[0].bot.about
        habit = f"{who} {about[0].lower()}{about[1:]}"
        if player == UNKNOWN:
            habit = "Many players save a jack until nothing else fits, and name a suit that they hold."
        return f"{who} laid {card} and named {named.word}s. {habit}", f"laid it and named {named.word}s"

    def _drew(self, event: Drew, who: str, following: Sequence[object]) -> tuple[str, str]:
        if not following and self.view.turn == event.seat:
            return f"{who} drew, and the turn has not passed, so the new card fits.", "drawn such a card"
        needed = what_fits(self.view.game, event.onto, event.suit)
        seen = f"{who} had to draw, and so did not hold {needed}."
        if self.view.game.draw_by_choice:
            seen = f"{who} drew, rather than lay {needed}."
        laid_at_once = any(isinstance(then, Laid) and then.seat == event.seat for then in following)
        return seen, "drawn" if laid_at_once or not event.count else "drawn and laid nothing"

    def _ways(self, up: bool) -> str:
        return (
            f"{'more' if up else 'fewer'} ways for {self.name} to hold {self.a_card if self.kind else 'one'}"
        )

    def so_many(self, number: int) -> str:
        return f"{number or 'no'} {self.noun if number == 1 else self.plural}"


def _so_many_of(games: int, share: float) -> str:
    if whole := int(half_up(share * games)):
        return f"{whole:,}"
    return "almost none" if share else "none"
