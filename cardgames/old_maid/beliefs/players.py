"""What is assumed of the players: a known bot has its habits, and anybody else has none."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import isclose

from cardgames.engine.bot import Bot
from cardgames.engine.words import listing
from cardgames.old_maid.bots import RandomDrawer, is_known
from cardgames.old_maid.events import Arranged, Took
from cardgames.old_maid.rules import OldMaidView

ANYBODY = RandomDrawer()  # draws evenly, and shuffles


@dataclass(frozen=True)
class Pick:
    """One card out of a fan. A habit can tell a maid from the other cards, but not those from each other."""

    cards: int
    is_a_maid: tuple[float, ...]  # its chance, by the number of maids in the fan

    @cached_property
    def is_even(self) -> bool:
        return all(isclose(share, maids / self.cards) for maids, share in enumerate(self.is_a_maid))

    def chance(self, maids: int, of_a_maid: bool) -> float:
        """The chance that it is one given card of a fan with so many maids."""
        alike = maids if of_a_maid else self.cards - maids
        if maids > self.cards or not alike:
            return 0
        share = self.is_a_maid[maids]
        return (share if of_a_maid else 1 - share) / alike


class Players:
    """The company of a view, less the `misfits`: seats that did what their bots never do."""

    def __init__(self, view: OldMaidView, misfits: Collection[int] = ()) -> None:
        self.view, seats = view, range(view.game.players)
        given = [_or_anybody(view.known_bot(seat)) for seat in seats]
        draws = (event for event in view.history if isinstance(event, Took))
        never = {took.seat for took in draws if not given[took.seat].picks(took.fan_size)[took.place - 1]}
        self.misfits = sorted({*misfits, *never})
        self.bots = tuple(ANYBODY if seat in self.misfits else given[seat] for seat in seats)
        # The viewer's own fan holds no secret, so how it was arranged is no clue.
        self.arrangers = [seat for seat in seats if self.bots[seat].arranges and seat != view.seat]

    def pick(self, took: Took) -> Pick:
        """A draw that was made, of which everybody saw the place."""
        game, cards = self.view.game, took.fan_size
        if took.giver not in self.arrangers:
            return _even_pick(cards, game.maids)
        fans = (self.bots[took.giver].hides(game, cards, maids) for maids in _up_to(cards, game.maids))
        return Pick(cards, tuple(fan[took.place - 1] for fan in fans))

    def next_fan(self, maids: int) -> list[float]:
        """For each place of the fan that is held out, with so many maids in it: the chance of one."""
        view, last = self.view, self.view.history[-1]
        assert view.giver is not None
        if isinstance(last, Arranged):
            return [float(card in view.game.maid_cards) for card in last.cards]
        return self.bots[view.giver].hides(view.game, view.hand_sizes[view.giver], maids)

    def faces_an_arranged_fan(self) -> bool:
        """Whether a maid in the fan that is held out would be likelier in some places than in others."""
        return len(set(self.next_fan(maids=1))) > 1

    def next_places(self) -> list[float]:
        """For each place of that fan: the chance that it is taken."""
        view = self.view
        assert view.turn is not None and view.giver is not None
        return self.bots[view.turn].picks(view.hand_sizes[view.giver])

    def next_pick(self) -> Pick:
        """The drawer cannot see the cards, so for each place the two chances multiply."""
        places, most = self.next_places(), self.view.game.maids
        fans = [self.next_fan(maids) for maids in _up_to(len(places), most)]
        if len(set(places)) == 1 or all(len(set(fan)) == 1 for fan in fans):
            return _even_pick(len(places), most)
        shares = (sum(taken * there for taken, there in zip(places, fan, strict=True)) for fan in fans)
        return Pick(len(places), tuple(min(1, share) for share in shares))

    def in_words(self, names: Sequence[str]) -> str:
        """What the chances of the hidden cards assume, in a line."""
        fans = self._fans_in_words(self.arrangers, names)
        return f"Assumes {listing(fans)}.{self._misfits_in_words(names)}"

    def next_in_words(self, names: Sequence[str]) -> str:
        """What the chances of the next draw assume. Here the viewer's own fan counts too."""
        view = self.view
        assert view.turn is not None and view.giver is not None
        own, arrangers = [], set(self.arrangers)
        if isinstance(view.history[-1], Arranged):
            own = [f"that {names[view.giver]}'s fan stays as it is"]
        elif self.bots[view.giver].arranges:
            arrangers.add(view.giver)
        drawer = f"that {names[view.turn]} {self.bots[view.turn].picking_in_words()}"
        fans = self._fans_in_words(arrangers, names, own)
        return f"Assumes {listing([drawer, *fans])}.{self._misfits_in_words(names)}"

    def _fans_in_words(
        self, seats: Collection[int], names: Sequence[str], own: Sequence[str] = ()
    ) -> list[str]:
        who: dict[str, list[str]] = {}
        for seat in sorted(seats):
            who.setdefault(self.bots[seat].hiding_in_words(self.view.game, names), []).append(names[seat])
        arranged = [*own, *(f"that {_each(alike)} {habit}" for habit, alike in who.items())]
        return [*arranged, f"that every {'other fan' if arranged else 'fan'} is shuffled"]

    def _misfits_in_words(self, names: Sequence[str]) -> str:
        misfits = [names[seat] for seat in self.misfits if seat != self.view.seat]
        if not misfits:
            return ""
        return f" The play does not fit the habits of {listing(misfits)}, so those are left out."


def _or_anybody(bot: Bot | None) -> RandomDrawer:
    return bot if is_known(bot) else ANYBODY


def _up_to(cards: int, maids: int) -> range:
    """The numbers of maids that a fan can have."""
    return range(min(cards, maids) + 1)


@lru_cache(maxsize=64)
def _even_pick(cards: int, most: int) -> Pick:
    return Pick(cards, tuple(maids / cards for maids in _up_to(cards, most)))


def _each(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"each of {listing(names)}"
