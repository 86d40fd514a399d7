from cardgames.classroom.printables.projector import Experiment, Projector
from cardgames.course.usual import DUEL

PROJECTOR = Projector(
    DUEL.setup(["4H 7S KC", "3D 6H QS"], top="9H"),
    played=True,
    experiment=Experiment("seat-fairness", DUEL, "random"),
)
