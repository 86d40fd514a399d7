"""A sentence for every event, as one seat saw it."""

from collections.abc import Iterable, Sequence

from cardgames.display.look import Look, look_of
from cardgames.display.voice import Voice as Voice
from cardgames.display.voice import move_in_words as move_in_words
from cardgames.engine.events import Event
from cardgames.engine.game import GAMES, State, View
from cardgames.engine.words import LETTERS


def narrate(moment: State | View, names: Sequence[str] = LETTERS, in_match: bool = False) -> list[list[str]]:
    """Sentences for the start, then for each move. A view's seat is "you"; a state is told face up."""
    look, voice = (
        look_of(moment.game),
        Voice(moment.seat if isinstance(moment, View) else None, names, in_match),
    )
    return [[look.sentence(event, voice) for event in step] for step in look.steps(moment.history)]


# TRANSITION: all below knows the usual rules only. Use look_of(game).sentence, .why_allowed and .steps.
def sentence(event: Event, voice: Voice) -> str:
    return _usual(type(event).__module__).sentence(event, voice)


def why_allowed(event: Event) -> str | None:
    return _usual(type(event).__module__).why_allowed(event)


def steps(history: Iterable[Event]) -> list[list[Event]]:
    return _usual("").steps(history)


def _usual(module: str) -> Look:
    return look_of(GAMES["old-maid" if ".old_maid." in module else "jacks-twos-eights"])
