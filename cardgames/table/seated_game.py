"""A game at the table: who sits where, what they agreed on, and which moment is on show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import Any, Protocol

from cardgames.display.look import look_of
from cardgames.display.seats import PERSON, check_seats
from cardgames.engine import checks
from cardgames.engine.bot import Bot
from cardgames.engine.game import Game, Record, State, replay
from cardgames.engine.moves import Move
from cardgames.engine.playing import company_of
from cardgames.engine.record import Rounds
from cardgames.engine.words import LETTERS, Names
from cardgames.table.customs import Customs, Opponent, customs_of

LONGEST_NAME = 40
LONGEST_FORFEIT = 300
MOST_MOVES = 10_000  # in all rounds together, so that the address stays short enough to open
REMEMBERED_GAMES = 20  # for a bot that learns

Chips = tuple[int, ...]  # on each outcome of a question; none if it was skipped


class Match(Rounds, Protocol):
    """What a table needs of a game's part "match"."""

    scores: Sequence[Sequence[int]]
    totals: Sequence[int]
    over: bool
    winners: Sequence[int]
    losers: Sequence[int]

    def deal(self, seed: int | None = None) -> State: ...
    def add(self, final_state: State) -> "Match": ...


@dataclass(frozen=True)
class SeatedGame:
    state: State  # after the last move that was made
    seats: tuple[str | Bot, ...]  # PERSON, a bot's name or, where no link is needed, a bot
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
    auto: bool = False  # Moves follow each other without a click.
    guess_first: bool = False  # With it, the cards are never face up.
    guesses: Mapping[str, Chips] = field(default_factory=dict)  # by the key of their moment

    def __post_init__(self) -> None:
        players = self.game.players
        check_seats(self.game, self.seats, self.names)
        titles, timer = self.customs.agreement("title"), self.customs.agreement("timer")
        if self.title and titles:
            checks.one_of("title", self.title, titles.choices(players).values())
        if self.timer and not timer:
            raise ValueError(f"{self.game.title} has no timed turns.")
        checks.whole("timer", self.timer, 0, max(timer.choices(players)) if timer else 0)
        if any(len(name) > LONGEST_NAME for name in self.names):
            raise ValueError(f"A name is too long: the limit is {LONGEST_NAME} characters.")
        if len(self.forfeit) > LONGEST_FORFEIT:
            raise ValueError(f"The forfeit is too long: the limit is {LONGEST_FORFEIT} characters.")
        if self.match and (self.match.over or _from_a(self.match.game) != _from_a(self.game)):
            raise ValueError("This round does not belong to the match that comes with it.")
        given = (*self.names, *[""] * players)
        names = _told_apart([given[seat].strip() or LETTERS[seat] for seat in range(players)])
        title = self.title if titles else ""
        vars(self).update(names=Names(names, self.customs.words_under(title)), title=title)
        vars(self).update(state=self.state.in_company(company_of(self.game, self.bots)))
        if self.guess_first:
            asks = look_of(self.game).has("guess")
            vars(self).update(guess_first=asks, face_up=self.face_up and not asks)

    @property
    def customs(self) -> Customs:
        return customs_of(self.game)

    @property
    def game(self) -> Game:
        return self.state.game

    @cached_property
    def states(self) -> tuple[State, ...]:
        return self.state.record.states

    @cached_property
    def bots(self) -> tuple[Bot | None, ...]:
        return tuple(map(self._bot, self.seats))

    def _bot(self, seat: str | Bot) -> Bot | None:
        if isinstance(seat, Bot):
            return seat
        return None if seat == PERSON else self.customs.remembering(self.game.bot(seat), self.earlier)

    @property
    def opponents(self) -> dict[int, Opponent]:
        """By seat."""
        return {seat: described(self.game, bot) for seat, bot in enumerate(self.bots) if bot}

    @property
    def people(self) -> list[int]:
        return [seat for seat, who in enumerate(self.seats) if who == PERSON]

    @property
    def finished(self) -> bool:
        """Whether the game is over, or the whole match if there is one."""
        return (self.scored or self.state).over

    @property
    def shared(self) -> bool:
        """Whether several people are still playing, and so keep their hands from each other."""
        return len(self.people) > 1 and not self.real.state.over

    def shares_a_table_with(self, other: "SeatedGame") -> bool:
        """Whether several people are still at this game or match, and the other is a moment of it."""
        if len(self.people) < 2 or self.finished:
            return False
        rounds = [*(self.match.rounds if self.match else ()), self.state.record]
        return other.seats == self.seats and other.states[0] in [one.states[0] for one in rounds]

    @property
    def rules(self) -> Game:
        """The game as it was chosen. In a match, each round has another starter."""
        return self.match.game if self.match else self.game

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

    def outclassed_by(self, bot: str) -> list[int]:
        """The seats of the bots that are weaker than this one."""
        strengths = self.customs.strengths
        bots = {seat: one.name for seat, one in enumerate(self.bots) if one}
        return [seat for seat, name in bots.items() if strengths.get(name, 0) < strengths.get(bot, 0)]

    def against(self, bot: str) -> "SeatedGame":
        """With this bot in place of any weaker one."""
        seats = list(self.seats)
        for seat in self.outclassed_by(bot):
            seats[seat] = bot
        return replace(self, seats=tuple(seats))

    def dealt_again(self) -> "SeatedGame":
        """The next game at this table, or the next round of its match."""
        match = self.scored
        if match and match.over:
            match = new_match(match.game, match.to)
        earlier = (*self.earlier, self.state.record)[-REMEMBERED_GAMES:]
        deal = (match or self.game).deal()
        return replace(self, state=deal, match=match, earlier=earlier, face_up=False, guesses={})


def sit_down(state: State, seats: Sequence[str], names: Sequence[str] = (), **agreed: Any) -> SeatedGame:
    """A new table. `agreed` has values for the `agreements` of the game's customs, by their names."""
    to = agreed.pop("to", 0)
    return SeatedGame(
        state, tuple(seats), tuple(names), match=new_match(state.game, to) if to else None, **agreed
    )


def described(game: Game, bot: str | Bot) -> Opponent:
    """A bot that the game's customs do not describe speaks for itself."""
    bot = game.bot(bot) if isinstance(bot, str) else bot
    return customs_of(game).opponents.get(bot.name) or Opponent(bot.name, bot.about)


def new_match(game: Game, to: int) -> Match:
    if not game.part("match"):
        raise ValueError(f"{game.title} is not played as a match.")
    match: Match = game.part("match")(game, to)
    return match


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
