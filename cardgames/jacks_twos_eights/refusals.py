"""Why a move is not allowed, in words that teach the rule. They hold for a subclass's rules too."""

from functools import lru_cache
from typing import TYPE_CHECKING

from cardgames.engine.cards import RANKS, Card, Hand, Rank, Suit
from cardgames.engine.moves import IllegalMove, Move
from cardgames.engine.reasons import Reason
from cardgames.engine.words import listing
from cardgames.jacks_twos_eights.laying import is_run, is_set

if TYPE_CHECKING:
    from cardgames.jacks_twos_eights.rules import JacksTwosEights, JacksTwosEightsState


def check_lay(state: "JacksTwosEightsState", hand: Hand, move: Move) -> None:
    game, cards, left = state.game, move.cards, len(hand) - len(move.cards)
    for card in cards:
        if card not in hand:
            raise IllegalMove(f"You can only lay your own cards, and {card} is not in your hand.")
        if cards.count(card) > 1:
            raise IllegalMove("Each card can be laid only once.")
    if state.drawn and cards != (state.drawn,):
        rule = "After a draw, only the drawn card may be laid"
        raise IllegalMove(Reason(f"{rule}: lay ", state.drawn, " alone, or keep it."))
    if state.penalty and not (all(map(game.penalty_for, cards)) and is_set(cards)):
        rule = f"Only {what_answers(game)} answers {state.top.rank.with_article}"
        raise IllegalMove(f"{rule}: lay one, or pick up {state.penalty} cards.")
    if len(cards) > 1 and not game.multi_card:
        raise IllegalMove("Lay one card at a time. Sets and runs are a house rule, and it is off.")
    if len(cards) > 1 and not (is_set(cards) or is_run(cards)):
        raise IllegalMove("Cards laid together need one rank, or are a run of three or more in one suit.")
    if not state.penalty and not game.fits(cards[0], state.top, state.suit):
        raise IllegalMove(Reason(cards[0], f" does not fit: play {what_fits(game, state.top, state.suit)}."))
    if left and not move.suit and game.names_suit(cards[-1]):
        rule = f"Whoever lays {cards[-1].rank.with_article} names a suit"
        raise IllegalMove(f"{rule}, like {cards[-1]}>S for spades.")
    if move.suit and not game.names_suit(cards[-1]):
        naming = {card for card in game.deck if game.names_suit(card)}
        raise IllegalMove(f"Only {any_of(game, naming)} on top of the pile lets you name a suit.")
    if move.call and left != 1:
        raise IllegalMove(f"Call 'last card' only when your lay leaves one card. This one leaves {left}.")


def check_draw(state: "JacksTwosEightsState", hand: Hand) -> None:
    if state.drawn:
        raise IllegalMove(Reason("You draw only one card in a turn: lay ", state.drawn, ", or keep it."))
    if not state.game.draw_by_choice:
        for card in hand:
            if state.game.fits(card, state.top, state.suit):
                raise IllegalMove(Reason("You may draw only when no card fits, and ", card, " does."))


@lru_cache(maxsize=1024)
def what_fits(game: "JacksTwosEights", top: Card, suit: Suit) -> str:
    """'a heart, a seven or a jack'."""
    return any_of(game, {card for card in game.deck if game.fits(card, top, suit)}, first=top.rank)


def what_answers(game: "JacksTwosEights", article: bool = True) -> str:
    """'a two', or 'two'."""
    return any_of(game, {card for card in game.deck if game.penalty_for(card)}, article=article)


def any_of(game: "JacksTwosEights", cards: set[Card], first: Rank | None = None, article: bool = True) -> str:
    """Whole suits, whole ranks, and then the cards that are in neither."""
    kinds = {}
    for suit in Suit:
        words = f"a {suit.word}" if article else suit.word
        kinds[words] = {card for card in game.deck if card.suit is suit}
    for rank in sorted(RANKS, key=lambda rank: rank is not first):
        words = rank.with_article if article else rank.word
        kinds[words] = {card for card in game.deck if card.rank is rank}
    whole = {words: kind for words, kind in kinds.items() if kind and kind <= cards}
    others = sorted(cards.difference(*whole.values()))
    if not cards:
        return f"{'a card' if article else 'card'} that is not in this deck"
    return listing([*whole, *(card.label for card in others)], "or")
