"""Any game against the bots, outside any lesson."""

from inspect import isabstract

import ipywidgets as widgets

from cardgames.analysis.review import review
from cardgames.display.review import review_html
from cardgames.engine.chance import some_seed
from cardgames.engine.game import GAMES, Game
from cardgames.engine.playing import bots_for, seated
from cardgames.notebook.markup import Html, prose
from cardgames.notebook.panel import row, widget_button
from cardgames.notebook.table import TableWidget
from cardgames.table.customs import customs_of


class Playroom(TableWidget):
    def __init__(self, seed: int | None = None) -> None:
        kinds = [kind for kind in GAMES.values() if not isabstract(kind)]
        super().__init__(kinds[0](), None, 0, some_seed(seed), False, True, None, None)
        self.kind = widgets.ToggleButtons(options=[(kind.title, kind) for kind in kinds])
        self.players = widgets.Dropdown(description="Players")
        self.opponents = widgets.Dropdown(description="Opponents")
        self._offer(kinds[0]())
        self.about = widgets.HTML(prose(self.stand_ins[1].about))
        self.review = widget_button("How did I do?", self._review, primary=True)
        self.review.layout.align_self, self.layout.max_width = "flex-start", "none"
        # The reasons stand beside the table where there is room, and below it where there is not.
        self._left = widgets.VBox(layout={"flex": "3 1 520px", "min_width": "0", "max_width": "720px"})
        self._right = widgets.VBox(layout={"flex": "2 1 320px", "min_width": "0"})
        self._both = row(self._left, self._right)
        self._both.layout.align_items = "flex-start"
        self._choices, self._changing_game = row(self.kind, self.players, self.opponents), False
        self.kind.observe(lambda _: self._change_game(), "value")
        for choice in (self.players, self.opponents):
            choice.observe(lambda _: self._deal(), "value")
        self.refresh()

    def live(self) -> list[widgets.Widget]:
        felt, buttons, *reasons = super().live()
        self._left.children = [felt, buttons]
        self._right.children = [self.review, *reasons] if self.state.over else reasons
        return [self._choices, self.about, self._both]

    def _offer(self, game: Game) -> None:
        customs, bots = customs_of(game), bots_for(game)
        self.players.options = list(game.declared()["players"].values or [game.players])
        self.opponents.options = bots
        self.players.value = customs.first_players or game.players
        self.opponents.value = customs.first_opponent if customs.first_opponent in bots else bots[0]

    def _change_game(self) -> None:
        self._changing_game = True
        self._offer(self.kind.value())
        self._changing_game = False
        self._deal()

    def _deal(self) -> None:
        if self._changing_game:
            return
        self.start = game = self.kind.value(players=self.players.value)
        self.stand_ins = seated(game, self.opponents.value)
        self.about.value = prose(self.stand_ins[1].about)
        self._again()

    def _review(self) -> None:
        with self.busy():
            self.things = (Html(review_html(review(self.state.record, 0))),)
            self.refresh()
