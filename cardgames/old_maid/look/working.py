"""How the chance of holding a maid comes about: first what a pencil can count, then the computer's step.

A topic is "next", or a seat and perhaps a draw: "1", "1,8", "1,0" for the deal. An "s" after the seat
follows the queen of spades.
"""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from cardgames.display.html import Content, Html, tag
from cardgames.display.working import Opener, chance, move_link
from cardgames.engine.cards import Card
from cardgames.engine.rounding import whole_percent
from cardgames.engine.words import quoted
from cardgames.old_maid.beliefs import beliefs
from cardgames.old_maid.beliefs.evidence import Draw, draws_in
from cardgames.old_maid.beliefs.update import view_after
from cardgames.old_maid.events import Took
from cardgames.old_maid.look.next_draw import next_draw
from cardgames.old_maid.look.pencil import Pencil
from cardgames.old_maid.look.sheet import GAMES, aside, equals, picture, points, results, sheet, written
from cardgames.old_maid.rules import OldMaidView
from cardgames.old_maid.wording import NEXT_DRAW, Terms, called

Parts = dict[int, list[Fraction]]  # by seat: its cards or games, which add up to its share of them all


def working(view: OldMaidView, names: Sequence[str], topic: str, opens: Opener = chance) -> Html:
    if topic == NEXT_DRAW and view.giver is not None:
        giver, maids = view.giver, view.game.maid_cards
        why = [
            opens(f"← Does {names[giver]} have {called(her, view, names)}?", _about(giver, her, view))
            for her in maids
        ]
        return next_draw(beliefs(view), names, why)
    found = re.fullmatch(r"([0-9])(s?)(?:,([0-9]{1,6}))?", topic)
    if not found or int(found[1]) >= view.game.players or len(found[2]) >= view.game.maids:
        raise ValueError(f"There is no working for {quoted(topic)}.")
    maid, number = view.game.maid_cards[len(found[2])], None if found[3] is None else int(found[3])
    return Working(view, names, int(found[1]), maid, number, opens).html()


class Working:
    """One draw, or the deal, which is number 0. With no number, it keeps up with the game."""

    def __init__(
        self,
        view: OldMaidView,
        names: Sequence[str],
        seat: int,
        maid: Card,
        number: int | None,
        opens: Opener,
    ) -> None:
        self.names, self.seat, self.maid, self.opens = names, seat, maid, opens
        self.say = Terms.of(names)
        self.draws = list(draws_in(view.history))
        self.last = len(self.draws)
        self.number = self.last if number is None else min(number, self.last)
        self.view = view_after(view, self.number)
        self.believed = beliefs(self.view)

    def html(self) -> Html:
        return self.a_draw(self.draws[self.number - 1]) if self.number else self.the_deal()

    def the_deal(self) -> Html:
        view, her = self.view, called(self.maid, self.view, self.names)
        seen = "Every pair in a hand was laid."
        if view.seat is not None and self.maid in view.hand:
            return self.sheet(seen, f"{self.names[view.seat]} can see {her} in their own hand.", self.now({}))
        hidden = {seat: size for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat}
        parts = {seat: [Fraction(size)] for seat, size in hidden.items()}
        count = "A hand's share of the hidden cards is its first chance."
        rare = f"A big hand with no pair in it is rare, but less so with {self.say.her} in it."
        weighs = f"also weighs the pairs. {rare}"
        lead = f"{sum(hidden.values())} cards are hidden, and {her} is one of them."
        if sum(hidden.values()) == 1:
            lead = f"Only one card is hidden, so it is {her}."
        return self.sheet(seen, lead, self.steps(count, None, parts, weighs))

    def a_draw(self, draw: Draw) -> Html:
        pencil = Pencil(self.believed, draw, self.maid, self.names)
        seen, exact = pencil.update.seen, pencil.update.exact
        if not pencil.leaves_doubt:
            return self.sheet(seen, pencil.lead(), self.now({}), exact)
        lines, parts = pencil.lines(), Parts()
        for case, line in zip(pencil.update.cases, lines, strict=True):
            if line.left:
                parts.setdefault(case.has, []).append(line.left)
        earlier = f"draw {self.number - 1}" if self.number > 1 else "the deal"
        count = " ".join([f"Share out {GAMES:,} games by the chances after {earlier}.", *pencil.method()])
        table = picture(lines, "Small dots do not fit", "Fit", "Left")
        weighs = "also follows every other card, which is too much for a pencil."
        return self.sheet(seen, pencil.lead(), self.steps(count, table, parts, weighs), exact)

    def steps(self, count: str, table: Html | None, parts: Parts, weighs: str) -> Content:
        total, counted, sums = sum(map(sum, parts.values())), {}, []
        for seat, own in sorted(parts.items()):
            share = Fraction(sum(own), total)
            counted[seat] = points(share)
            top = f"({' + '.join(map(written, own))})" if len(own) > 1 else written(own[0])
            sum_ = f" {top} ÷ {written(total)} {equals(100 * share, counted[seat])} {counted[seat]}%"
            sums.append(tag("span", tag("b", self.names[seat]), sum_))
        return (
            aside(tag("b", "1. Count. "), count),
            table,
            results(sums, "count") if sums else aside("No game is left: this one is rarer than all of them."),
            aside(tag("b", "2. The computer "), weighs, " It corrects the count:"),
            self.now(counted),
        )

    def now(self, counted: dict[int, int]) -> Html:
        """Each seat's chance, after the computer's correction if there is a count to correct."""
        sums, whole = [], 0
        for seat, share in enumerate(self.believed.where(self.maid)):
            if not (share or seat in counted or seat == self.seat):
                continue
            before, after = counted.get(seat, 0), points(share)
            whole += after
            change = f" {before}% {'+' if after > before else '−'} {abs(after - before)}% = "
            if not counted or before == after:
                change = " stays " if counted else " "
            label = tag("b", self.names[seat]), change, tag("b", whole_percent(share))
            current = "true" if seat == self.seat else None
            sums.append(self.opens(label, self.topic(seat=seat), aria_current=current))
        rounding = None if whole == 100 else tag("small", f"Rounding makes it {whole}% in all.")
        return results([sums, rounding], "now")

    def sheet(self, seen: str, lead: str, inside: Content, exact: bool = True) -> Html:
        moves = [event for event in self.view.history if event.is_move]
        line = max((number for number, move in enumerate(moves, 1) if isinstance(move, Took)), default=0)
        title = tag("b", move_link(f"Draw {self.number}" if self.number else "The deal", line), ": "), seen
        assumes, exact = self.believed.players.in_words(self.names), exact and self.believed.exact
        return sheet(title, lead, [inside, self.either_maid()], assumes, exact, self.buttons())

    def either_maid(self) -> Html | None:
        """With two maids, the last step: from the one that was followed to at least one."""
        maids, believed, name = self.view.game.maid_cards, self.believed, self.names[self.seat]
        if len(maids) == 1:
            return None
        (other,) = set(maids) - {self.maid}
        this, that = (points(believed.holds(self.seat, maid)) for maid in (self.maid, other))
        either = points(believed.maid[self.seat])
        both = max(0, this + that - either)
        that = either + both - this
        the_other = f"For {other.label}, {name} gets {that}%"
        return aside(
            self.opens(the_other, self.topic(maid=other), data_key="working-maid"),
            f". {name} has both in {both}%, which must not count twice. ",
            tag("b", f"At least one {self.say.maid}: {this}% + {that}% − {both}% = {either}%."),
        )

    def buttons(self) -> Iterator[Html]:
        number = self.number
        if number > 1:
            yield self.opens("The deal", self.topic(number=0), data_key="working-deal")
        if number:
            earlier = f"← Draw {number - 1}" if number > 1 else "← The deal"
            yield self.opens(earlier, self.topic(number=number - 1), data_key="working-earlier")
        if number < self.last:
            yield self.opens(f"Draw {number + 1} →", self.topic(number=number + 1), data_key="working-later")
        if number + 1 < self.last:
            yield self.opens("Now", self.topic(number=self.last), data_key="working-now")

    def topic(self, seat: int | None = None, maid: Card | None = None, number: int | None = None) -> str:
        about = _about(self.seat if seat is None else seat, maid or self.maid, self.view)
        number = self.number if number is None else number
        return about if number == self.last else f"{about},{number}"


def _about(seat: int, maid: Card, view: OldMaidView) -> str:
    return str(seat) if maid == view.game.maid_cards[0] else f"{seat}s"
