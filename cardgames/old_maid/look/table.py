"""Old Maid at the table: its titles, its timer, the bot that learns, and the work on the strip."""

from collections.abc import Mapping, Sequence

from cardgames.engine.bot import Bot
from cardgames.engine.game import Record, State
from cardgames.engine.options import GameOption
from cardgames.engine.words import count
from cardgames.old_maid.beliefs import KNOWS
from cardgames.old_maid.bots import Learner
from cardgames.old_maid.look import strip
from cardgames.old_maid.rules import OldMaid
from cardgames.old_maid.wording import Terms
from cardgames.table.customs import FORFEIT, Customs, Layout

NEUTRAL_TITLE = "Odd Card Out"
NEUTRAL_TERMS = Terms(maid="odd card", a_maid="an odd card", maids="odd cards", she="it", her="it")
TIMER = GameOption(
    0,
    "Seconds for a draw",
    "When a person's time runs out, a random card is taken.",
    {0: "No timer"} | {seconds: count(seconds, "second") for seconds in range(1, 121)},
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


class OldMaidCustoms(Customs):
    agreements = (TIMER, TITLE, FORFEIT)
    bots_cite_the_rules = True
    layout = Layout("Cards in no hand count as pairs that were laid earlier.")

    def remembering(self, bot: Bot, earlier: Sequence[Record]) -> Bot:
        return Learner(earlier) if isinstance(bot, Learner) else bot

    def words_under(self, title: str) -> Mapping[str, str]:
        """Under the neutral title she is a plain queen, and "the odd card"."""
        return dict(zip(Terms(), NEUTRAL_TERMS, strict=True)) if title == NEUTRAL_TITLE else {}

    def work_on_odds(self, state: State, seat: int | None, seconds: float) -> float:
        return strip.prepare(state, seat, seconds) if KNOWS.cover(state.game) else 1


CUSTOMS = OldMaidCustoms()
