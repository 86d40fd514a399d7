from cardgames.classroom.printables.projector import Experiment, Projector
from cardgames.course.usual import FOUR

PROJECTOR = Projector(
    FOUR.setup(["5H 8C KD", "6C 9H KS", "3D 9S", "3C 5S 6H 8D QC"]),
    experiment=Experiment("game-length", FOUR, "random"),
)
