"""Play and Step through: the table, and on the front page the lobby until the address names a game."""

from dataclasses import dataclass, field

from cardgames.display.screen import Drawing, Message
from cardgames.screens.lobby import Lobby
from cardgames.table import links
from cardgames.table.screen import TableScreen


@dataclass(kw_only=True)
class FrontPage(TableScreen):
    lobby: Lobby = field(default_factory=Lobby)

    def act(self, message: Message) -> None:
        if self.shown or message.action == "open":
            super().act(message)
        else:
            self.lobby.leaving = ""
            self.lobby.act(message)
            self.leaving = self.lobby.leaving

    def draw_without_a_game(self) -> Drawing:
        if self.stepping:
            return super().draw_without_a_game()
        self.lobby.problem = self.problem
        self.lobby.in_progress = links.path(self.playing.seated, stepping=False) if self.playing else ""
        return self.lobby.draw()
