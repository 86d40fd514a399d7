"""Import paths that a release showed, and where each has gone. Learners' notebooks still use them."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

MOVED: dict[str, str | None] = {  # None is a package that is gone but for the old names within it.
    **{
        f"cardgames.{name}": f"cardgames.engine.{name}"
        for name in ["bot", "cards", "events", "game", "moves", "playing", "record"]
    },
    "cardgames.estimate": "cardgames.analysis.estimate",
    "cardgames.display.links": "cardgames.table.links",
    "cardgames.notebook.course": None,
    **{
        f"cardgames.notebook.course.lesson{name}": f"cardgames.course.lesson{name.replace('_', '.')}"
        for name in [*(f"{n:02}_pictures" for n in range(1, 13)), "08_trials", "11_trials", "12_arena"]
    },
    "cardgames.analysis.closed_forms.pairs_dealt": "cardgames.old_maid.pairs:pairs_dealt",
    "cardgames.analysis.closed_forms.cards_left": "cardgames.old_maid.pairs:cards_left",
}


class Forwarder:
    """Python asks it last, so it only hears of modules that are not there."""

    def find_spec(self, name: str, *_: Any, **__: Any) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader, is_package=MOVED[name] is None) if name in MOVED else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if new_name := MOVED[module.__name__]:
            sys.modules[module.__name__] = resolve_name(new_name)


def moved_out_of(module: str) -> Callable[[str], Any]:
    """The `__getattr__` of a module that is still there, for the names that have left it."""

    def find(name: str) -> Any:
        if new_name := MOVED.get(f"{module}.{name}"):
            return resolve_name(new_name)
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    return find


def forward_old_names() -> None:
    sys.meta_path.append(Forwarder())
