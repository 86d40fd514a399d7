from cardgames.classroom.printables.projector import Experiment, Projector
from cardgames.course.usual import DUEL

PROJECTOR = Projector(
    DUEL.setup(["JD 4H 9C 6C KC", "3D 5S 7H 10S QH"], top="9H"),
    played=True,
    experiment=Experiment("bot-against-bot", DUEL, "saver,random"),
)
