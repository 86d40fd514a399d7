from cardgames.classroom.printables.projector import Projector
from cardgames.course.usual import TWO

PROJECTOR = Projector(TWO.setup(["3H 5H 8C KD", "3S 5S QC 8D KS"]), played=True)
