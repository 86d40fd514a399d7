from cardgames.classroom.printables.projector import Experiment, Projector
from cardgames.old_maid import OldMaid

PROJECTOR = Projector(
    OldMaid(players=4, ranks=4, first=1).deal(seed=1),
    experiment=Experiment("seat-fairness", OldMaid(players=4, first=1), "random"),
)
