"""The controls that the lobby, the Odds lab and Rules share. assets/forms.css is their look."""

from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import quote

from cardgames.display.html import Content, Html, tag
from cardgames.display.package_files import css_of
from cardgames.display.screen import box, select
from cardgames.engine.game import Game


def styles(*sheets: str) -> str:
    return css_of(*(f"screens/assets/{sheet}.css" for sheet in ("forms", *sheets)))


def menu(name: str, label: str, choices: Mapping[Any, str], chosen: object, line: str = "") -> Html:
    return explained([tag("label", label, for_=name), select(name, choices, chosen, id=name)], line)


def entry(name: str, label: str, value: object, line: str = "", **more: object) -> Html:
    return explained([tag("label", label, for_=name), box(name, value, id=name, **more)], line)


def name_in(kind: type[Game], what: str) -> str:
    """Each game has boxes of its own, so that what was chosen for one never lands in another."""
    return quote(f"{kind.name}.{what}")


def explained(control: Content, line: str = "") -> Html:
    return tag("div", control, line and tag("small", line), class_="cg-field")


def pick_one(name: str, label: str, choices: Mapping[Any, str], chosen: object, **more: object) -> Html:
    """Radio buttons that look like one row of keys."""
    keys = (
        tag("label", tag("input", type="radio", name=name, value=str(key), checked=key == chosen), text)
        for key, text in choices.items()
    )
    return tag("div", keys, role="radiogroup", aria_label=label, class_="cg-keys", **more)


def pick_players(sizes: Iterable[int], chosen: int) -> Html:
    return captioned("players", "Players", {size: str(size) for size in sizes}, chosen)


def captioned(name: str, label: str, choices: Mapping[Any, str], chosen: object) -> Html:
    return explained([tag("span", label, aria_hidden="true"), pick_one(name, label, choices, chosen)])


def about_bots(game: Game, bots: Iterable[str]) -> Html:
    lines = (
        tag("small", tag("b", f"{bot.capitalize()}:"), " ", game.bot(bot).about)
        for bot in dict.fromkeys(bots)
    )
    return tag("div", lines, class_="cg-field")
