from cardgames.classroom.printables.projector import Projector
from cardgames.course.usual import TWO

PROJECTOR = Projector(TWO.setup(["7H", "QC 7S"]))
