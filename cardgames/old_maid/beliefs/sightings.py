"""What one moment of a game does to the cards of one group, and how well it fits where they were."""

from dataclasses import dataclass

from cardgames.old_maid.beliefs.players import Pick

Held = frozenset[str]  # What a seat holds of one group. Only the maids can be two to a hand.
Places = tuple[Held, ...]  # by seat
NONE, UNSEEN = Held(), Held("?")
Outcome = tuple[Places, float] | None  # the places afterwards and the fit, or None if it is ruled out


@dataclass(frozen=True)
class Shown:
    """Some seats turned out to hold one of `before`, and now hold `after`."""

    seats: tuple[int, ...]
    before: tuple[Places, ...]
    after: Places

    def applied_to(self, places: Places) -> Outcome:
        if tuple(places[seat] for seat in self.seats) not in self.before:
            return None
        changed = list(places)
        for seat, held in zip(self.seats, self.after, strict=True):
            changed[seat] = held
        return tuple(changed), 1


@dataclass(frozen=True)
class Passed:
    """A card of this group moved unseen. The drawer held none of them, or they would have paired."""

    giver: int
    drawer: int
    faces: float  # how well such a card explains the flinches

    def applied_to(self, places: Places) -> Outcome:
        if not self.faces or not places[self.giver] or places[self.drawer]:
            return None
        return _moved(places, places[self.giver], self.giver, self.drawer), self.faces


@dataclass(frozen=True)
class Picked:
    """For the maids: one of them was taken, or NONE. In an arranged fan, the place is a clue."""

    giver: int
    drawer: int
    taken: Held
    pick: Pick
    faces: float = 1

    def applied_to(self, places: Places) -> Outcome:
        in_the_fan, fit = places[self.giver], self.faces
        if not self.pick.is_even:
            fit *= self.pick.chance(len(in_the_fan), of_a_maid=bool(self.taken))
        if not fit or not self.taken <= in_the_fan:
            return None
        return _moved(places, self.taken, self.giver, self.drawer), fit


Sighting = Shown | Passed | Picked


def _moved(places: Places, cards: Held, giver: int, drawer: int) -> Places:
    changed = list(places)
    changed[giver], changed[drawer] = places[giver] - cards, places[drawer] | cards
    return tuple(changed)
