"""Old Maid at the table: its titles, its timer, the bot that learns, and the points of "Who has her?"."""

from collections.abc import Mapping, Sequence

from cardgames.engine.bot import Bot
from cardgames.engine.events import Event
from cardgames.engine.game import Game, Record, State
from cardgames.engine.options import GameOption
from cardgames.engine.words import count
from cardgames.old_maid.bots import Learner
from cardgames.old_maid.events import WentOut
from cardgames.old_maid.rules import JOKER_DECK, OldMaid
from cardgames.table.customs import FORFEIT, Customs

NEUTRAL_TITLE = "Odd Card Out"
NEUTRAL_WORDS = {
    'href="#cg-maid-portrait"': 'href="#cg-queen-portrait"',
    "Maid": "Odd card",
    "a maid": "an odd card",
    "maid": "odd card",
    "maids": "odd cards",
    "her": "it",
    "she": "it",
}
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
    {"": OldMaid.title} | {name: name for name in (NEUTRAL_TITLE, "Schwarzer Peter", "Baba Nuki", "Svarteper")},
    "title",
)


class OldMaidCustoms(Customs):
    agreements = (TIMER, TITLE, FORFEIT)
    highlight = "drop-out"
    bots_cite_the_rules = True

    def goal(self, game: Game) -> str:
        assert isinstance(game, OldMaid)
        odd = "the joker" if game.ranks == JOKER_DECK else "the only queen" if game.maids == 1 else "a queen"
        fate = "wins" if game.reverse else "loses"
        goal = f"Take a card from your neighbor and lay your pairs. Whoever is left with {odd} {fate}."
        return goal if type(game) is OldMaid else f"{goal} {super().goal(game)}".strip()

    def is_highlight(self, game: OldMaid, event: Event) -> bool:
        return isinstance(event, WentOut)

    def remembering(self, bot: Bot, earlier: Sequence[Record]) -> Bot:
        return Learner(earlier) if isinstance(bot, Learner) else bot

    def words_under(self, title: str) -> Mapping[str, str]:
        """Under the neutral title she is a plain queen, and "the odd card"."""
        return NEUTRAL_WORDS if title == NEUTRAL_TITLE else {}

    def chart_point(self, state: State, seat: int | None) -> Sequence[float]:
        from cardgames.old_maid.beliefs import maid_history  # It needs NumPy, which a link does not.

        return maid_history(Record((state,)), seat)[0]


CUSTOMS = OldMaidCustoms()
