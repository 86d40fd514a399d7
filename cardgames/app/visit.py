from cardgames.table.controller import TableController as Visit  # noqa: F401  # TRANSITION
