"""The baseline bots of Jacks, Twos and Eights. They lay one card whenever they can, and always call."""

from collections.abc import Sequence
from typing import Any, ClassVar

from cardgames.engine.bot import Bot
from cardgames.engine.cards import Card, Rank, Suit
from cardgames.engine.moves import DRAW, Move, lay
from cardgames.engine.words import count, listing
from cardgames.jacks_twos_eights.laying import JACK
from cardgames.jacks_twos_eights.refusals import what_answers, what_fits
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView

SUITS = tuple(Suit)


class RandomLayer(Bot):
    """Its two habits are all that tells these bots apart. Beliefs and the fast path read them too."""

    name = "random"
    about = "Lays any card that fits, and names any suit with a jack."
    has_known_habits = True
    saves: ClassVar[Rank | None] = None  # It lays this rank only when nothing else fits.
    names_longest: ClassVar[bool] = False  # It names a suit of which it holds the most, jacks aside.

    def cards(self, playable: list[Card]) -> list[Card]:
        """The cards that it picks among."""
        if not self.saves:
            return playable
        return [card for card in playable if card.rank is not self.saves] or playable

    def suits(self, view: JacksTwosEightsView) -> Sequence[Suit]:
        """The suits that it picks among, when it lays a jack."""
        if not self.names_longest:
            return SUITS
        held = _suits_held(view)
        most = max(map(held.count, SUITS))
        return [suit for suit in SUITS if held.count(suit) == most]

    def weights(self, view: JacksTwosEightsView) -> dict[Move, float]:
        cards, call = self.cards(view.playable), len(view.hand) == 2
        suits = {card: self._named_with(card, view) for card in cards}
        lays = [(card, suit) for card in cards for suit in suits[card]]
        weights = {lay((card,), suit, call): 1 / len(cards) / len(suits[card]) for card, suit in lays}
        return weights or {DRAW: 1.0}

    def choose(self, view: Any, roll: float) -> Move:
        """Where the roll lands among the weights, found without working them all out."""
        if not (cards := self.cards(view.playable)):
            return DRAW
        place = roll * len(cards)
        suits = self._named_with(card := cards[int(place)], view)
        return lay((card,), suits[int(place % 1 * len(suits))], len(view.hand) == 2)

    def _named_with(self, card: Card, view: JacksTwosEightsView) -> Sequence[Suit | None]:
        return self.suits(view) if view.game.names_suit(card) and len(view.hand) > 1 else (None,)

    def reasons(self, view: JacksTwosEightsView, move: Move, player: str, names: Sequence[str]) -> list[str]:
        if move == DRAW:
            if view.penalty:
                return [
                    f"{player} cannot answer with {what_answers(view.game)}, and must pick up {view.penalty}."
                ]
            return [f"{player} needs {what_fits(view.game, view.top, view.suit)}, has none, and must draw."]
        playable, cards = view.playable, self.cards(view.playable)
        reasons = [what_can_be_laid(view, player)]
        if len(cards) < len(playable):
            reasons.append(f"{player} holds on to the jack while another card fits.")
        if len(cards) > 1:
            chosen_from = listing((card.label for card in cards), "or")
            reasons.append(f"{player} picks {chosen_from} at random: 1 chance in {len(cards)} for each.")
        if move.suit:
            reasons.append(self.why_suit(view, move.suit, player))
        if move.call:
            reasons.append(f"That leaves one card, so {player} calls “last card”.")
        return reasons

    def why_suit(self, view: JacksTwosEightsView, suit: Suit, player: str) -> str:
        return f"{player} names {suit.word}s at random: 1 chance in {len(SUITS)} for each suit."


class Hoarder(RandomLayer):
    name = "hoarder"
    about = "Lays a jack only when nothing else fits."
    has_known_habits = True
    saves = JACK


class Saver(Hoarder):
    name = "saver"
    about = "Lays a jack only when nothing else fits, and names the suit of which it holds the most."
    has_known_habits = True
    names_longest = True

    def why_suit(self, view: JacksTwosEightsView, suit: Suit, player: str) -> str:
        held = _suits_held(view).count(suit)
        if not held:
            return f"{player} has only jacks left, so any suit will do."
        longest = "more than of any other suit" if len(self.suits(view)) == 1 else "and no suit is longer"
        return (
            f"{player} names {suit.word}s: jacks aside, {player} holds {count(held, suit.word)}, {longest}."
        )


def what_can_be_laid(view: JacksTwosEightsView, player: str) -> str:
    cards = listing(card.label for card in view.playable)
    if view.drawn:
        return f"The card that {player} drew, {cards}, fits."
    if view.penalty:
        return f"{player} can answer with {cards} instead of picking up {view.penalty}."
    if len(view.hand) == 1:
        return f"{player}'s last card, {cards}, fits."
    verb = "fits" if len(view.playable) == 1 else "fit"
    return f"{len(view.playable)} of {player}'s {len(view.hand)} cards {verb}: {cards}."


def _suits_held(view: JacksTwosEightsView) -> list[Suit]:
    return [card.suit for card in view.hand if card.rank is not JACK]
