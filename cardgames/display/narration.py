"""A sentence for every event, as one seat saw it."""

from collections.abc import Sequence

from cardgames.display.look import look_of
from cardgames.display.voice import Voice
from cardgames.engine.game import State, View
from cardgames.engine.words import LETTERS


def narrate(moment: State | View, names: Sequence[str] = LETTERS, in_match: bool = False) -> list[list[str]]:
    """Sentences for the start, then for each move. A view's seat is "you"; a state is told face up."""
    look, voice = (
        look_of(moment.game),
        Voice(moment.seat if isinstance(moment, View) else None, names, in_match),
    )
    return [[look.sentence(event, voice) for event in step] for step in look.steps(moment.history)]
