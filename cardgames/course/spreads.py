"""Ways to lay out cards that several lessons share. Pass the HTML through `styled`."""

from collections.abc import Collection, Iterable

from cardgames.display.cards import card, cards
from cardgames.display.html import Content, Html, tag
from cardgames.engine.cards import RANKS, Card, Suit
from cardgames.old_maid import OldMaid

MAID = "QC"
PAPER = "padding:8px 12px;border-radius:8px;background:#f5f7fa;color:#1f2933"


def hand(held: str | Iterable[str | None], marked: Collection[str] = (), size: int = 48) -> Html:
    """A row of Old Maid cards, each `size` pixels wide."""
    return tag("div", cards(held, maids=(MAID, "QS"), marked=marked), style=f"--card:{size}px")


def side_by_side(*panels: tuple[str, Html, Content], least: int = 220) -> Html:
    """Boxes, each with a title, a picture and a line of words. They wrap when `least` pixels do not fit."""
    boxes = (
        tag("div", tag("b", title), picture, words, style=f"flex:1 1 {least}px;{PAPER}")
        for title, picture, words in panels
    )
    return tag("div", boxes, style="display:flex;flex-wrap:wrap;gap:10px;max-width:780px")


def deck_grid(held: Collection[str], marked: Collection[str] = (), feet: Iterable[Content] = ()) -> Html:
    """A column for each rank, with a line of `feet` below. The deck's other cards are faint."""
    deck, cells = OldMaid().deck, []
    for suit in Suit:
        for face in (Card(f"{rank}{suit}") for rank in RANKS):
            drawn = (
                card(face, portrait="maid" if face == MAID else "", marked=face in marked)
                if face in deck
                else ""
            )
            cells.append(tag("div", drawn, style=None if face in held else "opacity:.13"))
    cells += [tag("div", foot, style="text-align:center;font-size:13px;line-height:1.3") for foot in feet]
    grid = "display:grid;grid-template-columns:repeat(13,minmax(0,1fr));gap:min(8px,1vw);padding:4px"
    return tag("div", cells, style=f"{grid};max-width:720px;--card:100%")
