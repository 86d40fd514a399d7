"""The two rules of one's own that the manual shows."""

import cardgames as cg


class WildThrees(cg.JacksTwosEights):
    """A three goes on anything and names a suit, like a jack. A seven skips, like an eight."""

    def fits(self, card, top, suit):
        return card.rank is cg.Rank.THREE or super().fits(card, top, suit)

    def names_suit(self, card):
        return card.rank in (cg.Rank.THREE, cg.Rank.JACK)

    def skips(self, card):
        return card.rank in (cg.Rank.SEVEN, cg.Rank.EIGHT)


class PairsOfFourteen(cg.OldMaid):
    """A pair is two cards that add up to 14. The ace counts 1, and the king 13."""

    def is_pair(self, one, other):
        return one.rank + other.rank == 14
