"""What a rulebook is made of, and the pieces of its pictures."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cardgames.display.cards import card
from cardgames.display.html import Html, tag
from cardgames.engine.game import Game

THEN = tag("span", "→", class_="cg-then", role="img", aria_label="then")


class Rule(NamedTuple):
    title: str
    text: str
    picture: Html | None = None
    rulings: Sequence[str] = ()
    for_bots: str = ""  # a last ruling, which means nothing at a real table


class Note(NamedTuple):
    """What the rule page adds to an option's label and line of help."""

    text: str = ""
    picture: Html | None = None
    rulings: Sequence[str] = ()
    title: str = ""  # where the label of a control makes a poor heading


class Rulebook(NamedTuple):
    title: str
    aim: str
    needs: str
    rules: Sequence[Rule]
    more: Mapping[str, Sequence[Rule]]  # by heading
    changes: Sequence[Rule] = ()  # where a subclass differs from `rules`


def variants(game: Game, notes: Mapping[str, Note]) -> list[Rule]:
    """One for each declared option. Those with a note, by the option's name, come first."""
    declared, rules = game.declared(), []
    for name in dict.fromkeys([*notes, *declared]):
        option, note = declared[name], notes.get(name, Note())
        text = (
            f"{option.help} {note.text}".strip()
            or f"{option.in_words(option.default)}, unless you change it."
        )
        if name != "players":
            rules.append(Rule(note.title or option.label, text, note.picture, note.rulings))
    return rules


def shown(
    cards: str,
    caption: str,
    *,
    face: Callable[..., Html] = card,
    marked: int | None = None,
    out: bool = False,
) -> Html:
    """Overlapping cards over a caption. "?" is a card face down, and no cards leave an empty place."""
    faces = [
        face(None if one == "?" else one, marked=place == marked) for place, one in enumerate(cards.split())
    ]
    held = tag("span", faces or tag("span", class_="cg-place"), class_="cg-held cg-out" if out else "cg-held")
    return tag("figure", held, tag("figcaption", caption))
