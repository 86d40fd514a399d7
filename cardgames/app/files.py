from cardgames.table.files import *  # noqa: F403  # TRANSITION
