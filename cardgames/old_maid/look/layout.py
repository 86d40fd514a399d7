"""Setting up a position of Old Maid."""

from cardgames.table.draft import Layout

LAYOUT = Layout("Cards in no hand count as pairs that were laid earlier.")
