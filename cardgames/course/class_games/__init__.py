"""The game that a class plays. A room keeps its games when the question changes, so there is only one."""

from cardgames.classroom.games import ClassGame, Counted
from cardgames.old_maid import OldMaid
from cardgames.old_maid.measure import measure

CLASS_GAME = ClassGame(
    OldMaid,
    tries=Counted("draws", "All draws", "the draws", "draws", words="draws? drawn"),
    hits=Counted("maid", "Maid draws", "the maid's draws", "maid_draws", words="maids? queen", fillers="old"),
    too_many_hits="the maid cannot be {hits} of {tries} draws. Her draws count as draws too.",
    setup="Take out every queen but one. Sit clockwise, A to {dealer}. "
    "{dealer} deals, starting with A. Then A draws first, from {dealer}.",
    counts=lambda end: measure(end.record.states[0], end)["maid_draw_rate"],
)
