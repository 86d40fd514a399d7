"""Widgets and self-checking exercises for the lessons. A notebook needs only `Lesson`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardgames.notebook.lesson import Lesson

__all__ = ["Lesson"]


def __getattr__(name: str) -> Any:
    """Widgets load on first use, so that the list of lessons can be read without them."""
    if name in __all__:
        return getattr(import_module("cardgames.notebook.lesson"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
