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
RULES = "A jack goes on anything and names a suit, an eight skips, and a two costs 2 cards unless answered."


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
        hidden = f"B holds any {held} of {labels(unseen)}. The rest are the stock."
        return [f"{hidden} B lays whenever a card fits, picking at random.", RULES]

    def solution(self) -> str:
        return f"It is best to {_in_words(self.best)}: {self._percent(self.best)}."

    def trap(self) -> str:
        if self.obvious == self.best:
            return f"The next best is to {_in_words(self.second)}: {self._percent(self.second)}."
        thumb = "Keeping any jack and playing to your longest suit"
        return f"{thumb}, you would {_in_words(self.obvious)}: {self._percent(self.obvious)}."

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
    if sum(GAME.fits(card, top, top.suit) for card in hand) < 2:
        return None
    state = GAME.setup([hand, unseen[:held]], top=top, stock=unseen[held:])
    if not _is_worth_solving(state):
        return None
    try:
        puzzle = Ending(state)
    except StockRunsOut:
        return None
    second = puzzle.chances[puzzle.second]
    return puzzle if second and puzzle.chances[puzzle.best] - second >= LEAST_LEAD else None


def _is_worth_solving(state: JacksTwosEightsState) -> bool:
    """The rule of thumb has a favorite, and a second jack does not make it too easy."""
    jacks = sum(card.rank is Rank.JACK for card in state.hands[0])
    appeals = {_appeal(state, move) for move in lays(state)}
    return jacks < 2 and len(appeals) > 1


def _appeal(state: JacksTwosEightsState, move: Move) -> tuple[bool, int]:
    """The rule of thumb: keep a jack, and leave in force the suit of which you hold the most."""
    (laid,) = move.cards
    left = [card.suit for card in state.hands[0] if card != laid and card.rank is not Rank.JACK]
    return laid.rank is not Rank.JACK, left.count(move.suit or laid.suit)


def _label(move: Move) -> str:
    return labels(move.cards) + (f" {move.suit.word}s" if move.suit else "")


def _in_words(move: Move) -> str:
    """The call goes without saying."""
    return move_in_words(lay(move.cards, move.suit))


def _side_by_side(hand: Hand) -> str:
    return " ".join(card.label for card in hand)
