"""Cards as HTML: vector drawings that need no font, and read as plain text where styles are stripped."""

import re
from collections.abc import Collection, Iterable
from functools import cache

from cardgames.display.html import Html, joined, tag, unseen
from cardgames.display.package_files import css_of, text_of
from cardgames.engine.cards import JOKER, Card, Rank, Suit, read_cards

# The pips of each number card as (x, y): those below the middle are upside down.
_CORNERS = [(x, y) for x in (-16, 16) for y in (-45, 45)]
_SIX = [*_CORNERS, (-16, 0), (16, 0)]
_EIGHT = [*_CORNERS, *((x, y) for x in (-16, 16) for y in (-15, 15))]
_PIPS = {
    2: [(0, -45), (0, 45)],
    3: [(0, -45), (0, 0), (0, 45)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -22)],
    8: [*_SIX, (0, -22), (0, 22)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -30), (0, 30)],
}


def cards(
    hand: str | Iterable[str | None], *, maids: Collection[str] = (), marked: Collection[str] = ()
) -> Html:
    """A row of cards, such as "7H 2S". None is a card face down. Pass the page through `styled`."""
    row = read_cards(hand) if isinstance(hand, str) else [one and Card(one) for one in hand]
    faces = (card(one or None, portrait="maid" if one in maids else "", marked=one in marked) for one in row)
    return tag("span", ((" " if place else "", face) for place, face in enumerate(faces)), class_="cg-row")


@cache
def card(which: str | None, *, portrait: str = "", marked: bool = False, maid: bool = False) -> Html:
    """One card, as wide as the CSS variable --card. None is face down. art.svg has the portraits."""
    mark = " cg-marked" if marked else ""
    if which is None:
        return tag("span", class_=f"cg-card cg-back{mark}")
    face = Card(which)
    drawing = tag(
        "svg", _face(face, "maid" if maid else portrait), viewBox="-50 -70 100 140", aria_hidden="true"
    )
    return tag("span", drawing, unseen(face.label), class_=f"cg-card {_ink(face)}{mark}")


@cache
def tile(*same_rank: Card) -> Html:
    """A card or a pair in little room: the rank, then each suit."""
    suits = [suit_sign(one.suit) for one in same_rank if one is not JOKER]
    rank = tag("span", icon(_index(same_rank[0])), class_=_ink(same_rank[-1]))
    return tag("span", rank, suits, unseen(" ".join(one.label for one in same_rank)), class_="cg-tile")


@cache
def suit_sign(suit: Suit) -> Html:
    return tag("span", icon(_use(suit.word)), class_="cg-red" if suit.red else "cg-black")


def icon(drawing: Html) -> Html:
    return tag("svg", drawing, class_="cg-icon", viewBox="-12 -12 24 24", aria_hidden="true")


def spoken(face: Card) -> str:
    return "the joker" if face is JOKER else f"{face.rank.word} of {face.suit.word}s"


def styled(html: str, *sheets: str, css: str = "") -> Html:
    """Finished HTML that stands alone: with the styles and the drawings that its cards need."""
    return joined(tag("style", Html(stylesheet("cards", *sheets) + css)), with_art(html))


def with_art(html: str) -> Html:
    """Finished HTML with the drawings that it refers to, and no others. None is added twice."""
    wanted = set(_REFERENCE.findall(html))
    wanted |= {part for name in wanted for part in _REFERENCE.findall(_art()[name])}
    # In a fixed order a redraw moves none, which would make the browser rebuild every card that uses it.
    drawings = [_art()[name] for name in sorted(wanted - set(_DRAWING.findall(html)))]
    hidden = {"width": 0, "height": 0, "style": "position:absolute", "aria_hidden": "true"}
    return joined(tag("svg", tag("defs", drawings), **hidden) if drawings else None, Html(html))


def stylesheet(*names: str) -> str:
    """Style sheets from `assets`."""
    return css_of(*(f"display/assets/{name}.css" for name in names))


def _face(face: Card, portrait: str) -> Html:
    suit = None if face is JOKER else _use(face.suit.word, transform="translate(-36.5 -31) scale(.8)")
    corner = [tag("g", _index(face), transform="translate(-36.5 -54) scale(.95)"), suit]
    if face is JOKER or face.rank >= Rank.JACK:
        who = portrait if portrait and face is not JOKER else face.rank.word
        middle = _use(f"{who}-portrait", transform="scale(1.04)")
    elif face.rank is Rank.ACE:
        middle = _use(face.suit.word, transform="scale(2.4)")
    else:
        upper = [_use(face.suit.word, x=x, y=y) for x, y in _PIPS[face.rank] if y <= 0]
        lower = [_use(face.suit.word, x=x, y=-y) for x, y in _PIPS[face.rank] if y > 0]
        middle = tag("g", upper, tag("g", lower, transform="rotate(180)"), transform="scale(.9)")
    return joined(middle, corner, tag("g", corner, transform="rotate(180)"))


def _index(face: Card) -> Html:
    return _use("star") if face is JOKER else _use(face.rank.word, class_="cg-pen")


def _ink(face: Card) -> str:
    return "cg-red" if face is not JOKER and face.suit.red else "cg-black"


def _use(name: str, **attributes: object) -> Html:
    return tag("use", href=f"#cg-{name}", **attributes)


_REFERENCE = re.compile(r'<use href="#(cg-[a-z-]+)"')
_DRAWING = re.compile(r'<g id="(cg-[a-z-]+)">')


@cache
def _art() -> dict[str, Html]:
    art = text_of("display/assets/art.svg")
    drawings = re.finditer(r'^<g id="([a-z-]+)">.*?(?=^<g|^</svg)', art, re.DOTALL | re.MULTILINE)
    return {drawing[1]: Html(re.sub(r"\s*\n\s*", "", drawing[0])) for drawing in drawings}
