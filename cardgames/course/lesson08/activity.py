"""Lesson 8 with a class: the flinch lab's two-way table."""

from fractions import Fraction
from random import Random

from cardgames.classroom.boxes import HOW_MANY, Category
from cardgames.classroom.kinds import TwoWay, repeated

FAN = 5
AT_THE_MAID, AT_ANOTHER = Fraction(3, 4), Fraction(1, 4)  # of the four aces: any but the spade, and the spade
FACES, CARDS = ("Flinch", "No flinch"), ("The maid", "Another card")


def posterior(at_the_maid: Fraction, at_another: Fraction) -> Fraction:
    return at_the_maid / (at_the_maid + (FAN - 1) * at_another)


def draw(chance: Random) -> tuple[str, str]:
    maid = chance.randrange(FAN) == 0
    flinch = chance.random() < (AT_THE_MAID if maid else AT_ANOTHER)
    return FACES[not flinch], CARDS[not maid]


ACTIVITY = TwoWay(
    about="Each pair counts its draws by flinch and by card.",
    task="After your draws, send your four counts.",
    measure="Share of the draws that are the maid",
    noun="count",
    tries="draws",
    send=[Category("Face", FACES), Category("Card", CARDS), HOW_MANY],
    wording={f"Us: {face}": face for face in FACES},
    turned_on_sheet=True,
    pretend=repeated(draw),
    exact=lambda: [posterior(AT_THE_MAID, AT_ANOTHER), posterior(1 - AT_THE_MAID, 1 - AT_ANOTHER)],
)
