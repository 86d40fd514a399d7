"""The usual games, and what the questions and worksheets share. Text files know this as `usual`."""

from collections.abc import Iterable

from cardgames.analysis.estimate import Estimate
from cardgames.display.html import Html, tag
from cardgames.engine.cards import Card, Rank, Suit
from cardgames.engine.game import State
from cardgames.engine.words import LETTERS
from cardgames.jacks_twos_eights import JacksTwosEights
from cardgames.notebook.contents import entry
from cardgames.old_maid import OldMaid
from cardgames.table import links

FOUR, TWO, DUEL = OldMaid(players=4), OldMaid(players=2), JacksTwosEights(players=2)


def position(lesson: int) -> State:
    """What the lesson puts on the projector, so that its worksheet can ask about the same cards."""
    return links.read(entry(lesson).about["projector"]["Position"], stepping=False).state


def of_rank(cards: Iterable[Card], rank: Rank) -> int:
    return sum(card.rank is rank for card in cards)


def of_suit(cards: Iterable[Card], suit: Suit) -> int:
    return sum(card.suit is suit for card in cards)


def estimated(hits: int, tries: int) -> Estimate:
    return Estimate.share(hits, tries)


def seating(players: int = 4, first: str = "A draws first") -> str:
    """Every figure in Old Maid depends on this, so every sheet with a deal says it."""
    dealer = LETTERS[players - 1]
    return (
        f"Sit clockwise as {', '.join(LETTERS[:players])}, and keep your seats. "
        f"{dealer} always deals. **A is dealt to first, and {first}.** Always draw from your right."
    )


def maid_deck() -> str:
    return f"Take out every queen but [QC], the maid. That leaves {len(FOUR.deck)} cards."


def axis(labels: Iterable[object]) -> Html:
    """A number line, with room above it to draw in."""
    return tag("div", (tag("span", str(label)) for label in labels), class_="axis")
