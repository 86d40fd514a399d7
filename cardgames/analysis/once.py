"""Remembering a slow answer, so that it is worked out once however many visitors ask at the same moment."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from threading import Lock
from typing import ParamSpec, TypeVar

Asked = ParamSpec("Asked")
Answer = TypeVar("Answer")
REMEMBERED = 256  # answers for each function


def once(work: Callable[Asked, Answer]) -> Callable[Asked, Answer]:
    """With `lru_cache` alone, each thread that asks before the answer is there works it out for itself."""
    remembered: Callable[..., Answer] = lru_cache(REMEMBERED)(work)
    being_asked: dict[Hashable, Lock] = {}

    @wraps(work)
    def answer(*given: Asked.args, **named: Asked.kwargs) -> Answer:
        question = (given, *named.items())
        try:
            with being_asked.setdefault(question, Lock()):
                return remembered(*given, **named)
        finally:
            being_asked.pop(question, None)

    return answer
