from collections.abc import Sequence

import cardgames as cg
from cardgames.bot import Decision
from cardgames.display.review import review_html
from cardgames.game import Record, View


def options(decision: Decision, names: Sequence[str]) -> str:
    return ""


def bars(view: View) -> dict:
    return {}


def knowledge(view: View, names: Sequence[str]) -> str:
    return ""


def review(record: Record, seat: int, names: Sequence[str]) -> str:
    return review_html(cg.review(record, seat), names, buttons=True)


def advice(view: View, names: Sequence[str]) -> Decision:
    bot = view.game.bot("expert" if "expert" in view.game.bots else "random")
    return bot.explain(view, bot.decide(view, seed=view.step).move, names)
