"""What the activities about whole games of Old Maid share."""

from typing import Any

from cardgames.analysis.simulate import simulate
from cardgames.classroom.games import stages
from cardgames.old_maid import OldMaid


def pretend_games(players: int, games: int, seed: int) -> list[tuple[Any, ...]]:
    """Each game's loser, and by stage its draws and those of the maid."""
    played = simulate(OldMaid(players), games, seed, progress=False).per_game
    maids, draws = played["maid_draw_rate"][:, :, stages(players)].swapaxes(0, 1).tolist()
    return list(zip(played["loses"].argmax(axis=1).tolist(), draws, maids, strict=True))
