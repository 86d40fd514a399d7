"""Small pieces of markup that period.css styles."""

from cardgames.classroom.boxes import Box
from cardgames.display.html import Content, Html, tag
from cardgames.display.screen import box


def number_box(name: str, value: object = "", **more: object) -> Html:
    return box(name, value, **{"inputmode": "numeric", "maxlength": 5, "class_": "number"} | more)


def text_box(one: Box, value: str = "", **more: object) -> Html:
    """A phone's pad of digits has no space, minus or slash."""
    if one.several:
        return box(one.name, value, maxlength=400, required=not one.optional, **more)
    return number_box(one.name, value, required=not one.optional, **more)


def p(*inside: Content) -> Html:
    return tag("p", inside)


def hint(*inside: Content) -> Html:
    return tag("p", inside, class_="hint")


def row(*inside: Content) -> Html:
    return tag("div", inside, class_="row")
