"""The part of a draw that a pencil can follow: from hand sizes, habits and the chances of flinches."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import isclose, prod

from cardgames.display.working import shares
from cardgames.engine.cards import Card
from cardgames.engine.rounding import half_up
from cardgames.engine.words import count
from cardgames.old_maid.beliefs import OldMaidBeliefs
from cardgames.old_maid.beliefs.evidence import Draw
from cardgames.old_maid.beliefs.update import Case, last_draw
from cardgames.old_maid.look.sheet import GAMES, Line, equals, written
from cardgames.old_maid.wording import Terms, called

Factor = tuple[str, Fraction]  # as it is written, and its value


class Pencil:
    """1,000 games, split by where one maid was and went. Each case keeps those that go as the draw did."""

    def __init__(self, now: OldMaidBeliefs, draw: Draw, maid: Card, names: Sequence[str]) -> None:
        self.earlier, self.draw, self.took = now.a_draw_earlier(), draw, draw.took
        self.maid, self.names = maid, names
        earlier, took, game = self.earlier, self.took, now.view.game
        self.update = last_draw(earlier, now, draw, maid, names)
        self.giver, self.drawer = names[took.giver], names[took.seat]
        self.her, self.say = called(maid, now.view, names), Terms.of(names)

        # The giver's games split by how often she was the card taken. With two maids, that can be untidy.
        self.had = shares(earlier.where(maid), GAMES)  # by seat
        self.in_the_fan = earlier.holds(took.giver, maid)
        self.true_share = earlier.chance_taken(maid, took) / (self.in_the_fan or 1)
        self.share = Fraction(self.true_share).limit_denominator(30)
        self.taken = half_up(self.had[took.giver] * self.share)

        # If she stayed, the card was one that has a partner somewhere, unless it was the other maid.
        other_in_the_fan = any(earlier.holds(took.giver, other) for other in game.maid_cards if other != maid)
        self.may_be_the_other = draw.unseen and other_in_the_fan
        self.tells = game.tells if draw.unseen and not self.may_be_the_other else None
        self.counts_partners = now.view.seat != took.seat and not self.may_be_the_other
        self.outside = sum(earlier.view.hand_sizes) - took.fan_size  # the cards where that partner can be
        self.held = earlier.view.hand_sizes[took.seat]  # and those of them that would make a pair

    @property
    def leaves_doubt(self) -> bool:
        """Otherwise the lead says it all."""
        return self.took.card != self.maid and not self._stays_with()

    def _stays_with(self) -> str:
        """The player who had her for certain, and cannot have lost her."""
        holders = {case.had for case in self.update.cases}
        may_have_moved = self.draw.unseen and self.true_share
        return self.names[holders.pop()] if len(holders) == 1 and not may_have_moved else ""

    def lead(self) -> str:
        her, giver, drawer, cards = self.her, self.giver, self.drawer, self.took.fan_size
        say = self.say
        if self.took.card == self.maid:
            return f"The card was {her}, so {drawer} has {say.her} now."
        if holder := self._stays_with():
            return f"{holder} had {her} for certain, and this draw did not take {say.her}."
        if not self.in_the_fan:
            return f"{giver} did not have {her}, so {say.she} did not move."
        if self.earlier.players.pick(self.took).is_even:
            odds = f"{cards - 1} of {giver}'s {cards} cards {'was' if cards == 2 else 'were'} not {say.her}"
            lead = f"If {giver} had {her}, {odds if cards > 1 else 'it was the only card in the fan'}."
        else:
            bot = self.earlier.players.bots[self.took.giver]
            habit = bot.hiding_in_words(self.earlier.view.game, self.names)
            place = f"card {self.took.place} of {cards}"
            lead = f"{giver} {habit}. So if {giver} had {her}, {place} was {self._how_often()}."
        if not self.true_share:
            return lead
        if self.draw.unseen:
            return lead if self.share == 1 else f"{lead} {drawer} may have taken {say.her}."
        card = f"was {self.took.card.label}" if self.took.card else "made a pair"
        return f"{lead} The card {card}, so {drawer} did not take {say.her}."

    def _how_often(self) -> str:
        her = self.say.her
        about = "" if isclose(self.share, self.true_share) else "about "
        if self.share.denominator == 1 and not about:
            return her if self.share else f"not {her}"
        return f"{her} {about}{self.share.numerator} in {self.share.denominator} times"

    def method(self) -> Iterator[str]:
        """Where the games and the fits come from."""
        say = self.say
        if 0 < self.share < 1:
            had = self.had[self.took.giver]
            split = f"{had:,} × {self.share} {equals(had * self.share, self.taken)} {self.taken}"
            yield f"{self.giver} had {say.her} in {had:,}, so {say.she} is the card taken in {split}."
        if self.may_be_the_other:
            yield f"The card may have been the other {say.maid}, so the computer must weigh the missing pair."
        if self.counts_partners:
            yield self._partners()
        if self.tells:
            at_a_maid, at_another = (self._faces_sum(chance) for chance in self.tells)
            faces = self.draw.faces_in_words(self.names)
            yield f"{faces}: {at_a_maid} with {say.a_maid}, and {at_another} with another card."

    def _partners(self) -> str:
        card = "any other card" if self.draw.unseen else "the card"
        fitting = f"no pair means among the {self.outside - self.held} not in {self.drawer}'s hand"
        if self.draw.pair:
            fitting = f"a pair means among the {self.held} in {self.drawer}'s hand"
        return (
            f"Fit: {card} had its partner among the {count(self.outside, 'card')} outside the fan, "
            f"and {fitting}. Where {self.her} is one of these cards, count one less."
        )

    def lines(self) -> list[Line]:
        """One for each case of the update. The games left get the decimals that make three digits in all."""
        cases = [(case, self._games(case), list(self._factors(case))) for case in self.update.cases]
        left = [games * prod(value for _, value in factors) for _, games, factors in cases]
        places = next((places for places in range(6) if sum(left) * 10**places >= 100), 6)
        return [
            Line(case.words, games, " × ".join(text for text, _ in factors) or "1", half_up(exact, places))
            for (case, games, factors), exact in zip(cases, left, strict=True)
        ]

    def _games(self, case: Case) -> Fraction:
        if case.had != case.has:
            return self.taken
        return Fraction(self.had[case.had]) - (self.taken if case.had == self.took.giver else 0)

    def _factors(self, case: Case) -> Iterator[Factor]:
        moved = case.had != case.has
        if moved and not self.draw.unseen:
            yield "0", Fraction(0)
        if self.counts_partners and not moved:
            outside = self.outside - (case.had != self.took.giver)
            held = self.held - (case.had == self.took.seat)
            fitting = held if self.draw.pair else outside - held
            yield (f"{fitting}/{outside}", Fraction(fitting, outside)) if outside else ("0", Fraction(0))
        if self.tells:
            faces = half_up(self.draw.chances_of_faces(self.tells)[0 if moved else 1], 8)
            yield f"{written(100 * faces)}%", faces

    def _faces_sum(self, flinch: float) -> str:
        seats = self.took.giver, self.took.seat
        one, other = (flinch if seat in self.draw.flinched else 1 - flinch for seat in seats)
        return f"{written(100 * one)}% × {written(100 * other)}% = {written(100 * one * other)}%"
