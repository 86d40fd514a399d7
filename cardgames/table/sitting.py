from cardgames.table.seated_game import *  # noqa: F403  # TRANSITION
from cardgames.table.seated_game import SeatedGame as Sitting  # noqa: F401
