"""What a game's table does beyond the rules. A game wires up its own as the part "table"."""

from collections.abc import Callable, Mapping, Sequence
from inspect import signature
from typing import Any, ClassVar, NamedTuple

from cardgames.display.voice import Voice
from cardgames.engine.bot import Bot
from cardgames.engine.game import Game, Record, State
from cardgames.engine.options import GameOption, read_value

FORFEIT = GameOption(
    "", "Forfeit", "What the loser must do, such as sing a song. The end screen hands it out.", name="forfeit"
)


class Layout(NamedTuple):
    """What a game's positions have besides the hands."""

    rest: str  # a sentence on the cards that are put nowhere
    spots: Mapping[str, str] = {}  # for one card each: the argument of `game.setup`, and its label
    menus: Sequence[GameOption] = ()  # its other arguments


class Opponent(NamedTuple):
    """A bot in a player's words."""

    manner: str  # two or three words, for its name plate
    about: str  # a sentence that starts with its verb

    def said_of(self, who: str) -> str:
        return f"{who} {self.about[:1].lower()}{self.about[1:]}"


class TurningPoint(NamedTuple):
    at: int  # the place, among the game's states, of the one after the move
    odds: str  # a sentence or two


class Customs:
    """These plain ones suit any game."""

    # What a table can agree on: any of "timer", "title", "to" (a match) and "forfeit". See `sit_down`.
    agreements: ClassVar[Sequence[GameOption]] = (FORFEIT,)
    first_opponent: ClassVar[str] = "random"  # the bot, where a game opens with no lobby
    bots_cite_the_rules: ClassVar[bool] = False  # If so, a bot's reasons need no rule before them.
    layout: ClassVar[Layout | None] = None  # With one, the Set up page offers the game.
    opponents: ClassVar[Mapping[str, Opponent]] = {}  # by a bot's name
    line_up: ClassVar[Sequence[str]] = ()  # the bots that the lobby seats, in turn
    strengths: ClassVar[Mapping[str, int]] = {}  # of the bots worth moving up to; any other has 0
    lesson: ClassVar[int | None] = None  # the one that explains the turning point

    def agreement(self, name: str) -> GameOption | None:
        return next((option for option in self.agreements if option.name == name), None)

    def position_parts(self, game: Game) -> Mapping[str, Callable[[str], Any]]:
        """What a link may tell `game.setup` beside the hands, and how each part is read."""
        named = (one.name for one in signature(game.setup).parameters.values() if one.kind != one.VAR_KEYWORD)
        return {name: read_value for name in ("turn", *named) if name not in ("hands", "seed")}

    def remembering(self, bot: Bot, earlier: Sequence[Record]) -> Bot:
        """The bot, after the earlier games at this table."""
        return bot

    def words_under(self, title: str) -> Mapping[str, str]:
        """The words that change under an agreed title. Sentences find them in `terms_of(names)`."""
        return {}

    def work_on_odds(self, state: State, seat: int | None, seconds: float) -> float:
        """Gives the share of a seat's odds that is ready. Below 1, the work goes on in a later drawing."""
        return 1

    def verdict(self, end: State, voice: Voice) -> str:
        """What the table says when the game is over."""
        if voice.you in end.winners:
            return f"{voice.all_do(end.winners, 'win')}!"
        if not end.winners:
            return "Nobody wins."
        won = f"{voice.all_do(end.winners, 'win')}."
        return f"You lose this time. {won}" if voice.you in end.losers else won

    def turning_point(
        self, states: Sequence[State], seat: int | None, names: Sequence[str]
    ) -> TurningPoint | None:
        """Of a finished game, with the odds that the seat could work out then. It must be quick."""
        return None


def customs_of(game: Game) -> Customs:
    return game.part("table") or Customs()
