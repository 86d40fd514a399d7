from cardgames.classroom.printables.projector import Projector
from cardgames.course.usual import DUEL
from cardgames.engine.cards import Card

TOP = Card("9S")
PROJECTOR = Projector(DUEL.setup(["AH 3H 4H 5H 7H 10H KH", "3C 4D 5S 6C 9H QD KS"], top=TOP), played=True)
