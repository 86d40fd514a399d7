from cardgames.classroom.printables.projector import Projector
from cardgames.course.usual import DUEL

PROJECTOR = Projector(DUEL.setup(["2H 5H 6C 7S 10C QD KC", "2S 3D 4C 6H 9S 10D KS"], top="9H"), played=True)
