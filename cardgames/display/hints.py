"""A hint for the person whose turn it is. A bot's own reasons would say that this person did the choosing."""

from collections.abc import Sequence
from dataclasses import replace

from cardgames.display.look import look_of
from cardgames.display.voice import move_in_words
from cardgames.engine.bot import Decision
from cardgames.engine.game import View
from cardgames.engine.known_rules import UnknownRules
from cardgames.engine.reasons import capitalized
from cardgames.engine.words import LETTERS


def hint(view: View, names: Sequence[str] = LETTERS) -> Decision:
    """It has options, and a move worth pointing at, only where one move can be better than another."""
    try:
        advice = look_of(view.game).hint(view, names)
        if not advice and "expert" in view.game.bots:
            return _from_the_expert(view, names)
    except UnknownRules as unknown:
        advice = [f"There is no hint for these rules. {unknown}"]
    return Decision(view.moves()[0], (), tuple(advice or ["This game has no expert to ask."]))


def _from_the_expert(view: View, names: Sequence[str]) -> Decision:
    expert = view.game.bot("expert")
    move = expert.decide(view, seed=0).move
    in_its_place = ["the expert" if seat == view.seat else name for seat, name in enumerate(names)]
    decision = expert.explain(view, move, in_its_place)
    reasons = map(capitalized, decision.reasons)
    return replace(decision, reasons=(f"In your place, the expert would {move_in_words(move)}.", *reasons))
