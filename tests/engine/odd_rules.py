"""Rules that nobody would want, to try what fast paths can read from a game and what they cannot."""

from itertools import count

import cardgames as cg


class TopsyTurvy(cg.JacksTwosEights):
    """Effects overlap, and depend on suits and on the very top card."""

    def fits(self, card, top, suit):
        is_next = card.rank == top.rank + 1 and card.suit.red == top.suit.red
        return card.rank == 4 or card.suit is suit or is_next

    def names_suit(self, card):
        return card.rank == 4 or card in ("2H", "8S")

    def skips(self, card):
        return card.rank in (2, 3)

    def penalty_for(self, card):
        return {"5H": 3, "5S": 1, "8D": 1}.get(card, super().penalty_for(card))

    def reverses(self, card):
        return card.rank in (5, 8)

    def points(self, card):
        return 50 if card == "QS" else -1


class Moody(cg.JacksTwosEights):
    """Every third seven skips."""

    sevens = count()

    def skips(self, card):
        return card.rank is cg.Rank.SEVEN and next(self.sevens) % 3 == 0


class Stacked(cg.JacksTwosEights):
    """Every deal is the same."""

    def deal(self, seed=None):
        return super().deal(1)
