"""Find the best move in an ending of Jacks, Twos and Eights. Every lead is exact, so none is luck."""

from fractions import Fraction

from cardgames.display.html import Content, grid, tag
from cardgames.display.look import look_of
from cardgames.display.narration import narrate
from cardgames.display.table import table
from cardgames.display.voice import labels, move_in_words
from cardgames.engine.cards import DECK, RANKS, Hand, Rank, in_order
from cardgames.engine.chance import Die, shuffled
from cardgames.engine.moves import Move, lay
from cardgames.engine.rounding import whole_percent
from cardgames.jacks_twos_eights.rules import JacksTwosEights, JacksTwosEightsState
from cardgames.screens.puzzles.puzzle import Puzzle, one_of
from cardgames.screens.puzzles.solving import Line, StockRunsOut, lays, played_out, starts, won
from cardgames.table.panels import with_cards

GAME = JacksTwosEights(2)
UNSEEN = 5  # cards, in B's hand and the stock
LEAST_LEAD = Fraction(1, 10)
THUMB = "A rule of thumb says: keep a jack, play to your longest suit, and shed high cards."
HABIT = "B lays at random among the cards that fit, even one just drawn."
RULES = (
    "Follow suit or rank, or draw. A jack is wild, an eight skips, "
    "and any two, even a last card, costs 2 cards unless another two answers it."
)


class Ending(Puzzle):
    kind, css = "move", look_of(GAME).css
    lesson, question = 11, "Which move gives you the best chance to win without taking a card?"

    def __init__(self, state: JacksTwosEightsState) -> None:
        self.state, self.starts = state, starts(state)
        self.ends = {move: played_out(self.starts, move) for move in lays(state)}
        self.chances = {move: won(ends) for move, ends in self.ends.items()}
        self.choices = {move: _label(move) for move in self.ends}
        ranked = sorted(self.chances, key=self.chances.__getitem__, reverse=True)
        self.best, self.second = ranked[:2]
        self.obvious = max(ranked, key=lambda move: _appeal(state, move))  # of equals, the better

    @property
    def answer(self) -> str:
        return str(self.best)

    @property
    def surprise(self) -> float:
        return float(self.chances[self.best] - self.chances[self.obvious])

    def scene(self) -> Content:
        return table(self.state, playing=False, bare=True)["html"]

    def facts(self) -> list[str]:
        unseen, held = in_order(self.state.hands[1] + self.state.stock), len(self.state.hands[1])
        hidden = f"B holds a random {held} of {labels(unseen)}, and the rest are the stock."
        return [f"{hidden} {HABIT}", RULES]

    def solution(self) -> str:
        return f"It is best to {self._rated(self.best)}."

    def trap(self) -> str:
        if self.obvious == self.best:
            return f"The next best is to {self._rated(self.second)}."
        return f"{THUMB} So you would {self._rated(self.obvious)}."

    def working(self, topic: str) -> Content:
        rival = self.second if self.obvious == self.best else self.obvious
        hands = [start.held for start in self.starts]
        telling = max(hands, key=lambda held: self.against(held, self.best) - self.against(held, rival))
        rows = ([with_cards(_side_by_side(held)), *self._cells(held)] for held in hands)
        head = ["B holds", *map(with_cards, self.choices.values())]
        return (
            tag("p", with_cards(f"Say that B holds {labels(telling)}. Play can go like this:")),
            tag("ul", self._example(telling, self.best, True), self._example(telling, rival, False)),
            tag("p", f"Here is your chance against each of B's {len(hands)} hands, if you play on well."),
            grid(head, rows, ["Mean", *map(self._percent, self.ends)], class_="hands"),
        )

    def against(self, held: Hand, move: Move) -> Fraction:
        return won(self._lines(held, move)) * len(self.starts)

    def _lines(self, held: Hand, move: Move) -> list[Line]:
        return [line for line in self.ends[move] if line.held == held]

    def _cells(self, held: Hand) -> list[str]:
        return [str(self.against(held, move)) for move in self.ends]

    def _example(self, held: Hand, move: Move, is_won: bool) -> Content:
        """The likeliest line that ends so."""
        lines = [line for line in self._lines(held, move) if line.is_won == is_won]
        end = max(lines, key=lambda line: line.chance).state
        told = [sentence for step in narrate(end.view(0))[1:] for sentence in step]
        stuck = [] if end.over else ["You have nothing to lay."]
        return tag("li", with_cards(" ".join([*told, *stuck])))

    def _rated(self, move: Move) -> str:
        without_the_call = lay(move.cards, move.suit)
        return f"{move_in_words(without_the_call)}, for a chance of {self._percent(move)}"

    def _percent(self, move: Move) -> str:
        return whole_percent(float(self.chances[move]))


def two_cards_left(roll: Die) -> Ending | None:
    return _ending(2, one_of((1, 2), roll), roll)


def three_cards_left(roll: Die) -> Ending | None:
    return _ending(3, 2, roll)


def _ending(mine: int, held: int, roll: Die) -> Ending | None:
    """The cards are of a few ranks, so that many of them fit each other."""
    ranks = [one_of(RANKS, roll) for _ in range(5)]
    deck = shuffled((card for card in DECK if card.rank in ranks), roll)
    hand = deck[:mine]
    rest = [card for card in deck[mine:] if card.rank is not Rank.JACK]
    if len(rest) <= UNSEEN:
        return None
    top, *unseen = rest[: UNSEEN + 1]
    jacks = sum(card.rank is Rank.JACK for card in hand)
    fitting = sum(GAME.fits(card, top, top.suit) for card in hand)
    if fitting < 2 or mine - jacks < 2:  # With one plain card, a jack would always name its suit.
        return None
    state = GAME.setup([hand, unseen[:held]], top=top, stock=unseen[held:])
    try:
        puzzle = Ending(state)
    except StockRunsOut:
        return None
    best, second = puzzle.chances[puzzle.best], puzzle.chances[puzzle.second]
    return puzzle if 0 < second <= best - LEAST_LEAD else None


def _appeal(state: JacksTwosEightsState, move: Move) -> tuple[bool, int, int]:
    """By the rule of thumb."""
    (laid,) = move.cards
    left = [card.suit for card in state.hands[0] if card != laid and card.rank is not Rank.JACK]
    return laid.rank is not Rank.JACK, left.count(move.suit or laid.suit), laid.rank


def _label(move: Move) -> str:
    return labels(move.cards) + (f" → {move.suit.word}s" if move.suit else "")


def _side_by_side(hand: Hand) -> str:
    return " ".join(card.label for card in hand)
