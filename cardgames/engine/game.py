"""What every game has: its options, its states, each seat's view, and the record of play."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import lru_cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from cardgames.engine import checks
from cardgames.engine.cards import DECK, Hand, in_order, read_cards
from cardgames.engine.chance import die, shuffled, some_seed
from cardgames.engine.events import FACE_UP, SPECTATOR, Dealt, Ended, Event, History, Trails, tell, trail_of
from cardgames.engine.frozen import Frozen, made
from cardgames.engine.moves import IllegalMove, Move
from cardgames.engine.options import GameOption, declared_on
from cardgames.engine.subclassing import fields_of, keep_options
from cardgames.engine.words import count, quoted

if TYPE_CHECKING:
    from cardgames.engine.bot import Bot

GAMES: dict[str, type["Game"]] = {}
AnyView = TypeVar("AnyView", bound="View")
# By seat, each bot whose habits are known, and None for anybody else. It is empty if nobody is known.
Company = tuple["Bot | None", ...]
named = lru_cache(resolve_name)  # what a "module:name" stands for


@dataclass(frozen=True)
class Game(ABC):
    """A game with its options. A subclass is a frozen dataclass; defining one registers it for `loads`."""

    name: ClassVar[str]  # in links and saved games
    title: ClassVar[str]
    # Each game wires these up as "module:name", so that nothing loads before it is needed.
    bots: ClassVar[Mapping[str, str]] = {"random": "cardgames.engine.bot:RandomBot"}
    parts: ClassVar[Mapping[str, str]] = {}

    players: int = 4

    def __init_subclass__(cls) -> None:
        cls.name = vars(cls).get("name", cls.__name__)
        cls.title = vars(cls).get("title", cls.__name__)
        GAMES[cls.name] = cls
        keep_options(cls)

    def __new__(cls, *_: Any, **options: Any) -> Self:
        checks.known_options(options, list(cls.declared()))
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for name, option in self.declared().items():
            given = getattr(self, name)
            if name == "players" and option.values and type(given) is int and given not in option.values:
                raise ValueError(f"{self.title} is for {self.player_range()} players.")
            vars(self)[name] = option.checked(given, self.players)

    @classmethod
    @lru_cache(maxsize=64)
    def declared(cls) -> Mapping[str, GameOption]:
        """Each option with its label, its line of help and its allowed values."""
        return {option.name: declared_on(option) for option in fields_of(cls)}

    @classmethod
    def player_range(cls) -> str:
        """'2 to 6'."""
        allowed = cls.declared()["players"].values or [cls.players]
        return " to ".join(map(str, sorted({min(allowed), max(allowed)})))

    @property
    def changed_options(self) -> dict[str, Any]:
        """The options that make this game differ from the usual one for so many players."""
        usual = self.declared()
        return {
            name: value
            for name, value in self.options.items()
            if name != "players" and value != usual[name].default
        }

    @property
    def options(self) -> dict[str, Any]:
        return {option.name: getattr(self, option.name) for option in fields(self)}

    @property
    def deck(self) -> Hand:
        return DECK

    def shuffled_deck(self, seed: int | None) -> tuple[int, Hand]:
        """The seed, chosen now if there was none, and the deck in the order that it gives."""
        seed = some_seed(seed)
        return seed, shuffled(self.deck, die(seed, "deal"))

    @abstractmethod
    def deal(self, seed: int | None = None) -> "State":
        """The state after the deal. Without a seed, one is chosen and kept."""

    def setup(self, hands: Sequence[str | Iterable[str]], **position: Any) -> "State":
        """A chosen position."""
        raise ValueError(f"{self.title} has no chosen positions: start with deal().")

    def bot(self, name: str) -> "Bot":
        bot: Bot = named(self.bots[checks.one_of("bot", name, self.bots)])()
        for rules in bot.knows:
            rules.check(self)
        return bot

    def part(self, job: str) -> Any:
        """What this game wired up for a job such as "beliefs" or "exact", or None."""
        return named(self.parts[job]) if job in self.parts else None

    def _read_hands(self, hands: Sequence[str | Iterable[str]]) -> tuple[Hand, ...]:
        if isinstance(hands, str) or not isinstance(hands, Sequence):
            raise ValueError(f"hands must be a list like ['7H 2S', 'JC'], not {quoted(hands)}.")
        if len(hands) != self.players:
            raise ValueError(f"{self.players} players need {self.players} hands, not {len(hands)}.")
        return tuple(map(read_cards, hands))


@dataclass(frozen=True)
class View(Frozen, ABC):
    """All that one seat has seen, and nothing else. Seat None is a spectator."""

    game: Game
    seat: int | None
    turn: int | None
    hand: Hand
    hand_sizes: tuple[int, ...]
    history: History = field(repr=False, hash=False)  # Hashing a long one would slow down every cache.
    company: Company = field(default=(), repr=False, kw_only=True)

    @abstractmethod
    def moves(self) -> tuple[Move, ...]:
        """Every legal move of this seat: none, unless it is their turn."""

    @property
    def over(self) -> bool:
        return self.turn is None

    def known_bot(self, seat: int) -> "Bot | None":
        return self.company[seat] if self.company else None

    @property
    def step(self) -> int:
        """How many moves this seat has seen."""
        return sum(event.is_move for event in reversed(self.history))

    def _repr_html_(self) -> str:
        return _picture(self)


@dataclass(frozen=True, kw_only=True)
class State(Frozen, ABC):
    """One moment of a game, hidden cards and all. It never changes: a move gives a new state."""

    game: Game
    seed: int
    hands: tuple[Hand, ...]
    turn: int | None
    winners: tuple[int, ...] = ()
    losers: tuple[int, ...] = ()
    last_move: Move | None = field(default=None, repr=False)
    previous: Self | None = field(default=None, repr=False, compare=False)
    trails: Trails = field(default=(), repr=False, compare=False)
    company: Company = field(default=(), repr=False, compare=False)  # A table tells this to every view.

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """What that seat has seen."""

    @abstractmethod
    def after(self, move: Move) -> Self:
        """The rules: a new state, after the move, or an IllegalMove that says why not."""

    @property
    def over(self) -> bool:
        return self.turn is None

    def moves(self) -> tuple[Move, ...]:
        return self.view(self.turn).moves()

    def play(self, move: str) -> Self:
        """The state after a move, given as a Move or as its text."""
        if self.turn is None:
            raise IllegalMove("The game is over, so there are no more moves.")
        move = self.plainest(move if isinstance(move, Move) else Move(move))
        state = self.after(move)
        assert state is not self, "after() must make a new state"
        fields = state.__dict__  # Nobody else has this state yet, and a copy would cost time.
        fields["previous"], fields["last_move"] = self, move
        return state

    @property
    def history(self) -> History:
        """Every event, as if all cards were face up."""
        return History(self.trails[FACE_UP] if self.trails else None)

    @property
    def record(self) -> "Record":
        states = [self]
        while states[-1].previous:
            states.append(states[-1].previous)
        return Record(tuple(reversed(states)))

    def in_company(self, company: Company) -> "State":
        """The same game so far, with these players known from its start."""
        if company == self.company:
            return self
        first, *later = self.record.states
        copy = first.but(company=company)
        for state in later:
            copy = state.but(company=company, previous=copy)
        return copy

    def position(self) -> dict[str, Any]:
        """What to pass to `game.setup` to get these cards."""
        return {"hands": [" ".join(hand) for hand in self.hands], "turn": self.turn}

    def telling(self, event: Event, **changes: Any) -> Self:
        """The state after an event, with the fields that it changed."""
        changes["trails"] = tell(self.trails or (None,) * (self.game.players + 2), event)
        return made(type(self), self.__dict__ | changes)

    def dealt(self, chosen: bool = False) -> Self:
        """A new state, after each seat has been shown its hand."""
        state = self
        for seat, hand in enumerate(self.hands):
            state = state.telling(Dealt(seat, len(hand), in_order(hand), chosen))
        return state

    def imagined_from(self, view: View) -> Self:
        """This state as a guess at what lies behind a view: that seat keeps its memory, others get less."""
        public = trail_of(filter(None, (event.for_the_others() for event in view.history)))
        own = trail_of(view.history)
        return self.but(trails=(*(own if seat == view.seat else public for seat in self._seats), public, own))

    @property
    def _seats(self) -> range:
        return range(self.game.players)

    def plainest(self, move: Move) -> Move:
        """A move that can be written in several ways, as `moves()` lists it."""
        return move

    @property
    def arranger(self) -> int | None:
        """The seat that may put its cards in order now, with a `fan` move, although it is not its turn."""
        return None

    @property
    def was_arranged(self) -> bool:
        """Whether the last move was such a `fan`, and so no turn."""
        return self.last_move is not None and self.last_move.verb == "fan"

    def is_secret_from(self, seat: int | None) -> bool:
        """Whether a seat must not even learn that there was this moment. None is a spectator."""
        return False

    def hands_with(self, seat: int, hand: Hand) -> tuple[Hand, ...]:
        hands = list(self.hands)
        hands[seat] = hand
        return tuple(hands)

    def won_by(self, *winners: int) -> Self:
        losers = tuple(seat for seat in self._seats if seat not in winners)
        return self.telling(Ended(winners, losers), turn=None, winners=winners, losers=losers)

    def cut_view(self, kind: type[AnyView], seat: int | None, own: dict[str, Any]) -> AnyView:
        """A view with the fields that every game has, and this game's `own`."""
        if seat is not None and (type(seat) is not int or not 0 <= seat < len(self.hands)):
            seat = checks.whole("seat", seat, 0, self.game.players - 1)
        shared = {
            "game": self.game,
            "seat": seat,
            "turn": self.turn,
            "hand": () if seat is None else in_order(self.hands[seat]),
            "hand_sizes": tuple(map(len, self.hands)),
            "history": History(self.trails[SPECTATOR if seat is None else seat] if self.trails else None),
            "company": self.company,
        }
        shared |= own
        return made(kind, shared)

    def __reduce_ex__(self, protocol: Any) -> Any:
        if self.previous is None:
            return super().__reduce_ex__(protocol)
        record = self.record  # A long chain of states is nested too deeply for pickle.
        return replay, (record.states[0], record.moves)

    def _repr_html_(self) -> str:
        return _picture(self)


@dataclass(frozen=True, repr=False)
class Record:
    """A game so far: every state, from the deal to now."""

    states: tuple[State, ...]

    @property
    def game(self) -> Game:
        return self.states[0].game

    @property
    def seed(self) -> int:
        return self.states[0].seed

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(state.last_move for state in self.states if state.last_move)

    def __repr__(self) -> str:
        ending = "finished" if self.states[-1].over else "unfinished"
        return f"<Record of {self.game.title}, seed {self.seed}: {count(len(self.moves), 'move')}, {ending}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self.states[-1], "record")

    def _repr_html_(self) -> str:
        return _picture(self.states[-1])


def a_game() -> str:
    """An example for an error message."""
    return f"{next(iter(GAMES.values())).__name__}()"


def game_called(name: str) -> type[Game]:
    """The game with this name, in capitals or not."""
    games = {known.lower(): kind for known, kind in GAMES.items()}
    return games[checks.one_of("game", name.lower(), games)]


def replay(state: State, moves: Iterable[str]) -> State:
    """Play moves one after another. An illegal one is reported with its number."""
    for number, move in enumerate(moves, 1):
        try:
            state = state.play(move)
        except IllegalMove as broken_rule:
            raise IllegalMove(f"Move {number}, {quoted(move)}, is not allowed. {broken_rule}") from None
    return state


def _picture(moment: State | View) -> str:
    from cardgames.display.picture import picture

    return picture(moment)
