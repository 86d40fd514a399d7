from cardgames.classroom.printables.projector import Projector
from cardgames.course.usual import DUEL

PROJECTOR = Projector(DUEL.setup(["3H 4C 7S 9D JC QS KD", "2C 5S 6D 8H 9C 10H AS"], top="7H"), played=True)
