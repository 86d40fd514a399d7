"""Judge a chance in Jacks, Twos and Eights: does a hidden hand hold what it needs?"""

from fractions import Fraction
from math import comb

from cardgames.display.html import Content
from cardgames.display.look import look_of
from cardgames.display.table import table
from cardgames.engine.cards import DECK, Hand, Rank, unnamed
from cardgames.engine.chance import Die, shuffled
from cardgames.engine.words import LETTERS
from cardgames.jacks_twos_eights import JacksTwosEights
from cardgames.screens.puzzles.puzzle import ChancePuzzle, one_of

GAME = JacksTwosEights(2)


class HiddenHand(ChancePuzzle):
    kind, css = "table", look_of(GAME).css
    lesson, shortcut = 10, "Adding up the chances of B's cards"

    def __init__(self, wanted: Hand, name: str, question: str, penalty: int, roll: Die) -> None:
        self.topic, self.question = f"1,{name}", question
        top = one_of([card for card in wanted if GAME.penalty_for(card) == penalty], roll)
        rest = shuffled(unnamed(DECK, [top]), roll)
        mine, held = one_of(range(3, 8), roll), one_of(range(2, 13), roll)
        hands = rest[:mine], rest[-held:]
        self.state = GAME.setup(hands, top=top, turn=1, penalty=penalty)
        unseen = unnamed(DECK, [top, *hands[0]])
        others = len(set(unseen) - set(wanted))
        self.truth = 1 - Fraction(comb(others, held), comb(len(unseen), held))
        self.obvious = held * (1 - Fraction(others, len(unseen)))

    def if_sound(self) -> "HiddenHand | None":
        """Nobody falls for a sum of over 100%."""
        return self if 0 < self.obvious <= 1 else None

    def scene(self) -> Content:
        return table(self.state, playing=False, bare=True)["html"]

    def facts(self) -> list[str]:
        return ["The deck has 52 cards. Any that you cannot see is as likely as the next to be B's."]

    def working(self, topic: str) -> Content:
        return look_of(GAME).working(self.state.view(0), LETTERS, self.topic)


def holds_a_two(roll: Die) -> HiddenHand | None:
    twos = tuple(card for card in DECK if card.rank is Rank.TWO)
    question = "What is the chance that B can answer your two with another?"
    return HiddenHand(twos, "twos", question, 2, roll).if_sound()


def holds_the_suit(roll: Die) -> HiddenHand | None:
    suit = one_of(DECK, roll).suit
    cards = tuple(card for card in DECK if card.suit is suit and card.rank is not Rank.JACK)
    question = f"What is the chance that B holds a {suit.word} other than the jack?"
    return HiddenHand(cards, f"{suit.word}s", question, 0, roll).if_sound()
