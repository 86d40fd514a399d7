"""Ask any question about cards, dice, coins, a bag or whole games, and see it counted.

hand = cards(7)
chance(hand.count(Rank.JACK) >= 3)
"""

from cardgames.ask.answers import chance, distribution
from cardgames.ask.trials import bag, cards, coins, dice
from cardgames.ask.whole_games import games

__all__ = ["bag", "cards", "chance", "coins", "dice", "distribution", "games"]
