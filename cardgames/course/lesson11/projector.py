from cardgames.classroom.printables.projector import Experiment, Projector
from cardgames.course.usual import DUEL

PROJECTOR = Projector(
    DUEL.setup(["JS 5H KC", "4D 6C 10S"], top="9H"),
    played=True,
    experiment=Experiment("bot-against-bot", DUEL, "hoarder,random"),
)
