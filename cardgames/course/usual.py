"""The usual games, and how a worksheet sets up a real table for them."""

from cardgames.engine.words import LETTERS
from cardgames.jacks_twos_eights import JacksTwosEights
from cardgames.old_maid import OldMaid

FOUR, TWO, DUEL = OldMaid(players=4), OldMaid(players=2), JacksTwosEights(players=2)


def seating(players: int = 4, first: str = "A draws first") -> str:
    """Every figure in Old Maid depends on this, so every sheet with a deal says it."""
    dealer = LETTERS[players - 1]
    return (
        f"Sit clockwise as {', '.join(LETTERS[:players])}, and keep your seats. "
        f"{dealer} always deals. **A is dealt to first, and {first}.** Always draw from your right."
    )


def maid_deck() -> str:
    return f"Take out every queen but [QC], the maid. That leaves {len(FOUR.deck)} cards."
