"""What each lesson puts on the projector. The worksheets ask about the same positions."""

from urllib.parse import urlencode

from cardgames.engine.game import Game, State
from cardgames.jacks_twos_eights import JacksTwosEights
from cardgames.old_maid import OldMaid
from cardgames.table import links

APP = "http://localhost:8501"  # where the app is, unless that port is taken
FOUR, TWO, DUEL = OldMaid(players=4), OldMaid(players=2), JacksTwosEights(players=2)

POSITIONS: dict[int, State] = {
    1: FOUR.setup(["5H 8C KD", "6C 9H KS", "3D 9S", "3C 5S 6H 8D QC"]),
    2: DUEL.setup(["3H 4C 7S 9D JC QS KD", "2C 5S 6D 8H 9C 10H AS"], top="7H"),
    3: TWO.deal(seed=3),
    4: FOUR.deal(seed=7),
    5: TWO.setup(["7H", "QC 7S"]),
    6: FOUR.deal(seed=6),
    7: OldMaid(players=4, ranks=4, first=1).deal(seed=1),
    8: FOUR.setup(["3H 8C KD QC", "3S", "8S", "KS"]),
    9: TWO.setup(["3H 5H 8C KD", "3S 5S QC 8D KS"]),
    10: DUEL.setup(["2H 5H 6C 7S 10C QD KC", "2S 3D 4C 6H 9S 10D KS"], top="9H"),
    11: DUEL.setup(["JS 5H KC", "4D 6C 10S"], top="9H"),
    12: DUEL.setup(["JD 4H 9C 6C KC", "3D 5S 7H 10S QH"], top="9H"),
}
PLAYED = (2, 9, 10, 11, 12)  # The class plays these as A. The others are stepped through.
FACE_DOWN = (8,)  # Stepping shows every card, except here.
EXPERIMENTS: dict[int, tuple[str, Game, str]] = {  # the Odds lab's question, game and bots
    1: ("game-length", FOUR, "random"),
    7: ("seat-fairness", OldMaid(players=4, first=1), "random"),
    11: ("bot-against-bot", DUEL, "hoarder,random"),
    12: ("bot-against-bot", DUEL, "saver,random"),
}


def screens(number: int) -> dict[str, str]:
    """Paths in the app, by the names that the plans use for them."""
    hidden = number in FACE_DOWN
    paths = {
        "Vote": f"/class?lesson={number}&projector=1",
        "Position": links.link(
            POSITIONS[number],
            play=number in PLAYED,
            seat=None if hidden else 0,
            face_up=False if hidden else None,
            projector=True,
        ),
    }
    if number in EXPERIMENTS:
        question, game, bots = EXPERIMENTS[number]
        parts = {"question": question, **links.write_game(game), "bots": bots, "seed": 1, "projector": 1}
        paths["Odds lab"] = f"/odds-lab?{urlencode(parts, safe=',')}"
    return paths
