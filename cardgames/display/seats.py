"""Who may take a seat at a table."""

from collections.abc import Sequence

from cardgames.engine import checks
from cardgames.engine.bot import Bot
from cardgames.engine.game import Game

PERSON = "person"


def check_seats(game: Game, seats: Sequence[str | Bot], names: Sequence[str] = ()) -> None:
    """Each seat has a person, a bot, or the name of one."""
    players = game.players
    if len(seats) != players or len(names) > players:
        raise ValueError(f"This game has {players} players, so it needs {players} seats and names.")
    for seat in seats:
        if isinstance(seat, str) and checks.one_of("bot", seat, [PERSON, *game.bots]) != PERSON:
            game.bot(seat)  # It refuses rules that it does not know.
