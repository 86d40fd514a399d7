"""A game at the table: who sits where, what they agreed on, and which moment is on show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from cardgames.engine import checks
from cardgames.engine.bot import Bot
from cardgames.engine.game import Game, Record, State, replay
from cardgames.engine.moves import Move
from cardgames.engine.words import LETTERS
from cardgames.jacks_twos_eights import Match
from cardgames.old_maid import OldMaid
from cardgames.old_maid.bots import Learner

PERSON = "person"
NEUTRAL_TITLE = "Odd Card Out"
TITLES = ("Old Maid", NEUTRAL_TITLE, "Schwarzer Peter", "Baba Nuki", "Svarteper")
LONGEST_NAME = 40
LONGEST_FORFEIT = 300
LONGEST_TIMER = 120  # seconds
MOST_MOVES = 10_000  # in all rounds together, so that the address stays short enough to open


@dataclass(frozen=True)
class SeatedGame:
    state: State  # after the last move that was made
    seats: tuple[str, ...]  # PERSON or a bot's name, by seat
    names: tuple[str, ...] = ()
    title: str = ""
    forfeit: str = ""
    timer: int = 0  # seconds for a person's draw, or 0
    match: Match | None = None  # the rounds before this one
    earlier: tuple[Record, ...] = ()  # games at this table that a bot may learn from; not in the address
    step: int = 0  # Stepping through: how many moves are on show,
    seat: int | None = 0  # whose eyes they are seen with,
    main: tuple[Move, ...] | None = None  # and the real game, if this one branched off from it.
    face_up: bool = False

    def __post_init__(self) -> None:
        players = self.game.players
        if len(self.seats) != players or len(self.names) > players:
            raise ValueError(f"This game has {players} players, so it needs {players} seats and names.")
        for seat in self.seats:
            checks.one_of("bot", seat, [PERSON, *self.game.bots])
        if self.title:
            checks.one_of("title", self.title, TITLES)
        checks.whole("timer", self.timer, 0, LONGEST_TIMER)
        if self.timer and not isinstance(self.game, OldMaid):
            raise ValueError(f"{self.game.title} has no timed turns.")
        if any(len(name) > LONGEST_NAME for name in self.names):
            raise ValueError(f"A name is too long: the limit is {LONGEST_NAME} characters.")
        if len(self.forfeit) > LONGEST_FORFEIT:
            raise ValueError(f"The forfeit is too long: the limit is {LONGEST_FORFEIT} characters.")
        if self.match and (self.match.over or replace(self.match.game, first=0) != _from_a(self.game)):
            raise ValueError("This round does not belong to the match that comes with it.")
        given = (*self.names, *[""] * players)
        vars(self).update(
            names=_told_apart([given[seat].strip() or LETTERS[seat] for seat in range(players)])
        )

    @property
    def game(self) -> Game:
        return self.state.game

    @cached_property
    def states(self) -> tuple[State, ...]:
        return self.state.record.states

    @cached_property
    def bots(self) -> tuple[Bot | None, ...]:
        bots = (None if seat == PERSON else self.game.bot(seat) for seat in self.seats)
        return tuple(Learner(self.earlier) if isinstance(bot, Learner) else bot for bot in bots)

    @property
    def people(self) -> list[int]:
        return [seat for seat, who in enumerate(self.seats) if who == PERSON]

    @cached_property
    def real(self) -> "SeatedGame":
        """The game that was played: this one, or the one that it branched off from, at the fork."""
        if self.main is None:
            return self
        pairs = zip(self.main, self.state.record.moves, strict=False)
        fork = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        return replace(self, state=replay(self.states[fork], self.main[fork:]), main=None, step=fork)

    @property
    def scored(self) -> Match | None:
        """The match, with this round in it once it is over."""
        return self.match.add(self.state) if self.match and self.state.over else self.match


def check_length(moves: int, match: Match | None = None) -> None:
    moves += sum(len(one.states) - 1 for one in match.rounds) if match else 0
    if moves > MOST_MOVES:
        raise ValueError(f"This game has {moves:,} moves: the app's limit is {MOST_MOVES:,}.")


def _told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """Seats that share a name get their letters too: 'Sam (A)', 'Sam (C)'."""
    lettered = [f"{name[: LONGEST_NAME - 4]} ({LETTERS[seat]})" for seat, name in enumerate(names)]
    apart = list(names)
    while shared := twins(apart):  # Somebody may have typed such a name, letter and all.
        apart = [lettered[seat] if seat in shared else name for seat, name in enumerate(apart)]
    return tuple(apart)


def twins(names: Sequence[str]) -> list[int]:
    """The seats whose name another seat has too."""
    spoken = [name.casefold().split() for name in names]
    return [seat for seat, name in enumerate(spoken) if spoken.count(name) > 1]


def _from_a(game: Game) -> Game:
    return type(game)(**game.options | {"first": 0})
