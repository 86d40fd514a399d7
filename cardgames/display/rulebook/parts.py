"""What a rulebook is made of, and the pieces of its pictures."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple

from cardgames.display.cards import card, tag

THEN = tag("span", "→", class_="cg-then", role="img", aria_label="then")


class Rule(NamedTuple):
    title: str
    text: str
    picture: str = ""  # HTML
    rulings: Sequence[str] = ()


class Rulebook(NamedTuple):
    title: str
    aim: str
    needs: str
    rules: Sequence[Rule]
    more: Mapping[str, Sequence[Rule]]  # by heading


def shown(
    cards: str, caption: str, *, maids: str = "QC", marked: int | None = None, out: bool = False
) -> str:
    """Overlapping cards over a caption. "?" is a card face down, and no cards leave an empty place."""
    faces = [
        card(None if one == "?" else one, maid=one in maids.split(), marked=place == marked)
        for place, one in enumerate(cards.split())
    ]
    held = tag("span", "".join(faces) or tag("span", class_="cg-place"), class_="cg-held" + " cg-out" * out)
    return tag("figure", held + tag("figcaption", escape(caption)))
