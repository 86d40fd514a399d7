"""The form for a game's options, made from their declarations. It offers only what the game allows."""

from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import quote

from cardgames.display.forms import box, captioned, entry, explained, menu, switch
from cardgames.display.html import Html, joined, tag
from cardgames.display.screen import BadField, Fields
from cardgames.engine.game import Game, game_called
from cardgames.engine.options import Chances, GameOption, read_value
from cardgames.engine.words import quoted
from cardgames.screens.offers import allows, nearest_size
from cardgames.table.seated_game import described


def name_in(kind: type[Game], what: str) -> str:
    """Each game has boxes of its own, so that what was chosen for one never lands in another."""
    return quote(f"{kind.name}.{what}")


def pick_players(sizes: Iterable[int], chosen: int) -> Html:
    return captioned("players", "Players", {size: str(size) for size in sizes}, chosen)


def about_bots(game: Game, bots: Iterable[str]) -> Html:
    return explained(
        tag("small", tag("b", f"{bot.capitalize()}:"), " ", described(game, bot).about)
        for bot in dict.fromkeys(bots)
    )


def rule_controls(game: Game) -> Iterator[Html]:
    """Each offers what the game allows for these players, and with the choices above it."""
    kind, above = type(game), {"players": game.players}
    for name, option in _rules(kind).items():
        fits = [one for one in option.choices(game.players) if allows(kind, **above, **{name: one})]
        yield control(option, name_in(kind, name), game.options[name], fits)
        above[name] = game.options[name]


def chosen_game(before: Game, fields: Fields) -> Game:
    """From a form that has the game, its players and its rules."""
    kind, players = game_called(fields.get("game", before.name)), int(fields.get("players", before.players))
    return chosen_rules(before if kind is type(before) else kind(), nearest_size(kind, players), fields)


def chosen_rules(before: Game, players: int, fields: Fields) -> Game:
    """A choice that the players or the choices above it rule out goes back to its default."""
    kind, kept = type(before), {"players": players}
    chosen = {
        name: chosen_value(option, name_in(kind, name), fields, before.options[name])
        for name, option in _rules(kind).items()
    }
    if allows(kind, players=players, **chosen):
        return kind(players=players, **chosen)
    for name, value in chosen.items():
        try:
            kind(**kept, **{name: value})
            kept[name] = value
        except ValueError as refusal:
            if not kind.declared()[name].values and value != before.options[name]:  # It was just typed.
                raise BadField(name_in(kind, name), str(refusal)) from None
    return kind(**kept)


def control(
    option: GameOption, name: str, value: Any, allowed: list[Any] | None = None, **more: object
) -> Html:
    """A switch, sliders, a menu or a box to type in. `more` goes to such a box."""
    if option.values is None:
        return entry(name, option.label, "" if value is None else value, option.help, **more)
    if isinstance(option.values, Chances):
        sliders = (
            _slider(f"{name}.{place}", label, chance)
            for place, (label, chance) in enumerate(zip(option.values, value or (), strict=False))
        )
        return joined(explained(switch(name, option.label, bool(value)), option.help), sliders)
    offered = {
        one: words for one, words in option.values.items() if one == value or one in (allowed or [one])
    }
    if option.is_switch:
        toggle = switch(name, option.label, value != option.default, disabled=len(offered) < 2)
        return explained(toggle, option.help)
    return menu(name, option.label, offered, value, option.help)


def chosen_value(option: GameOption, name: str, fields: Fields, before: Any) -> Any:
    if name not in fields:
        return before
    if option.values is None:
        return _typed(option, name, fields[name].strip(), before)
    if isinstance(option.values, Chances):
        chances = enumerate(before or option.values.values())
        return tuple(_slid(fields.get(f"{name}.{at}"), old) for at, old in chances) if fields[name] else None
    if option.is_switch:
        return option.switched_on if fields[name] else option.default
    return next((one for one in option.values if str(one) == fields[name]), before)


def _rules(kind: type[Game]) -> dict[str, GameOption]:
    return {name: option for name, option in kind.declared().items() if name != "players"}


def _slider(name: str, label: str, chance: float) -> Html:
    percent = round(100 * chance)
    caption = tag("div", tag("label", label, for_=name), tag("b", f" {percent}%"))
    return explained([caption, box(name, percent, id=name, type="range", min=0, max=100)])


def _slid(percent: str | None, before: float) -> float:
    """A link can be finer than a slider."""
    return before if percent in (None, str(round(100 * before))) else int(percent or 0) / 100


def _typed(option: GameOption, name: str, text: str, before: Any) -> Any:
    """An option that declares no values takes anything of its default's kind."""
    if isinstance(option.default, str):
        return text
    if not text or text == str(before):
        return before if text else option.default
    value, kind = read_value(text), type(option.default)
    if option.default is None or type(value) is kind or (kind, type(value)) == (float, int):
        return value
    raise BadField(name, f"{option.label} must be something like {option.default}, not {quoted(text)}.")
