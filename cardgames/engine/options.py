"""An option is declared once, on its game's field. Checks, controls, links and flags come from there."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, Field, dataclass, field, replace
from numbers import Real
from typing import Any

from cardgames.engine import checks
from cardgames.engine.rounding import percent
from cardgames.engine.words import LETTERS, quoted

SEATS = dict(enumerate(LETTERS))  # As an option's values: any seat of the table.


class Chances(dict[str, float]):
    """As an option's values: None, or a chance for each of these labels. The numbers are a first offer."""


@dataclass(frozen=True)
class GameOption:
    default: Any
    label: str
    help: str = ""
    values: Mapping[Any, Any] | None = None  # each with its words; None allows anything
    name: str = ""

    @property
    def is_switch(self) -> bool:
        """It has one value beside its default, and the label describes that one."""
        return self.name != "players" and not isinstance(self.values, Chances) and len(self.values or ()) == 2

    @property
    def is_seat(self) -> bool:
        return self.values is SEATS

    @property
    def switched_on(self) -> Any:
        return next(value for value in self.values or () if value != self.default)

    def choices(self, players: int) -> dict[Any, str]:
        """The values to choose from at a table of so many, each with its words."""
        values = {} if isinstance(self.values, Chances) else self.values or {}
        return {value: words for value, words in values.items() if not self.is_seat or value < players}

    def in_words(self, value: Any) -> str:
        """'Reverse', 'Who starts: B'."""
        if self.is_switch:
            return self.label if value != self.default else f"{self.label}: off"
        if isinstance(self.values, Chances):
            chances = " and ".join(percent(chance, 0) for chance in value or ())
            return f"{self.label}: {chances or 'off'}"
        return f"{self.label}: {(self.values or {}).get(value, value)}"

    def checked(self, value: Any, players: int) -> Any:
        """The value in its plainest form, or a ValueError that says what is allowed."""
        if self.values is None or (value is None and self.default is None):
            return value
        if isinstance(self.values, Chances):
            return self._chances(value)
        if self.is_seat and isinstance(value, str) and value.upper() in LETTERS[:players]:
            return LETTERS.index(value.upper())
        allowed = list(self.choices(players))
        if isinstance(self.default, bool):
            return checks.switch(self.name, value)
        if isinstance(self.default, int):
            value = checks.whole(self.name, value, min(allowed), max(allowed))
        spelled = {str(one).lower(): one for one in allowed}
        if str(value).lower() not in spelled:
            checks.one_of(f"choice for {self.name} called", value, [str(one) for one in allowed])
        return spelled[str(value).lower()]

    def _chances(self, given: Any) -> tuple[float, ...]:
        example = tuple((self.values or {}).values())
        if (
            not isinstance(given, tuple | list)
            or len(given) != len(example)
            or not all(map(_is_chance, given))
        ):
            wanted = f"{len(example)} chances from 0 to 1, such as {example}"
            raise ValueError(f"{self.name} must be {wanted}, not {quoted(given)}.")
        return tuple(map(float, given))


def option(default: Any, label: str, help: str = "", values: Iterable[Any] | None = None) -> Any:
    """Declare an option on a game's field. `values` may map each value to its words. A switch needs none."""
    return field(default=default, metadata={GameOption: _described(default, label, help, values)})


def declared_on(game_field: Field[Any]) -> GameOption:
    """A field that was not declared is an option too, and goes by its name."""
    default = (
        game_field.default_factory() if game_field.default_factory is not MISSING else game_field.default
    )
    plain = _described(default, game_field.name.replace("_", " ").capitalize(), "", None)
    declared: GameOption = game_field.metadata.get(GameOption, plain)
    return replace(declared, name=game_field.name)


def read_value(text: str) -> Any:
    """A number, a switch or several of them, if a link's or a flag's text is one. The game checks it."""
    if "," in text:
        return tuple(map(read_value, text.split(",")))
    if re.fullmatch(r"-?[0-9]{1,200}", text):
        return int(text)
    if re.fullmatch(r"[0-9]{0,20}\.?[0-9]{1,20}(e-[0-9]{1,3})?", text):
        return float(text)
    return {"true": True, "false": False}.get(text.lower(), text)


def _described(default: Any, label: str, help: str, values: Iterable[Any] | None) -> GameOption:
    if isinstance(default, bool):
        values = [False, True]
    if values is not None and not isinstance(values, Mapping):
        values = {value: str(value) for value in values}
    return GameOption(default, label, help, values)


def _is_chance(value: Any) -> bool:
    return isinstance(value, Real) and 0 <= float(value) <= 1
