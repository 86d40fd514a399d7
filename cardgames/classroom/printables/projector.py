"""What a lesson puts on the projector, and the links to it."""

from typing import NamedTuple
from urllib.parse import urlencode

from cardgames.display.links import link, write_game
from cardgames.engine.game import Game, State
from cardgames.notebook.contents import Entry


class Experiment(NamedTuple):
    """A run of the Odds lab."""

    question: str
    game: Game
    bots: str


class Projector(NamedTuple):
    position: State  # The worksheet asks about the same one.
    played: bool = False  # The class plays it as A. Otherwise it is stepped through.
    face_down: bool = False  # Otherwise stepping shows every card.
    experiment: Experiment | None = None


def projector_links(lesson: Entry) -> dict[str, str]:
    """Paths in the app, by the names that the plans use for them."""
    return {"Vote": f"/class?lesson={lesson.number}&projector=1", **game_links(lesson, projector=True)}


def game_links(lesson: Entry, projector: bool) -> dict[str, str]:
    """Those that need no class."""
    shown: Projector = lesson.part("projector").PROJECTOR
    paths = {
        "Position": link(
            shown.position,
            play=shown.played,
            seat=None if shown.face_down else 0,
            face_up=False if shown.face_down else None,
            projector=projector,
        ),
    }
    if shown.experiment:
        question, game, bots = shown.experiment
        parts = {"question": question, **write_game(game), "bots": bots, "seed": 1}
        if projector:
            parts["projector"] = 1
        paths["Odds lab"] = f"/odds-lab?{urlencode(parts, safe=',')}"
    return paths
