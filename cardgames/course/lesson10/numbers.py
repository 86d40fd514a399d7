"""What lesson 10's text files need from the engine, and the answers to its coding tasks."""

from fractions import Fraction

from cardgames.analysis.closed_forms import at_least_one
from cardgames.course.lesson10.pictures import UNSEEN, mean_gain
from cardgames.course.usual import position
from cardgames.engine.cards import DECK, Rank, Suit
from cardgames.jacks_twos_eights.usual import HAND_SIZE, points


def blind_risk(theirs: int) -> Fraction:
    """The chance that so many cards hold a two, for someone who has seen no card."""
    return at_least_one(deck=len(DECK), marked=4, drawn=theirs)


def no_two_yet() -> list[tuple[int, int]]:
    """The unseen cards that are no twos, and all of them, before each of B's cards."""
    return [(UNSEEN - 3 - gone, UNSEEN - gone) for gone in range(HAND_SIZE)]


def picked_up(*twos: str) -> int:
    """The cards that the next player picks up, once these twos are laid on the projector."""
    state = position(10)
    for two in twos:
        state = state.play(two)
    seat = len(twos) % 2
    return len(state.play("draw").hands[seat]) - len(state.hands[seat])


def most_cards_to_dare() -> int:
    """B's largest hand against which a lone two gains on average."""
    return max(theirs for theirs in range(1, HAND_SIZE + 1) if mean_gain(1, theirs) > 0)


def points_by_rank(jack: int) -> list[int]:
    hearts = [card for card in DECK if card.suit is Suit.HEARTS]
    return [jack if card.rank is Rank.JACK else points(card) for card in hearts]


def all_marked(things: int, marked: int, taken: int) -> float:
    chance = 1.0
    for gone in range(taken):
        chance *= (marked - gone) / (things - gone)
    return chance


def exact_gain(their_cards: int) -> float:
    return float(mean_gain(1, their_cards))


def tries_for(goal: Fraction, hit: Fraction) -> int:
    """The fewest tries that make at least one hit more likely than the goal."""
    tries = 1
    while 1 - (1 - hit) ** tries <= goal:
        tries += 1
    return tries
