"""Seating bots at a game and letting them play."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from cardgames.engine.bot import Bot
from cardgames.engine.bot_errors import bot_error
from cardgames.engine.cards import read_cards
from cardgames.engine.chance import Die, die
from cardgames.engine.game import Company, Game, Record, State, View, a_game, named
from cardgames.engine.moves import Move, fan
from cardgames.engine.words import quoted

MOVE_LIMIT = 10_000  # Either game can last for ever. A game that gets this far is left unfinished.

Player = str | Bot | Callable[[Any], str]  # a bot's name, a bot, or a function from view to move
Players = Player | Sequence[Player | None] | None


def play(game: Game, bots: Player | Sequence[Player] | None = None, seed: int | None = None) -> Record:
    """A whole game between bots: one for all seats, or one for each seat."""
    if not isinstance(game, Game):
        raise ValueError(f"play needs a game, such as {a_game()}, not {quoted(game)}.")
    return play_on(game.deal(seed), seated(game, bots)).record


def seated(game: Game, bots: Player | Sequence[Player] | None) -> tuple[Bot, ...]:
    """One bot for each seat."""
    return tuple(_as_bot(game, bot) for bot in _one_each(game, "random" if bots is None else bots))


def company_of(game: Game, bots: Players, viewer: int | None = None) -> Company:
    """Who is known, of one player for all seats or one for each. None is a person, or anyone unknown."""
    company: list[Bot | None] = [None] * game.players
    for seat, player in enumerate(_one_each(game, bots)):
        if player is not None and seat != viewer and (bot := _as_bot(game, player)).has_known_habits:
            company[seat] = bot
    return tuple(company) if any(company) else ()


def _one_each(game: Game, bots: Players) -> Sequence[Player | None]:
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        return [bots] * game.players
    if len(bots) != game.players:
        raise ValueError(f"Give one bot, or one for each of the {game.players} seats, not {len(bots)}.")
    return bots


def bots_for(game: Game) -> list[str]:
    """The names of the bots that know this game's rules."""
    return [name for name, bot in game.bots.items() if all(rules.cover(game) for rules in named(bot).knows)]


def play_on(state: State, bots: Sequence[Bot], roll: Die | None = None) -> State:
    """Let bots play from here until the game ends, or for as many moves as the limit allows."""
    roll = roll or die(state.seed, "bots")
    try:
        for _ in range(MOVE_LIMIT):
            rolled, seat = roll(), state.arranger
            if state.turn is None:
                break
            if seat is None or not (move := _arranged(state, seat, bots[seat], rolled)):
                seat = state.turn
                move = bots[seat].choose(state.view(seat), rolled)
            state = state.play(move)
    except Exception as fault:
        assert seat is not None
        raise bot_error(state, seat, bots[seat], fault) from fault
    return state


def bot_move(state: State, bots: Sequence[Bot | None]) -> Move | None:
    """The next move as `play` would make it. None when the game is over or waits for a seat without a bot."""
    if state.turn is None:
        return None
    roll, seat = die(state.seed, "bots"), state.arranger
    rolled = [roll() for _ in state.record.states][-1]
    if seat is not None and (arranged := _arranged(state, seat, bots[seat], rolled)):
        return arranged
    bot = bots[state.turn]
    return bot.choose(bot.sees(state.view(state.turn)), rolled) if bot else None


def _arranged(state: State, seat: int, bot: Bot | None, roll: float) -> Move | None:
    arrange = getattr(bot, "arrange", None)
    if not arrange or state.was_arranged:
        return None
    order = arrange(state.view(seat), _as_seed(roll))
    return fan(Move(order).cards if isinstance(order, str) else read_cards(order)) if order else None


def _as_seed(roll: float) -> int:
    return int(roll * 2**53)


def _as_bot(game: Game, bot: Player | None) -> Bot:
    if isinstance(bot, str):
        return game.bot(bot)
    if isinstance(bot, Bot) and type(bot).decide is Bot.decide:  # Games ask `choose`, which is quicker.
        return bot
    if not isinstance(bot, type) and (callable(bot) or hasattr(bot, "decide")):
        return Guest(bot)
    raise ValueError(f"A bot is a name, a bot, or a function from view to move, not {quoted(bot)}.")


class Guest(Bot):
    """A learner's function from view to move, or an object of theirs that has `decide`, as a bot."""

    name = "guest"
    about = "Plays as its author wrote."

    def __init__(self, player: Any) -> None:
        self.player = player
        self.arrange = getattr(player, "arrange", None)

    def choose(self, view: View, roll: float) -> Move:
        if hasattr(self.player, "decide"):
            return Move(self.player.decide(view, _as_seed(roll)).move)
        return Move(self.player(view))

    def weights(self, view: View) -> Mapping[Move, float]:
        return {self.choose(view, 0.0): 1.0}

    def reasons(self, view: View, move: Move, player: str, names: Sequence[str]) -> list[str]:
        return [f"The code that plays for {player} chose {move}."]
