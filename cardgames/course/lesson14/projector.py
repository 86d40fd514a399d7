from cardgames.classroom.printables.projector import Projector
from cardgames.course.usual import FOUR

PROJECTOR = Projector(FOUR.deal(seed=14))
