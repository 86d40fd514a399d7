"""A class at shared tables: who sits where. Nobody has a name there, and the odds are off."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from secrets import SystemRandom

from cardgames.classroom.hall import Hall, InClass
from cardgames.classroom.rooms import Room
from cardgames.display.screen import Message
from cardgames.display.seats import PERSON
from cardgames.engine.game import Game
from cardgames.table.seated_game import SeatedGame
from cardgames.table.shared import Seat, SharedTable, Visit


@dataclass(frozen=True)
class Seating:
    """The tables of the question on show. Whoever makes one has been let into the room."""

    hall: Hall
    room: Room

    def codes(self, device: str = "") -> dict[int, str]:
        """By number: all tables, or the one that has a seat for this device."""
        query = "SELECT number, code FROM tables WHERE class = ? AND lesson = ? AND instr(held, ?) ORDER BY 1"
        with self.hall.store.transaction() as db:
            return dict(db.execute(query, [self.room.code, self.room.lesson, device]))

    def visits(self, codes: dict[int, str]) -> dict[int, Visit]:
        return {number: self.hall.visit(code, self.room.code) for number, code in codes.items()}

    def devices(self) -> list[str]:
        """Those that joined on another day would only hold their tables up."""
        with self.hall.store.transaction() as db:
            joined = db.execute("SELECT device FROM devices WHERE room = ?", [self.room.code]).fetchall()
        return [device for (device,) in joined if self.hall.is_about(device)]

    def seat_everyone(self) -> None:
        """At random, and so that only the last table has bots. Earlier tables go."""
        devices, size = self.devices(), self._game(1).players
        if not devices:
            raise ValueError("No device is here yet. Pupils join with the code, and keep that page open.")
        SystemRandom().shuffle(devices)
        with self.hall.store.transaction() as db:
            db.execute("DELETE FROM tables WHERE class = ?", [self.room.code])
            for number, first in enumerate(range(0, len(devices), size), 1):
                self._open(number, devices[first : first + size])

    def seat_latecomer(self, device: str) -> None:
        """In a seat that somebody has left, or else a bot's, or else at a new table."""
        if self.codes(device) or not (codes := self.codes()):
            return
        visits = self.visits(codes)
        with_room = [number for number in visits if visits[number].table.free_seats()]
        if not with_room:
            with self.hall.store.transaction():
                self._open(max(self.codes()) + 1, [device])
            return
        waiting = [number for number in with_room if _waits_for_a_device(visits[number])]
        code = codes[(waiting or with_room)[0]]
        self.hall.visit(code, self.room.code, device, lambda visit: visit.after(Message("sit")))

    def hand_to_bots(self, code: str) -> None:
        """The seats of all who are away from one table."""

        def handed(visit: Visit) -> SharedTable:
            table = visit.table
            for place in visit.away if table.under_way else ():
                table = table.handed_to_a_bot(place)
            return table

        self.hall.visit(code, self.room.code, change=handed)

    def _game(self, number: int) -> Game:
        game = self.room.activity and self.room.activity.game_at(number)
        if not game:
            raise ValueError("This question has no game to play on the devices.")
        return game

    def _open(self, number: int, devices: Sequence[str]) -> None:
        game = self._game(number)
        seats = [Seat("random", device) for device in devices]
        seats += [Seat("random")] * (game.players - len(seats))
        SystemRandom().shuffle(seats)
        empty = SharedTable.for_game(SeatedGame(game.deal(), (PERSON,) * game.players))
        table = replace(empty, seats=tuple(seats), helps=False).dealt()
        self.hall.open(lambda code: table, InClass(self.room.code, self.room.lesson, number))


def _waits_for_a_device(visit: Visit) -> bool:
    return visit.table.free_seats()[0] in visit.away
