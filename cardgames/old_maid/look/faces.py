"""The cards of Old Maid, among which a maid has a portrait of her own."""

from collections.abc import Collection

from cardgames.display.cards import card
from cardgames.display.html import Html


def maid_card(which: str | None, marked: bool = False, maids: Collection[str] = ("QC",)) -> Html:
    return card(which, portrait="maid" if which in maids else "", marked=marked)
