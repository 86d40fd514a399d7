"""Old Maid at the table: its titles, its timer, its opponents, and the work on the strip."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, cast

from cardgames.display.voice import Voice
from cardgames.engine.bot import Bot
from cardgames.engine.game import Record, State
from cardgames.engine.options import GameOption
from cardgames.engine.words import count
from cardgames.old_maid.beliefs import KNOWS
from cardgames.old_maid.bots import Learner
from cardgames.old_maid.look import ending, strip
from cardgames.old_maid.rules import OldMaid, OldMaidState
from cardgames.old_maid.wording import Terms
from cardgames.table.customs import FORFEIT, Customs, Layout, Opponent, TurningPoint

NEUTRAL_TITLE = "Odd Card Out"
NEUTRAL_TERMS = Terms(maid="odd card", a_maid="an odd card", maids="odd cards", she="it", her="it")
TIMER = GameOption(
    0,
    "Seconds for a draw",
    "When a person's time runs out, a random card is taken.",
    {0: "No timer"} | {seconds: count(seconds, "second") for seconds in (5, 10, 20, 30, 60, 120)},
    "timer",
)
TITLE = GameOption(
    "",
    "Title",
    "The same game under a neutral name, or its German, Japanese or Norwegian one.",
    {"": OldMaid.title}
    | {name: name for name in (NEUTRAL_TITLE, "Schwarzer Peter", "Baba Nuki", "Svarteper")},
    "title",
)
OPPONENTS = {
    "random": Opponent("carefree", "Takes any card, without a thought."),
    "middle": Opponent("likes middles", "Often goes for the middle of the fan."),
    "edge": Opponent("grabs the first", "Often grabs the first card of the fan."),
    "hider": Opponent("sets traps", "Expects you to take the middle card, and arranges the fan to suit."),
    "learner": Opponent("watches you", "Notices which places you pick, and uses that against you."),
}


class OldMaidCustoms(Customs):
    agreements = (TIMER, TITLE, FORFEIT)
    bots_cite_the_rules = True
    layout = Layout("Cards in no hand count as pairs that were laid earlier.")
    opponents = OPPONENTS
    line_up = ("middle", "edge", "random")
    strengths: ClassVar = {"hider": 1, "learner": 2}
    lesson = 4

    def remembering(self, bot: Bot, earlier: Sequence[Record]) -> Bot:
        return Learner(earlier) if isinstance(bot, Learner) else bot

    def words_under(self, title: str) -> Mapping[str, str]:
        """Under the neutral title she is a plain queen, and "the odd card"."""
        return dict(zip(Terms(), NEUTRAL_TERMS, strict=True)) if title == NEUTRAL_TITLE else {}

    def work_on_odds(self, state: State, seat: int | None, seconds: float) -> float:
        return strip.prepare(state, seat, seconds) if KNOWS.cover(state.game) else 1

    def verdict(self, end: State, voice: Voice) -> str:
        if not any(end.hands):  # By rules of one's own, every card may pair.
            return super().verdict(end, voice)
        return ending.verdict(cast("OldMaidState", end), voice)

    def turning_point(
        self, states: Sequence[State], seat: int | None, names: Sequence[str]
    ) -> TurningPoint | None:
        return ending.turning_point(cast("Sequence[OldMaidState]", states), seat, names)


CUSTOMS = OldMaidCustoms()
