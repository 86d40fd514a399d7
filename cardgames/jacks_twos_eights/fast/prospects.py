"""A seat's chance to win at many moments, from what it had seen by each, if everyone plays on as `saver`."""

from collections.abc import Sequence

from cardgames.analysis.estimate import Estimate
from cardgames.jacks_twos_eights.fast.batch import play_out
from cardgames.jacks_twos_eights.fast.search import LOOKS_AHEAD, imagined
from cardgames.jacks_twos_eights.fast.tables import Tables
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView


def prospects(views: Sequence[JacksTwosEightsView]) -> list[Estimate]:
    tables = Tables.joined(list(map(imagined, views)))
    play_out(tables, most_moves=LOOKS_AHEAD)
    won = tables.winner.reshape(len(views), -1) == [[view.seat] for view in views]
    return [Estimate.share(int(deals.sum()), len(deals)) for deals in won]
