"""Small pieces of markup that period.css styles."""

from cardgames.display.html import Content, Html, tag
from cardgames.display.screen import box


def number_box(name: str, value: object = "", **more: object) -> Html:
    return box(name, value, **{"inputmode": "numeric", "maxlength": 5, "class_": "number"} | more)


def p(*inside: Content) -> Html:
    return tag("p", inside)


def hint(*inside: Content) -> Html:
    return tag("p", inside, class_="hint")


def row(*inside: Content) -> Html:
    return tag("div", inside, class_="row")
