"""When a bot that somebody wrote goes wrong, saying where and why."""

from cardgames.engine.bot import Bot
from cardgames.engine.game import State
from cardgames.engine.moves import IllegalMove
from cardgames.engine.words import LETTERS, listing


def bot_error(state: State, seat: int, bot: Bot, fault: Exception) -> ValueError:
    """The error to raise in place of `fault`: the rule that was broken, and the position to try again."""
    illegal = isinstance(fault, IllegalMove)
    what = f"made a move that is not allowed. {fault}" if illegal else f"raised {fault!r}."
    position = ", ".join(f"{name}={_literal(value)}" for name, value in state.position().items())
    moves = f"Its moves: {listing(state.moves(), 'or')}" if seat == state.turn else "It was arranging its fan"
    lines = (
        f"The bot {bot_name(bot)}, playing as {LETTERS[seat]}, {what}",
        f"Its hand: {' '.join(state.view(seat).hand)}. {moves}.",
        f"The position: game.setup({position})",
    )
    return (IllegalMove if illegal else ValueError)("\n".join(lines))


def bot_name(bot: Bot) -> str:
    """A learner's function goes by its own name."""
    player = getattr(bot, "player", bot)
    return str(getattr(player, "name", None) or getattr(player, "__name__", type(player).__name__))


def _literal(value: object) -> str:
    return repr(str(value) if isinstance(value, str) else value)
