"""Cards as HTML: vector drawings that need no font, and read as plain text where styles are stripped."""

import re
from collections.abc import Collection, Iterable
from functools import cache
from html import escape
from importlib.resources import files

from cardgames.display.html import Html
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
) -> str:
    """A row of cards, such as "7H 2S". None is a card face down. Pass the page through `styled`."""
    row = read_cards(hand) if isinstance(hand, str) else [one and Card(one) for one in hand]
    faces = (card(one or None, maid=one in maids, marked=one in marked) for one in row)
    return tag("span", " ".join(faces), class_="cg-row")


@cache
def card(which: str | None, *, maid: bool = False, marked: bool = False) -> str:
    """One card, as wide as the CSS variable --card. None is a card face down."""
    mark = " cg-marked" if marked else ""
    if which is None:
        return Html(f'<span class="cg-card cg-back{mark}"></span>')
    face = Card(which)
    drawing = f'<svg viewBox="-50 -70 100 140" aria-hidden="true">{_face(face, maid)}</svg>'
    return Html(f'<span class="cg-card {_ink(face)}{mark}">{drawing}{unseen(face.label)}</span>')


def tile(*same_rank: Card) -> str:
    """A card or a pair in little room: the rank, then each suit."""
    suits = "".join(suit_sign(one.suit) for one in same_rank if one is not JOKER)
    rank = tag("span", _icon(_index(same_rank[0])), class_=_ink(same_rank[-1]))
    return tag("span", rank + suits + unseen(" ".join(one.label for one in same_rank)), class_="cg-tile")


def suit_sign(suit: Suit) -> str:
    return tag("span", _icon(_use(suit.word)), class_="cg-red" if suit.red else "cg-black")


def spoken(face: Card) -> str:
    return "the joker" if face is JOKER else f"{face.rank.word} of {face.suit.word}s"


def styled(html: str, *sheets: str) -> str:
    """HTML that stands alone: with the styles and the drawings that its cards need."""
    return Html(f"<style>{stylesheet('cards', *sheets)}</style>{with_art(html)}")


def with_art(html: str) -> str:
    """HTML with the drawings that it refers to, and no others. None is added twice."""
    wanted = dict.fromkeys(_REFERENCE.findall(html))
    wanted |= dict.fromkeys(part for name in wanted for part in _REFERENCE.findall(_art()[name]))
    drawings = "".join(_art()[name] for name in wanted if f'<g id="{name}">' not in html)
    hidden = 'width="0" height="0" style="position:absolute" aria-hidden="true"'
    return Html(f"<svg {hidden}><defs>{drawings}</defs></svg>{html}" if drawings else html)


@cache
def asset(name: str) -> str:
    return (files("cardgames.display") / "assets" / name).read_text(encoding="utf-8")


@cache
def stylesheet(*names: str) -> str:
    """Style sheets from `assets`, without comments and spare spaces."""
    text = re.sub(r"/\*.*?\*/", "", "".join(asset(f"{name}.css") for name in names), flags=re.DOTALL)
    return re.sub(r"\s*([{};,])\s*|(:)\s+", r"\1\2", text)


def tag(name: str, inside: str = "", /, **attributes: object) -> str:
    """An element around HTML. Attributes are escaped, `data_move` is data-move, and None leaves one out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    return Html(f"<{name}{written}>{inside}</{name}>")


def unseen(text: str) -> str:
    """Text for screen readers, and for pages that drop the styles."""
    return Html(f'<span class="cg-unseen">{escape(text)} </span>')


def _face(face: Card, maid: bool) -> str:
    suit = "" if face is JOKER else _use(face.suit.word, "translate(-36.5 -31) scale(.8)")
    corner = f'<g transform="translate(-36.5 -54) scale(.95)">{_index(face)}</g>{suit}'
    if face is JOKER or face.rank >= Rank.JACK:
        middle = _use(f"{'maid' if maid and face is not JOKER else face.rank.word}-portrait", "scale(1.04)")
    elif face.rank is Rank.ACE:
        middle = _use(face.suit.word, "scale(2.4)")
    else:
        pips = {
            (x, y): f'<use href="#cg-{face.suit.word}" x="{x}" y="{-abs(y)}"/>' for x, y in _PIPS[face.rank]
        }
        upper, lower = ("".join(pips[x, y] for x, y in pips if (y > 0) == low) for low in (False, True))
        middle = f'<g transform="scale(.9)">{upper}<g transform="rotate(180)">{lower}</g></g>'
    return f'{middle}{corner}<g transform="rotate(180)">{corner}</g>'


def _index(face: Card) -> str:
    return _use("star") if face is JOKER else f'<use href="#cg-{face.rank.word}" class="cg-pen"/>'


def _ink(face: Card) -> str:
    return "cg-red" if face is not JOKER and face.suit.red else "cg-black"


def _icon(drawing: str) -> str:
    return f'<svg class="cg-icon" viewBox="-12 -12 24 24" aria-hidden="true">{drawing}</svg>'


def _use(name: str, transform: str = "") -> str:
    return f'<use href="#cg-{name}" transform="{transform}"/>' if transform else f'<use href="#cg-{name}"/>'


_REFERENCE = re.compile(r'<use href="#(cg-[a-z-]+)"')


@cache
def _art() -> dict[str, str]:
    drawings = re.finditer(
        r'^<g id="([a-z-]+)">.*?(?=^<g|^</svg)', asset("art.svg"), re.DOTALL | re.MULTILINE
    )
    return {drawing[1]: re.sub(r"\s*\n\s*", "", drawing[0]) for drawing in drawings}
