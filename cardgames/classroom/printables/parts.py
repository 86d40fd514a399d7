"""What a lesson on paper is made of. Its text may hold **bold** words and cards, such as [7H 2S]."""

import re
from html import escape

from cardgames.display.html import Html, tag
from cardgames.engine.cards import Card, read_cards


def say(text: object) -> Html:
    """Text as HTML, with its bold words and its cards."""
    html = escape(str(text), quote=False).replace(" ± ", "&nbsp;±&nbsp;")
    html = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", html)
    return Html(re.sub(r"\[(.+?)\]", lambda found: " ".join(map(_card, read_cards(found[1]))), html))


def _card(card: Card) -> Html:
    # The mark after the suit keeps it from being drawn as a colored emoji.
    return tag("span", f"{card.label}\ufe0e", class_="card")
