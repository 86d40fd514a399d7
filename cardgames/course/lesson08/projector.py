from cardgames.classroom.printables.projector import Projector
from cardgames.course.usual import FOUR

PROJECTOR = Projector(FOUR.setup(["3H 8C KD QC", "3S", "8S", "KS"]), face_down=True)
