"""The rising odds: for each moment, the chance that the next draw takes a maid, as one seat saw it then."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import cycle, groupby, pairwise
from time import monotonic

from cardgames.analysis.estimate import Estimate
from cardgames.analysis.simulate import simulate
from cardgames.display.html import Html, tag
from cardgames.display.plot import Plot, Scale, key, legend
from cardgames.engine.game import Company, State
from cardgames.engine.rounding import percent, whole_percent
from cardgames.old_maid.beliefs import remembered
from cardgames.old_maid.bots import is_known
from cardgames.old_maid.rules import OldMaid, OldMaidState
from cardgames.old_maid.wording import the_maid

LONGEST_HISTORY = 60  # Moments. A long game is then no slower than a short one.
EARLY = 0.15  # of the game. Until then, words find no room before their line.
LONG_RUN_GAMES, LONG_RUN_SECONDS = 2000, 0.05
_long_runs: dict[tuple[OldMaid, Company], dict[int, Estimate]] = {}


def strip(states: Sequence[OldMaidState], step: int, seat: int | None, names: Sequence[str]) -> Html:
    """Nothing is drawn past the step on show, since later chances would give later moves away."""
    game, rates = states[0].game, long_run(states[0].game, states[0].company)
    playing = [at for at in range(step + 1) if not states[at].over]
    chances = {at: remembered(states[at], seat).next_maid for at in playing[-LONGEST_HISTORY:]}
    by_players = groupby(playing, lambda at: game.players - len(states[at].out))
    stages = [(list(moments), rates[left]) for left, moments in by_players if left in rates]
    highest = max(chances.values(), default=0)
    tallest = max([highest, *(rate for _, rate in stages)])
    top = next(share for share in (0.2, 0.5, 1) if tallest <= share)

    plot = Plot(Scale(0, len(states)), Scale(0, top))
    marks = [plot.post(0, "gray", percent(top, 0))]
    for moments, rate in stages:
        middle = moments[0] + len(moments) / 2
        marks.append(plot.column(middle, plot.bar(rate, "gold"), plot.level(rate), width=len(moments)))
    for at, share in chances.items():
        marks.append(plot.column(at + 0.5, plot.bar(share, "ink" if at == step else "blue")))
    gone = _drop_outs(states[: step + 1], names)
    marks += _flags(plot, gone)
    said = [f"The chance for each draw so far, at most {whole_percent(highest)}", *gone.values()]
    drawing = plot.draw(marks, says=". ".join(said), data_plot="rising-odds")
    return tag("div", _legend(states[step], chances.get(step), rates, names), drawing, class_="cg-rising")


def _drop_outs(states: Sequence[OldMaidState], names: Sequence[str]) -> dict[int, str]:
    """By the moment, but for the one that ends the game."""
    found = {}
    for at, (before, after) in enumerate(pairwise(states), 1):
        gone = after.out[len(before.out) :]
        if gone and not after.over:
            found[at] = f"{', '.join(names[seat] for seat in gone)} out"
    return found


def _flags(plot: Plot, gone: Mapping[int, str]) -> list[Html]:
    """They take turns in two rows. An early one starts in the lower, to clear the scale's own words."""
    early = [at for at in gone if plot.across.share(at) < EARLY]
    rows = cycle((1, 0) if early else (0, 1))
    return [plot.post(at, "ink", words, before=at not in early, row=next(rows)) for at, words in gone.items()]


def _legend(
    now: OldMaidState, next_maid: float | None, rates: Mapping[int, Estimate], names: Sequence[str]
) -> Html:
    game, left = now.game, now.game.players - len(now.out)
    title = [f"Chance that a draw takes {the_maid(game, names)}"]
    if next_maid is not None:
        title += [": now ", tag("b", whole_percent(next_maid))]
    rate = f"with {left} players {rates[left]}" if not now.over and left in rates else ""
    return legend(tag("div", title), key("level", "ink", f"Long run {rate}"))


def prepare(state: State, seat: int | None, seconds: float) -> float:
    """Works on the strip for about so long, and gives the share that is ready."""
    assert isinstance(state, OldMaidState)
    remembered(state, seat)
    deadline, states = monotonic() + seconds, state.record.states[-LONGEST_HISTORY - 1 :]
    for done, earlier in enumerate(reversed(states)):
        if monotonic() > deadline:
            return done / (len(states) + 1)
        remembered(earlier, seat)
    is_ready = _what_matters(state.game, state.company) in _long_runs
    if not is_ready and monotonic() + LONG_RUN_SECONDS > deadline:
        return len(states) / (len(states) + 1)
    long_run(state.game, state.company)
    return 1


def long_run(game: OldMaid, company: Company = ()) -> dict[int, Estimate]:
    """By the number of players left: the share of draws that take a maid. Unknown seats pick at random."""
    asked = game, company = _what_matters(game, company)
    if asked not in _long_runs:
        bots = [bot if is_known(bot) else "random" for bot in company] or None
        _long_runs[asked] = simulate(game, LONG_RUN_GAMES, seed=0, bots=bots, progress=False).maid_draw_rate
    return _long_runs[asked]


def _what_matters(game: OldMaid, company: Company) -> tuple[OldMaid, Company]:
    """Unless somebody arranges a fan, neither habits nor who wants the maid change the rates."""
    if any(is_known(bot) and bot.arranges for bot in company):
        return replace(game, tells=None), company
    return replace(game, reverse=False, tells=None), ()
