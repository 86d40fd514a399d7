"""What a game's table does beyond the rules. A game wires up its own as the part "table"."""

from collections.abc import Callable, Mapping, Sequence
from inspect import signature
from typing import Any, ClassVar

from cardgames.engine.bot import Bot
from cardgames.engine.events import Event
from cardgames.engine.game import Game, Record, State
from cardgames.engine.options import GameOption, read_value

FORFEIT = GameOption(
    "", "Forfeit", "What the loser must do, such as sing a song. The end screen hands it out.", name="forfeit"
)


class Customs:
    """These plain ones suit any game."""

    # What a table can agree on: any of "timer", "title", "to" (a match) and "forfeit". See `sit_down`.
    agreements: ClassVar[Sequence[GameOption]] = (FORFEIT,)
    highlight: ClassVar[str] = ""  # what the dots under the timeline mark
    bots_cite_the_rules: ClassVar[bool] = False  # If so, a bot's reasons need no rule before them.

    def agreement(self, name: str) -> GameOption | None:
        return next((option for option in self.agreements if option.name == name), None)

    def goal(self, game: Game) -> str:
        """What is said before the first move."""
        return " ".join((type(game).__doc__ or "").split("\n\n")[0].split())

    def is_highlight(self, game: Any, event: Event) -> bool:
        return False

    def position_parts(self, game: Game) -> Mapping[str, Callable[[str], Any]]:
        """What a link may tell `game.setup` beside the hands, and how each part is read."""
        named = (one.name for one in signature(game.setup).parameters.values() if one.kind != one.VAR_KEYWORD)
        return {name: read_value for name in ("turn", *named) if name not in ("hands", "seed")}

    def remembering(self, bot: Bot, earlier: Sequence[Record]) -> Bot:
        """The bot, after the earlier games at this table."""
        return bot

    def words_under(self, title: str) -> Mapping[str, str]:
        """The words that change on the whole page under an agreed title."""
        return {}

    def chart_point(self, state: State, seat: int | None) -> Sequence[float]:
        """One moment's numbers, for a game whose reasoning panel has a chart over time."""
        return ()


def customs_of(game: Game) -> Customs:
    return game.part("table") or Customs()
