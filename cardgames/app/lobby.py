from cardgames.app import host  # TRANSITION: this file goes with app/play.py
from cardgames.screens.lobby import Lobby


def lobby(_: object) -> None:
    host.page(Lobby)
