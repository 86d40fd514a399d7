"""Lesson 2 with a class: how many of the dealt hands are stuck?"""

from cardgames.analysis.closed_forms import at_least_one
from cardgames.classroom.activity import from_middle
from cardgames.classroom.boxes import Number
from cardgames.classroom.kinds import Shares, repeated
from cardgames.engine.cards import DECK, Card, without
from cardgames.jacks_twos_eights.usual import HAND_SIZE, fits

TOP, DEALS = Card("7H"), 3
FIT = [fits(card, TOP, TOP.suit) for card in without(DECK, [TOP])]
HANDS = DEALS * (len(FIT) // HAND_SIZE)

ACTIVITY = Shares(
    about="Each pair deals hands, and counts those in which no card fits.",
    task=f"After your {DEALS} deals, send how many of the {HANDS} hands were stuck.",
    measure="Share of the hands in which no card fits",
    tries="hands",
    send=[Number("Stuck hands", range(HANDS + 1), label=f"Stuck hands, of {HANDS}")],
    line_sent="Our total",
    vote=from_middle(2, lambda can_lay: [1 - can_lay]),
    from_votes="The middle vote says how many hands can lay. The rest are stuck.",
    pretend=repeated(lambda chance: (not any(chance.sample(FIT, HAND_SIZE)),)),
    exact=lambda: [1 - at_least_one(deck=len(FIT), marked=sum(FIT), drawn=HAND_SIZE)],
)
