"""What a run of games leaves behind: one row for each game, in named columns.

A column's shape says how `simulate` sums it up:

- `(games,)` is a count, such as "draws". It becomes `mean_draws`. A game's first count is its length.
- `(games, players)` is a yes or no for each seat, such as "wins". It becomes a share for each seat.
- `(games, 2, stages)` is hits and tries at each stage of a game. It becomes pooled rates.

"finished" says which games ended, and only those count. A column whose name begins with "start_" is a fact
about each seat at the start of the game. It is not summed up, and is there for the per-game CSV.
"""

from typing import Any, NamedTuple

from numpy.typing import NDArray

Array = NDArray[Any]
Outcomes = dict[str, Array]
START = "start_"


class Stages(NamedTuple):
    """How a game's column of hits and tries is written out. A game wires these up as its part "stages"."""

    hits: str  # a column of the per-game CSV, with {} for the stage
    tries: str
    heading: str = ""  # over the stages of a printed table. Without one, there is no table.
