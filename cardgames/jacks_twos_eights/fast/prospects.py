"""A seat's chance to win at many moments, from what it had seen by each, if everyone plays on as `saver`."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

import numpy as np

from cardgames.analysis.estimate import Estimate
from cardgames.jacks_twos_eights.bots import Saver
from cardgames.jacks_twos_eights.fast.batch import play_out
from cardgames.jacks_twos_eights.fast.search import imagined
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView


def prospects(views: Sequence[JacksTwosEightsView]) -> list[Estimate]:
    """All the imagined deals are played in one batch, which is several times as fast as one for each view."""
    each = list(map(imagined, views))
    arrays: dict[str, Any] = {
        name: np.concatenate([getattr(tables, name) for tables in each], axis=0 if name == "stock" else -1)
        for name in (field.name for field in fields(each[0]))
        if isinstance(getattr(each[0], name), np.ndarray)
    }
    tables = replace(each[0], **arrays)
    play_out(tables, [Saver] * tables.game.players)
    won = tables.winner.reshape(len(views), -1) == [[view.seat] for view in views]
    return [Estimate.share(int(deals.sum()), len(deals)) for deals in won]
