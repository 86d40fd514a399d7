"""The Markdown of questions, panels and printables: paragraphs, "- " lists, code, bold, italics and cards.

mistune reads it. These texts quote what learners type, so all else stays as it was typed: HTML, links,
images, backslashes and arithmetic. mistune loads on first use, since the site's first download lacks it.
"""

import re
from collections.abc import Iterable
from functools import cache
from html import escape
from inspect import cleandoc
from typing import TYPE_CHECKING, Any

from cardgames.display.html import Html, joined, tag
from cardgames.engine.cards import read_cards

if TYPE_CHECKING:
    from mistune import InlineParser, InlineState, Markdown

Token = dict[str, Any]

BLOCKS = ("fenced_code", "list", "blank_line")
DASHED_LIST = r"^(?P<list_1> {0,3})(?P<list_2>-)(?P<list_3> .+)$"  # "12. That is all" starts no list.
NOWHERE = "(?!)"
TAGS = {"paragraph": "p", "list": "ul", "list_item": "li", "strong": "b", "emphasis": "i", "codespan": "code"}

LETTER = r"[^\W\u2e80-\U0010ffff]"  # or digit. Chinese and Japanese have no spaces, so theirs do not count.
AFTER_A_NUMBER = rf"(?:(?<={LETTER})|(?<=[)\]!%]))"
BEFORE_A_NUMBER = rf"(?={LETTER}|[(\[√]|[-−.]\d)"
AS_TYPED = rf"{AFTER_A_NUMBER}\*+{BEFORE_A_NUMBER}|_+"  # 2*3*4, (1/2)**n, __name__
CARD = "(?:10|[2-9AJQK])[CDHS]"
CARDS = rf"\[{CARD}(?: {CARD})*\]"  # [7H 2S]


def prose(text: str) -> Html:
    """HTML for whole paragraphs, lists and fenced code."""
    _, state = _reader().parse(cleandoc(text))  # A string in triple quotes may be indented.
    return joined(map(_html, state.tokens))


def inline(text: object) -> Html:
    """HTML for **bold**, *italics*, `code` and [7H], within a line."""
    return joined(map(_html, _spans(str(text))))


def unmarked(text: str) -> str:
    """The same words for a plain text file."""
    return " ".join(_words(_spans(text)).split())


def notebook_cell(source: str) -> Html:
    """A cell of our own lessons, with all that Jupyter allows there. Never give this a user's text."""
    import mistune

    return Html(mistune.html(source))


def _spans(text: str) -> list[Token]:
    return _reader().inline(text, {})


def _html(token: Token) -> Html:
    kind, text = token["type"], Html(escape(token.get("raw", ""), quote=False))
    if kind == "block_code":
        return tag("pre", tag("code", text.rstrip()))
    if kind == "cards":  # The mark after a suit keeps it from being drawn as a colored emoji.
        labels = (f"{card.label}\ufe0e" for card in read_cards(text))
        return Html(" ").join(tag("span", label, class_="card") for label in labels)
    inside = joined(text, map(_html, token.get("children", ())))
    return tag(TAGS[kind], inside) if kind in TAGS else inside


def _words(tokens: Iterable[Token]) -> str:
    return "".join(token.get("raw") or _words(token.get("children", ())) for token in tokens)


@cache
def _reader() -> "Markdown":
    import mistune

    reader = mistune.create_markdown(renderer="ast")
    reader.block.rules = reader.block.list_rules = list(BLOCKS)
    patterns = reader.block.specification
    for block in patterns.keys() - BLOCKS:  # or a heading or a quote would still end a list
        patterns[block] = NOWHERE
    patterns["list"] = DASHED_LIST
    reader.inline.rules = ["codespan", "emphasis"]
    reader.inline.register("as_typed", AS_TYPED, _keep_as_typed, before="emphasis", start_chars=["*", "_"])
    reader.inline.register("cards", CARDS, _note_cards, start_chars=["["])
    return reader


def _note_cards(parser: "InlineParser", found: re.Match[str], state: "InlineState") -> int:
    state.append_token({"type": "cards", "raw": found[0].strip("[]")})
    return found.end()


def _keep_as_typed(parser: "InlineParser", found: re.Match[str], state: "InlineState") -> int:
    parser.process_text(found[0], state, parse_emphasis=False)
    return found.end()
