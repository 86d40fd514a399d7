"""How a game looks and speaks. A game wires up a subclass as its part "look", or gets this plain one."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from cardgames.display.cards import card
from cardgames.display.choices import Choices, plain_choices
from cardgames.display.html import Content, Html
from cardgames.display.middle import plain_middle
from cardgames.display.rulebook.parts import Rule, Rulebook, variants
from cardgames.display.voice import Voice, plain_sentence
from cardgames.display.working import Guess
from cardgames.engine.bot import Decision
from cardgames.engine.cards import Hand
from cardgames.engine.events import Event
from cardgames.engine.game import Game, Record, State, View
from cardgames.engine.known_rules import overridden
from cardgames.engine.options import GameOption
from cardgames.engine.words import LETTERS

if TYPE_CHECKING:
    from cardgames.display.scene import Bar, Scene


def look_of(game: Game | type[Game], names: Sequence[str] = LETTERS) -> Look:
    """A class stands for its game with the usual options."""
    game = game() if isinstance(game, type) else game
    kind: type[Look] = game.part("look") or Look
    look = kind(game)
    look.names = names
    return look


class Look:
    made_for: ClassVar[type[Game] | None] = None  # A subclass of that game may have rules of its own.
    cards: ClassVar[str] = "AS KH QD"  # on its door in the lobby, each drawn by `face`
    motto: ClassVar[str] = ""  # the aim of `made_for`, short enough for that door
    turning_point: ClassVar[str] = ""  # what `stands_out` finds, as it follows "Next" on a button
    lead_ins: ClassVar[tuple[type[Event], ...]] = ()  # These belong to the move that comes after them.
    css: ClassVar[str] = ""  # for what it draws itself
    names: Sequence[str] = LETTERS  # of the table that it is drawn for

    def __init__(self, game: Game) -> None:
        self.game = game

    def has(self, method: str) -> bool:
        """Whether it brings more than the plain look's answer."""
        return getattr(type(self), method) is not getattr(Look, method)

    # The lobby and the rule page

    @property
    def aim(self) -> str:
        """One line: the first paragraph of the docstring, for a game of one's own."""
        return next(iter(self._own_words), self.motto or "A game of your own.")

    @property
    def goal(self) -> str:
        """The aim under these very options, for the start of a game."""
        return next(iter(self._own_words or _paragraphs(self.made_for)), self.aim)

    @property
    def rulebook(self) -> Rulebook:
        rules = [Rule("The rules", paragraph) for paragraph in self._own_words[1:]]
        return self.book(self.aim, rules, {"Options": variants(self.game, {})})

    def book(
        self, aim: str, rules: Sequence[Rule], more: Mapping[str, Sequence[Rule]], deck: str = ""
    ) -> Rulebook:
        """A rulebook that starts with what this game changes in `made_for`, if anything."""
        game = self.game
        changes = [*map(self._change, self.own_rules), *self.variants_in_force]
        needs = f"For {game.player_range()} players{deck}."
        return Rulebook(game.title, next(iter(self._own_words), aim), needs, rules, more, changes)

    @property
    def variants_in_force(self) -> list[Rule]:
        """The options in which this game differs from `made_for`, also by a default of its own."""
        declared = self.game.declared()
        usual = {**declared, **(self.made_for or self.game).declared()}
        rules = []
        for name, value in self.game.options.items():
            if name != "players" and value != usual[name].default:
                option = replace(declared[name], default=usual[name].default)
                rules.append(Rule(self.option_in_words(option, value), option.help))
        return rules

    def option_in_words(self, option: GameOption, value: object) -> str:
        return option.in_words(value)

    @property
    def own_rules(self) -> tuple[str, ...]:
        """The methods of `made_for` that this game overrides."""
        return overridden(self.made_for, type(self.game)) if self.made_for else ()

    def rule_in_words(self, method: str) -> str:
        """What one of those methods says, found out by asking it."""
        return ""

    def _change(self, method: str) -> Rule:
        usual, own = (
            " ".join(_paragraphs(getattr(kind, method))) for kind in (self.made_for, type(self.game))
        )
        number = re.match(r"\d+", usual)
        title = f"Instead of rule {number[0]}" if number else "A rule of its own"
        return Rule(title, self.rule_in_words(method) or own or f"{self.game.title} has its own “{method}”.")

    @property
    def _own_words(self) -> list[str]:
        return [] if type(self.game) is self.made_for else _paragraphs(type(self.game))

    # Words

    def sentence(self, event: Event, voice: Voice) -> str:
        return plain_sentence(event, voice)

    def why_allowed(self, event: Event) -> str | None:
        """The rule behind a move, from what everyone at the table can see."""
        return None

    def stands_out(self, event: Event) -> bool:
        """Whether the timeline marks it."""
        return False

    def steps(self, history: Iterable[Event]) -> list[list[Event]]:
        """The events of the start, then those of each move."""
        found: list[list[Event]] = [[]]
        for event in history:
            if event.is_move:
                led_in = found[-1] and isinstance(found[-1][-1], self.lead_ins)
                found.append([found[-1].pop()] if led_in else [])
            found[-1].append(event)
        return found

    # The table

    def face(self, which: str | None, marked: bool = False) -> Html:
        """A card as this game draws it. None is a card face down."""
        return card(which, marked=marked)

    def middle(self, scene: Scene, offer: Choices) -> Html:
        return plain_middle(scene)

    def choices(self, state: State, view: View, hint: str | None) -> Choices:
        """What a person with this view can do now. `hint` is a move to point at."""
        return plain_choices(view, hint)

    def task(self, scene: Scene) -> str:
        """What follows "B's turn", if that needs saying."""
        return ""

    def badge(self, scene: Scene, seat: int) -> str:
        """A word or two on a seat's name plate."""
        return ""

    def hand_in_sight(self, scene: Scene, seat: int) -> Hand | None:
        """A seat's cards from left to right, if the scene's view tells them."""
        return scene.view.hand if seat == scene.view.seat else None

    def arrival(self, event: Event, seat: int) -> tuple[str, Hand, int] | None:
        """If the event gave a seat cards: the `data-at` of where from, those in sight, and how many."""
        return None

    # Reasoning. These may raise UnknownRules, whose reason is then shown instead.

    def odds(
        self, state: State, seat: int | None, names: Sequence[str], face_up: bool
    ) -> tuple[Content, Content]:
        """Panels with what a seat can work out, and further ones that say why."""
        return None, None

    def bars(self, view: View) -> dict[int, Bar]:
        return {}

    def hint(self, view: View, names: Sequence[str]) -> Sequence[str]:
        """Advice in words. Without any, the game's expert is asked."""
        return ()

    # The working. A topic comes from the browser, so a bad one is a ValueError.

    def working(
        self, view: View, names: Sequence[str], topic: str, face_up_state: State | None = None
    ) -> Html | None:
        """How a chance comes about. It stays open from step to step, in place of the odds."""
        return None

    def weighing(self, view: View, decision: Decision, names: Sequence[str], topic: str) -> Html | None:
        """How a bot came to its chances. The view is the chooser's, and a topic may be any move."""
        return None

    def imagined(self, view: View, decision: Decision, topic: str) -> Record | None:
        """One deal that the expert imagined for that choice, as it was played out."""
        return None

    def strip(
        self, states: Sequence[State], step: int, seat: int | None, names: Sequence[str] = LETTERS
    ) -> Html | None:
        """A chart as wide as the timeline, with a column for each of its states. `step` is on show.

        The states after it are not for the viewer's eyes yet, and may only keep room for moves to come.
        """
        return None

    def guess(self, state: State, seat: int | None, names: Sequence[str] = LETTERS) -> Guess | None:
        """What Guess first asks now. Whether it asks, and what, may depend only on the seat's view."""
        return None


def _paragraphs(thing: object) -> list[str]:
    """Of a class's or a method's docstring. A dataclass without one is given its signature, which is none."""
    name = getattr(thing, "__name__", None)
    text = (name or isinstance(thing, property | cached_property)) and thing.__doc__
    if not text or text.startswith(f"{name}("):
        return []
    return [" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text.strip())]
