"""The controls of the app's pages. screen.py says what their markup sends.

Inside an element of class `cg-form` they have the look of `CSS`. A page's own sheet only lays them out.
"""

from collections.abc import Mapping
from typing import Any

from cardgames.display.html import Content, Html, tag
from cardgames.display.package_files import css_of

CSS = css_of("display/assets/forms.css")


def button(label: Content, action: str | None = None, kind: str = "", **more: object) -> Html:
    """Without an action, it sends its form. The kit's kinds are "cg-main", "cg-quiet" and "cg-danger"."""
    return bare_button(label, action, class_=_button_class(kind), **more)


def bare_button(inside: Content, action: str | None, **more: object) -> Html:
    """For a thing to click that has a look of its own, such as a card."""
    return tag("button", inside, type="button" if action else "submit", data_action=action, **more)


def file_button(label: Content, action: str, kind: str = "", **more: object) -> Html:
    chooser = tag("input", type="file", data_action=action, **more)
    return tag("label", label, chooser, class_=_button_class(kind))


def link(label: Content, path: str, **more: object) -> Html:
    """To a path of the app, such as "/rules", in this tab. Projector mode goes along."""
    return tag("a", label, href=f".{path}", data_link=path, **more)


def link_button(label: Content, path: str, kind: str = "") -> Html:
    return link(label, path, class_=_button_class(kind))


def to_copy(text: str, what: str = "link") -> Html:
    shown = tag("input", value=text, readonly=True, aria_label=f"The {what}")
    return tag("div", shown, button(f"Copy the {what}", "copy", data_copy=True), class_="cg-copy")


def box(name: str, value: object = "", **more: object) -> Html:
    return tag("input", name=name, value=value, autocomplete="off", **more)


def number_box(name: str, value: object = "", **more: object) -> Html:
    usual = {"inputmode": "numeric", "maxlength": 5, "class_": "cg-number"}
    return box(name, value, **usual | more)


def select(name: str, options: Mapping[Any, str], chosen: object, **more: object) -> Html:
    inside = (tag("option", text, value=str(key), selected=key == chosen) for key, text in options.items())
    return tag("select", inside, name=name, **more)


def switch(name: str, label: Content, on: bool, **more: object) -> Html:
    tick = tag("input", type="checkbox", role="switch", name=name, checked=on, **more)
    return tag("label", tick, label, class_="cg-switch")


def pick_one(name: str, label: str, choices: Mapping[Any, str], chosen: object, **more: object) -> Html:
    """Radio buttons that look like one row of keys."""
    keys = (
        tag("label", tag("input", type="radio", name=name, value=str(key), checked=key == chosen), text)
        for key, text in choices.items()
    )
    return tag("div", keys, role="radiogroup", aria_label=label, class_="cg-keys", **more)


# A control with its label above it, and perhaps a line of help below


def menu(name: str, label: str, choices: Mapping[Any, str], chosen: object, line: str = "") -> Html:
    return explained([tag("label", label, for_=name), select(name, choices, chosen, id=name)], line)


def entry(name: str, label: str, value: object, line: str = "", **more: object) -> Html:
    return explained([tag("label", label, for_=name), box(name, value, id=name, **more)], line)


def captioned(name: str, label: str, choices: Mapping[Any, str], chosen: object) -> Html:
    return explained([tag("span", label, aria_hidden="true"), pick_one(name, label, choices, chosen)])


def explained(control: Content, line: str = "") -> Html:
    return tag("div", control, line and tag("small", line), class_="cg-field")


# What stands around the controls


def row(*inside: Content, kind: str = "", **more: object) -> Html:
    return tag("div", inside, class_=f"cg-controls {kind}".strip(), **more)


def p(*inside: Content) -> Html:
    return tag("p", inside)


def hint(*inside: Content) -> Html:
    return tag("p", inside, class_="cg-hint")


def _button_class(kind: str) -> str:
    return f"cg-button {kind}".strip()
