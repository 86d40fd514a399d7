from cardgames.classroom.printables.projector import Projector
from cardgames.course.usual import TWO

PROJECTOR = Projector(TWO.deal(seed=3))
