"""A link to a question, such as a plan's Vote, and the classes that it may mean."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from cardgames.classroom.own_question import OwnQuestion
from cardgames.classroom.rooms import Room
from cardgames.notebook.contents import entry


class VoteLink(NamedTuple):
    lesson: int
    own: OwnQuestion | None = None  # which is asked in the lesson's place

    @property
    def parts(self) -> dict[str, str]:
        return self.own.link if self.own else {"lesson": str(self.lesson)}

    @property
    def question(self) -> str:
        return self.own.question if self.own else entry(self.lesson).title

    def number_in(self, room: Room) -> int | None:
        """None if it is a teacher's own question that this class has not had."""
        if not self.own:
            return self.lesson
        return max((number for number in room.own_numbers() if room.added(number) == self.own), default=None)

    def plainly_meant(self, rooms: Sequence[Room], on_show: str) -> Room | None:
        """A class of today that is on this question, and is on show or still voting."""
        for room in filter(_is_of_today, rooms):
            if self.number_in(room) == room.lesson and (room.code == on_show or not room.note("revealed")):
                return room
        return None

    def may_mean(self, room: Room) -> bool:
        number = self.number_in(room)
        was_asked_today = number is not None and _is_of_today(room) and room.has_begun(number)
        return was_asked_today or number == room.lesson


def _is_of_today(room: Room) -> bool:
    return room.day == str(date.today())
