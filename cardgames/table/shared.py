"""A table whose game the server holds, with one device for each person: who sits, and who may do what.

Nothing here changes, stores or draws. classroom/hall.py keeps such tables.
"""

import json
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from cardgames.display.screen import BadField, Message
from cardgames.display.seats import PERSON
from cardgames.engine.bot import Bot
from cardgames.engine.game import State
from cardgames.table import files, turns
from cardgames.table.playing import HURRY, PACE, TIME_TO_ARRANGE
from cardgames.table.seated_game import LONGEST_NAME, MOST_MOVES, SeatedGame, check_length

FORMAT = 1
ON_ITS_WAY = 0.5  # seconds that a timer allows for a turn to reach its device


def secret_seed() -> int:
    """There are too many to find this one by trying them against one's own hand."""
    return secrets.randbits(128)


class Seat(NamedTuple):
    bot: str  # who plays here if no person does
    device: str = ""  # a hash of the key in that person's browser
    name: str = ""
    stood_in: bool = False  # The bot plays for that person until they are back.


@dataclass(frozen=True)
class SharedTable:
    seated: SeatedGame  # Until the first deal, only its rules and agreements count.
    seats: tuple[Seat, ...]
    deals: int = 0
    helps: bool = True  # with hints and odds
    had_a_bot: bool = False  # in this deal
    timed_out: bool = False  # The timer made the last move.

    @classmethod
    def for_game(cls, seated: SeatedGame) -> Self:
        usual = seated.customs.first_opponent
        bots = [usual if who == PERSON else str(who) for who in seated.seats]
        plain = replace(seated, face_up=False, guess_first=False, guesses={}, rival=None, auto=False)
        return cls(plain, tuple(map(Seat, bots)))

    @cached_property
    def bots(self) -> list[Bot | None]:
        """A stand-in stays a person in `seated`, or the odds would read its habits into earlier moves."""
        bots = list(self.seated.bots)
        for place, seat in enumerate(self.seats):
            if seat.stood_in:
                bots[place] = self.seated.game.bot(seat.bot)
        return bots

    @property
    def under_way(self) -> bool:
        return self.deals > 0 and not self.seated.state.over

    def seen_by(self, seat: int | None) -> State:
        """The last moment that a seat may know of."""
        state = self.seated.state
        while state.previous and state.is_secret_from(seat):
            state = state.previous
        return state

    def moment(self, seat: int | None) -> str:
        """Names what that seat sees. A move says which moment it answers."""
        if not self.deals:
            return "0"
        return f"{self.deals}.{self.seen_by(seat).view(seat).step}"

    def free_seats(self) -> list[int]:
        """First those that a person has left, since the game waits for them."""
        free = [place for place, seat in enumerate(self.seats) if not seat.device]
        if not self.under_way:
            return free
        return sorted(free, key=lambda place: place not in self.seated.people)

    def with_seat(self, place: int, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[place] = seats[place]._replace(**changes)
        return replace(self, seats=tuple(seats))

    def handed_to_a_bot(self, place: int) -> Self:
        table = replace(self.with_seat(place, stood_in=True), had_a_bot=True)
        return table.moved_to(table.seated.state, self.timed_out)

    def dealt(self) -> Self:
        """Each deal has a seed of its own, so a finished round tells nothing of the next."""
        seats = tuple(seat if seat.device else Seat(seat.bot) for seat in self.seats)
        following = self.seated.dealt_again() if self.deals else self.seated
        seated = replace(
            following,
            state=following.game.deal(secret_seed()),
            seats=tuple(PERSON if seat.device else seat.bot for seat in seats),
            names=tuple(seat.name for seat in seats),
        )
        had_a_bot = any(seat.stood_in or not seat.device for seat in seats)
        table = replace(self, seated=seated, seats=seats, deals=self.deals + 1, had_a_bot=had_a_bot)
        return table.moved_to(seated.state)

    def moved_to(self, state: State, timed_out: bool = False) -> Self:
        seated = replace(self.seated, state=turns.ready(state, self.bots))
        return replace(self, seated=seated, timed_out=timed_out)

    def after_waiting(self, seconds: float) -> Self:
        """A bot moves after a pause, and a timer runs out. Steps that are secret take no time."""
        state, timer = self.seated.state, self.seated.timer
        if state.turn is None or not self.deals or len(self.seated.states) > MOST_MOVES:
            return self
        if self.bots[state.turn]:
            is_due = 1000 * seconds >= self._pace
            return self.moved_to(turns.run_bots(state, self.bots, None)) if is_due else self
        if timer and seconds >= timer + ON_ITS_WAY:
            return self.moved_to(state.play(turns.out_of_time(state)), timed_out=True)
        return self

    @property
    def _pace(self) -> int:
        """It must not tell whether a fan has been arranged."""
        state = self.seated.state
        in_play = [place for place, bot in enumerate(self.bots) if not bot and state.hands[place]]
        if not in_play:
            return HURRY
        return TIME_TO_ARRANGE if state.arranger in in_play else PACE

    def as_text(self) -> str:
        kept = {name: getattr(self, name) for name in ("deals", "helps", "had_a_bot", "timed_out")}
        seats = [seat._asdict() for seat in self.seats]
        game = json.loads(files.save(self.seated))
        return json.dumps({"format": FORMAT, "game": game, "seats": seats} | kept)

    @classmethod
    def from_text(cls, text: str) -> Self:
        kept = json.loads(text)
        if kept.pop("format") != FORMAT:
            raise ValueError("This table was opened by a newer version of cardgames.")
        seated = files.load(json.dumps(kept.pop("game")))
        seats = tuple(Seat(**seat) for seat in kept.pop("seats"))
        return cls(seated, seats, **kept)


@dataclass(frozen=True)
class Visit:
    """A table as one device finds it."""

    table: SharedTable
    device: str
    gone: frozenset[str]  # the devices at this table that have not been heard from lately
    waited: float = 0  # seconds since the last move that everyone saw
    paused: bool = False

    @property
    def place(self) -> int | None:
        """The seat that is kept for this device, perhaps only from the next deal on."""
        devices = [seat.device for seat in self.table.seats]
        return devices.index(self.device) if self.device and self.device in devices else None

    @property
    def seat(self) -> int | None:
        """Whose cards it may see."""
        return self.place if self.table.deals and self.place in self.table.seated.people else None

    @property
    def moment(self) -> str:
        return self.table.moment(self.seat)

    @property
    def away(self) -> list[int]:
        """The seats of people who are not there, whether or not a bot plays for them."""
        table, away = self.table, []
        for place, seat in enumerate(table.seats):
            was_left = table.under_way and place in table.seated.people and not seat.device
            if seat.device in self.gone or was_left:
                away.append(place)
        return away

    @property
    def held_up_by(self) -> int | None:
        """The seat whose turn it is, if nobody is there to take it."""
        turn = self.table.seen_by(None).turn
        return turn if turn is not None and turn in self.away and not self.table.bots[turn] else None

    @property
    def is_host(self) -> bool:
        """A is the host. Once there has been a deal, the next who is there stands in for A."""
        if not self.table.deals:
            return self.place == 0
        there = [seat.device for seat in self.table.seats if seat.device and seat.device not in self.gone]
        return there[:1] == [self.device]

    def after(self, message: Message) -> SharedTable:
        """What this device may not do, or comes too late for, leaves the table as it is."""
        table, place, detail = self.table, self.place, message.detail
        in_time = message.version == self.moment and not self.paused
        match message.action:
            case "sit":
                return self._sit(_name_in(message))
            case "name" if place is not None and not table.deals:
                return table.with_seat(place, name=_name_in(message))
            case "helps" if self.is_host and not table.deals:
                return replace(table, helps=bool(message.fields.get("helps")))
            case "deal" if self.is_host and not table.deals:
                return table.dealt()
            case "again" if in_time and place is not None and table.deals and not table.under_way:
                return table.dealt()
            case "move" if in_time and table.under_way:
                return self._move(detail)
            case "to-bot" | "to-device" if self.is_host and detail in map(str, self.away):
                return self._hand_over(int(detail), to_a_bot=message.action == "to-bot")
        return table

    def _sit(self, name: str) -> SharedTable:
        table = self.table
        if self.place is not None:
            return table.with_seat(self.place, stood_in=False)
        if not (free := table.free_seats()):
            raise ValueError("Every seat is taken, but you can watch.")
        name = name or table.seats[free[0]].name  # It may be the same person, on another phone.
        return table.with_seat(free[0], device=self.device, name=name, stood_in=False)

    def _move(self, move: str) -> SharedTable:
        table, state = self.table, self.table.seated.state
        if self.seat is None or self.seat != turns.maker(state, move):
            return table
        check_length(len(table.seated.states), table.seated.match)
        after = state.play(move)
        return table.moved_to(after, timed_out=table.timed_out and after.was_arranged)

    def _hand_over(self, place: int, to_a_bot: bool) -> SharedTable:
        if not self.table.under_way:
            return self.table.with_seat(place, device="", name="")
        if to_a_bot:
            return self.table.handed_to_a_bot(place)
        return self.table.with_seat(place, device="")


Change = Callable[[Visit], SharedTable]


def _name_in(message: Message) -> str:
    name = " ".join(message.fields.get("name", "").split())
    if len(name) > LONGEST_NAME:
        raise BadField("name", f"A name is too long: the limit is {LONGEST_NAME} characters.")
    return name.encode(errors="replace").decode()  # A message can spell half a character.
