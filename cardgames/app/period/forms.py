"""The buttons and boxes of the Class and Join screens."""

from typing import Any

from cardgames.display.html import Content, Html, tag


def button(label: Content, action: str | None = None, kind: str | None = None, **more: object) -> Html:
    """Without an action, it sends its form."""
    return tag(
        "button", label, type="button" if action else "submit", data_action=action, class_=kind, **more
    )


def file_button(label: str, action: str, accept: str) -> Html:
    chooser = box("file", None, type="file", accept=accept, data_action=action)
    return tag("label", label, chooser, class_="button")


def box(name: str, value: object = "", **more: object) -> Html:
    return tag("input", name=name, value=value, autocomplete="off", **more)


def number_box(name: str, value: object = "", **more: object) -> Html:
    return box(name, value, **{"inputmode": "numeric", "maxlength": 5, "class_": "number"} | more)


def select(name: str, options: dict[Any, str], chosen: object, **more: object) -> Html:
    inside = (tag("option", text, value=value, selected=value == chosen) for value, text in options.items())
    return tag("select", inside, name=name, **more)


def p(*inside: Content) -> Html:
    return tag("p", inside)


def hint(*inside: Content) -> Html:
    return tag("p", inside, class_="hint")


def row(*inside: Content) -> Html:
    return tag("div", inside, class_="row")
