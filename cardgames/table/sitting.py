from cardgames.table.seated_game import *  # noqa: F403  # TRANSITION
from cardgames.table.seated_game import SeatedGame as Sitting  # noqa: F401

LONGEST_TIMER, TITLES = 120, ("Old Maid", "Odd Card Out", "Schwarzer Peter", "Baba Nuki", "Svarteper")
