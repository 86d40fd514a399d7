"""Controls that feed a function, and what it returns shown below them."""

from collections.abc import Callable, Mapping
from inspect import Parameter, signature
from typing import Any

import ipywidgets as widgets

from cardgames.notebook.panel import Display, Thing, row, widget_button


class Explorer(Display):
    def __init__(self, draw: Callable[..., Thing], again: str | None, options: Mapping[str, Any]) -> None:
        super().__init__()
        self.draw = draw
        defaults = {name: each.default for name, each in signature(draw).parameters.items()}
        self.controls = {
            name: _control(name, choices, defaults.get(name)) for name, choices in options.items()
        }
        first_seed = defaults.get("seed", Parameter.empty)
        self.seed = {"seed": first_seed if isinstance(first_seed, int) else 1} if again else {}
        self.again = [widget_button(again, self._roll_again, primary=True)] if again else []
        self._row = row(*self.controls.values(), *self.again).add_class("kit-controls")
        for control in self.controls.values():
            control.observe(lambda _: self._update(), "value")
        self.things = self._drawn()

    def live(self) -> list[widgets.Widget]:
        return [self._row, *super().live()]

    def still(self) -> list[Thing]:
        settings = (f"{c.description}: **{getattr(c, 'label', c.value)}**" for c in self.controls.values())
        return [*filter(None, [" · ".join(settings)]), *self.things]

    def _drawn(self) -> tuple[Thing, ...]:
        made = self.draw(**{name: control.value for name, control in self.controls.items()}, **self.seed)
        return made if isinstance(made, tuple) else (made,)

    def _roll_again(self) -> None:
        self.seed["seed"] += 1
        self._update()

    def _update(self) -> None:
        with self.busy():
            self.things = ()  # If this fails, the last picture must not pass for the new one.
            self.things = self._drawn()
            self.refresh()


def _control(name: str, choices: Any, start: Any) -> widgets.Widget:
    """A tick box for True or False, a slider for numbers, and buttons or a menu for anything else."""
    label = name.replace("_", " ").capitalize()
    if isinstance(choices, bool):
        return widgets.Checkbox(choices, description=label, indent=False)
    if not isinstance(choices, Mapping):
        choices = {f"{each:,}" if isinstance(each, int) else str(each): each for each in choices}
    values = list(choices.values())
    if all(text[:1].isdigit() and len(text) <= 9 for text in choices) and len(values) > 1:
        kind = widgets.SelectionSlider
    else:
        kind = widgets.ToggleButtons if sum(len(text) + 4 for text in choices) <= 64 else widgets.Dropdown
    index = values.index(start) if start in values else 0
    return kind(options=list(choices.items()), index=index, description=label)
