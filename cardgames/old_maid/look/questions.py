"""What the Odds lab asks about Old Maid."""

from collections.abc import Sequence

from cardgames.analysis.experiment import row
from cardgames.analysis.questions import (
    GENERAL,
    NO_DATA,
    Bar,
    BotAgainstBot,
    Columns,
    Question,
    SeatFairness,
    only,
)
from cardgames.analysis.result import Result
from cardgames.analysis.simulation import Simulation
from cardgames.engine.game import Game, Record


class RisingOdds(Question):
    tab, across, needs = "Rising odds", "Players left", "maid"
    asks = "Does drawing the maid get likelier as players drop out?"

    def column(self, game: Game) -> str:
        return "maid_draw_rate"

    def heading(self, game: Game) -> str:
        return "Share of draws that take a maid"

    def empty_bars(self, game: Game, bots: Sequence[str], results: Sequence[Simulation]) -> list[Bar]:
        return [Bar(str(left), f"{left} players left", only(left)) for left in range(game.players, 1, -1)]

    def filled(self, bar: Bar, game: Game, result: Simulation | None, exact: Result | None) -> Bar:
        left = bar.keys[0]
        return bar._replace(
            estimate=result.maid_draw_rate.get(left, NO_DATA) if result else NO_DATA,
            exact=exact.maid_draw_rate.get(left) if exact else None,
        )

    def opening_step(self, example: Record, bar: Bar) -> int:
        """Just before the maid moves."""
        start, *later = example.states
        hits = (row(start, state)["maid_draw_rate"][0][bar.keys[0]] for state in later)
        return next(step for step, hit in enumerate(hits) if hit)


class WhoKeepsHer(SeatFairness):
    def column(self, game: Game) -> str:
        return "wins" if game.options["reverse"] else "loses"

    def fair_share(self, game: Game) -> float | None:
        """Two maids may end in one hand or in two."""
        return super().fair_share(game) if game.options["maids"] == 1 else None


class Contest(WhoKeepsHer, BotAgainstBot):
    contest = ("hider", "middle")


QUESTIONS = {
    "rising-odds": RisingOdds(),
    **GENERAL,
    "seat-fairness": WhoKeepsHer(),
    "bot-against-bot": Contest(),
}
COLUMNS = Columns(
    of_seats={
        "loser": ("loses", "does not lose"),
        "start_maid": ("starts with the maid", "starts without the maid"),
        "first_out": ("is out first", "is not out first"),
    },
    of_each_seat={"start_hand": ("cards at the start", "card at the start")},
    of_the_game={"draws": "draws"},
)
