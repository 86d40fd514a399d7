"""Where a learner's function plays in lesson 12, and the referee who stops it if it breaks a rule."""

from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from traceback import extract_tb
from typing import Any

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.display import charts
from cardgames.engine import moves
from cardgames.engine.bot import Bot
from cardgames.engine.cards import Card, Rank, Suit, read_suit
from cardgames.engine.words import quoted
from cardgames.jacks_twos_eights.refusals import what_fits
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView
from cardgames.notebook.markup import Grid
from cardgames.notebook.panel import Thing, show_progress
from cardgames.notebook.questions import Reply

GAME = cg.JacksTwosEights(players=2)
HOUSE = ("random", "hoarder", "saver")
FINAL_SEED = 10**9  # No practice run gets this far, so a final is played on deals of its own.

Strategy = Callable[[JacksTwosEightsView], str]


def lay(view: JacksTwosEightsView, card: str, suit: str | None = None) -> str:
    """The move that lays a card. It names the suit if that is a jack, and calls 'last card' when due."""
    card, left = Card(card), len(view.hand) - 1
    named = read_suit(suit or card.suit) if card.rank is Rank.JACK and left else None
    return moves.lay((card,), named, left == 1)


def longest_suit(view: JacksTwosEightsView) -> Suit:
    """The suit of which this hand holds the most, jacks aside."""
    return max(Suit, key=[card.suit for card in view.hand if card.rank is not Rank.JACK].count)


class Foul(Exception):
    """What the referee says, and the position that the bot was looking at."""

    def __init__(self, words: str, view: JacksTwosEightsView | None = None) -> None:
        super().__init__(words)
        self.things: tuple[Thing, ...] = (words, view) if view else (words,)


class Entrant:
    """A learner's function, watched so that the referee knows where it went wrong."""

    def __init__(self, strategy: Any, games: int) -> None:
        if not callable(strategy) or isinstance(strategy, type | Bot):
            raise Foul(f"A bot is a function. Give its name without brackets, not {quoted(strategy)}.")
        self.strategy, self.name = strategy, getattr(strategy, "__name__", "your bot")
        self.view: JacksTwosEightsView | None = None
        self.answer: object = None
        self.crash = ""
        self.played, self.games = 0, games  # against all its opponents together

    def __call__(self, view: JacksTwosEightsView) -> Any:
        self.view = view
        try:
            self.answer = self.strategy(view)
        except Exception as crash:
            frames = extract_tb(crash.__traceback__)[1:]  # The last one in the learner's own cell is wanted.
            lines = [each.line for each in frames if each.line and each.filename == frames[0].filename][-1:]
            self.crash = f"`{type(crash).__name__}: {crash}`" + "".join(f", in `{line}`" for line in lines)
            raise
        return self.answer

    def against(self, opponent: str, games: int, seed: int) -> Estimate:
        try:
            with redirect_stdout(StringIO()):  # One print in a bot would be thousands of lines.
                share = wins(self, opponent, games, seed, self._report)
        except ValueError as fault:
            if self.view is None:
                raise
            words = f"**The referee stopped the game.** {self._charge(fault)}\n\n{_position(self.view)}"
            raise Foul(words, self.view) from None
        self.played += games
        return share

    def _report(self, done: int) -> None:
        show_progress((self.played + done) / self.games)

    def _charge(self, fault: ValueError) -> str:
        if self.crash:
            return f"`{self.name}` crashed with {self.crash}."
        if self.answer is None:
            return f"`{self.name}` gave no move. Every way through it must end with `return` and a move."
        return f"`{self.name}` tried `{quoted(self.answer)}`. **The rule:** {fault.__cause__}"


def _position(view: JacksTwosEightsView) -> str:
    needs = (
        f"a two, or it picks up {view.penalty}" if view.penalty else what_fits(view.game, view.top, view.suit)
    )
    hand, allowed = " ".join(card.label for card in view.hand), ", ".join(f"`{m}`" for m in view.moves())
    return (
        f"- Its hand: {hand}" + (f" (it has just drawn {view.drawn.label})" if view.drawn else "") + "\n"
        f"- On top: {view.top.label}, so it needs {needs}\n"
        f"- The moves allowed: {allowed}"
    )


def wins(
    bot: Entrant | str, opponent: str, games: int, seed: int, progress: bool | Callable[[int], object] = False
) -> Estimate:
    """The share that the first bot wins, with seats alternated."""
    share = cg.simulate(GAME, games, seed, [bot, opponent], rotate=True, progress=progress).wins[0]
    assert isinstance(share, Estimate)
    return share


@cache
def house_wins(bot: str, opponent: str) -> Estimate:
    if HOUSE.index(bot) < HOUSE.index(opponent):
        other = house_wins(opponent, bot)
        return Estimate(1 - other, 1 - other.high, 1 - other.low)
    return wins(bot, opponent, 100_000, seed=1)


def ruling(share: Estimate) -> str:
    return (
        "✓ you beat it"
        if share.low > 0.5
        else "✗ it beats you"
        if share.high < 0.5
        else "≈ too close to call"
    )


def league_table() -> Grid:
    rows = [
        [f"`{bot}` wins", *("" if bot == other else house_wins(bot, other) for other in HOUSE)]
        for bot in HOUSE
    ]
    return Grid(["", *(f"against `{bot}`" for bot in HOUSE)], rows)


def tournament(strategy: Strategy, games: int = 200, seed: int = 1) -> tuple[Thing, ...]:
    """So many games against each of our bots."""
    try:
        entrant = Entrant(strategy, games * len(HOUSE))
        shares = {bot: entrant.against(bot, games, seed) for bot in HOUSE}
    except Foul as foul:
        return foul.things
    title = f"Your bot: {games:,} games against each"
    chart = charts.figure(title, y="Games won", percent=True, top=1)
    labels = [f"against {bot}<br>{ruling(share)}" for bot, share in shares.items()]
    charts.add_level(charts.add_bars(chart, labels, shares.values()), 0.5, "50%: equally good")
    return chart, "You have beaten a bot when your whole 95% interval, the thin line, is above 50%."


def workshop(
    lay_jacks: str = "first",
    lay_twos: str = "any time",
    name_my_longest_suit: bool = False,
    lay_from_long_suits: bool = False,
    keep_equal_ranks: bool = False,
    games: int = 100,
    seed: int = 1,
) -> tuple[Thing, ...]:
    """A tournament for a bot that is put together from habits, with no code."""
    hurry = {"first": 1, "any time": 0, "last": -1}
    eagerness = {Rank.JACK: 2 * hurry[lay_jacks], Rank.TWO: hurry[lay_twos]}

    def your_bot(view: JacksTwosEightsView) -> str:
        if not view.playable:
            return "draw"
        suits = [card.suit for card in view.hand if lay_from_long_suits]
        ranks = [card.rank for card in view.hand if keep_equal_ranks]

        def score(card: Card) -> tuple[int, int]:
            return eagerness.get(card.rank, 0), suits.count(card.suit) - ranks.count(card.rank)

        best = max(view.playable, key=score)
        return lay(view, best, longest_suit(view) if name_my_longest_suit else None)

    return tournament(your_bot, games, seed)


def final(opponent: str, games: int) -> Callable[[Any], Reply]:
    """A judge that gives a bot's score, and says whether it has beaten this opponent."""

    def check(strategy: Any) -> Reply:
        try:
            share = Entrant(strategy, games).against(opponent, games, FINAL_SEED)
        except Foul as foul:
            return Reply("wrong", str(foul))
        score = f"Your bot won **{share}** of {games:,} games."
        if share.low > 0.5:
            doubt = "Did it take many tries? Then luck may have helped, so test it on **New deals** too."
            return Reply("right", f"{score} The whole interval is above 50%. {doubt}")
        why = f"`{opponent}` is better." if share.high < 0.5 else "That is too close to call."
        return Reply("wrong", f"{score} {why} Change it, run its cell, and click Check again.")

    return check
