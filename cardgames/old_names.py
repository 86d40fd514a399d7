"""Import paths that a release showed, and where each has gone. Learners' notebooks still use them."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

MOVED: dict[str, str | None] = {  # None is a package that is gone but for the old names within it.
    "cardgames.moves": "cardgames.engine.moves",
    "cardgames.display.links": "cardgames.table.links",
    "cardgames.notebook.course": None,
    **{
        f"cardgames.notebook.course.lesson{name}": f"cardgames.course.lesson{name.replace('_', '.')}"
        for name in [*(f"{n:02}_pictures" for n in range(1, 13)), "08_trials", "11_trials", "12_arena"]
    },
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
            sys.modules[module.__name__] = import_module(new_name)


def forward_old_names() -> None:
    sys.meta_path.append(Forwarder())
