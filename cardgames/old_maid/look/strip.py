"""The rising odds: for each moment, the chance that the next draw takes a maid, as one seat saw it then."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from time import monotonic
from urllib.parse import urlencode

from cardgames.analysis.estimate import Estimate
from cardgames.analysis.simulate import simulate
from cardgames.display.forms import link
from cardgames.display.html import Html, tag
from cardgames.display.links import write_game
from cardgames.display.working import chance
from cardgames.engine.game import Company, State
from cardgames.engine.rounding import percent, whole_percent
from cardgames.old_maid.beliefs import remembered
from cardgames.old_maid.bots import is_known
from cardgames.old_maid.rules import OldMaid, OldMaidState
from cardgames.old_maid.wording import NEXT_DRAW, the_maid

LONGEST_HISTORY = 60  # Moments. A long game is then no slower than a short one.
LONG_RUN_GAMES, LONG_RUN_SECONDS = 2000, 0.05
_long_runs: dict[tuple[OldMaid, Company], dict[int, Estimate]] = {}


def strip(states: Sequence[OldMaidState], step: int, seat: int | None, names: Sequence[str]) -> Html:
    """Nothing is drawn past the step on show, since later chances would give later moves away."""
    game, now, rates = states[0].game, states[step], long_run(states[0].game, states[0].company)
    playing = [at for at in range(step + 1) if not states[at].over]
    chances = {at: remembered(states[at], seat).next_maid for at in playing[-LONGEST_HISTORY:]}
    stages = [
        (left, list(ats)) for left, ats in groupby(playing, lambda at: game.players - len(states[at].out))
    ]
    highest = max([0, *chances.values(), *(rates[left] for left, _ in stages if left in rates)])
    top = next(share for share in (0.2, 0.5, 1) if highest <= share)

    def height(share: float) -> str:
        return f"{100 - 100 * share / top:.1f}"

    def bars(ats: Sequence[int], kind: str) -> Html:
        return tag("path", d="".join(f"M{at}.1 100V{height(chances[at])}h.8V100" for at in ats), class_=kind)

    spans = [(ats[0], len(ats), rates[left]) for left, ats in stages if left in rates]
    highest = max(chances.values(), default=0)
    drawing = tag(
        "svg",
        tag(
            "path",
            d="".join(f"M{at} 100V{height(rate)}h{wide}V100" for at, wide, rate in spans),
            class_="cg-stage-rate",
        ),
        bars([at for at in chances if at < step], "cg-past"),
        bars([at for at in chances if at == step], "cg-present"),
        tag(
            "path",
            d="".join(f"M{at} {height(rate)}h{wide}" for at, wide, rate in spans),
            class_="cg-long-run",
        ),
        viewBox=f"0 0 {len(states)} 100",
        preserveAspectRatio="none",
        role="img",
        aria_label=f"The chance for each draw so far, at most {whole_percent(highest)}",
    )
    marks = [
        _mark(f"{', '.join(names[one] for one in gone)} out", at / len(states))
        for at in range(1, step + 1)
        if (gone := states[at].out[len(states[at - 1].out) :]) and not states[at].over
    ]
    her, left = the_maid(game, names), game.players - len(now.out)
    key = [f"Chance that a draw takes {her}"]
    if not now.over:
        key.append(chance([": now ", tag("b", whole_percent(chances[step]))], NEXT_DRAW))
    rate = f"with {left} players {rates[left]}" if not now.over and left in rates else ""
    lab = link("Odds lab", f"/odds-lab?{urlencode({'question': 'rising-odds'} | write_game(game), safe=',')}")
    legend = tag("p", tag("span", key), tag("span", tag("i"), f"Long run {rate}"), lab)
    return tag("div", legend, tag("div", drawing, tag("small", percent(top, 0)), marks), class_="cg-rising")


def _mark(words: str, along: float) -> Html:
    """Its words stand before its line, unless there is no room there."""
    return tag("span", words, style=f"right:{1 - along:.1%}", class_="cg-early" if along < 0.15 else None)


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
    key = game, company = _what_matters(game, company)
    if key not in _long_runs:
        bots = [bot if is_known(bot) else "random" for bot in company] or None
        _long_runs[key] = simulate(game, LONG_RUN_GAMES, seed=0, bots=bots, progress=False).maid_draw_rate
    return _long_runs[key]


def _what_matters(game: OldMaid, company: Company) -> tuple[OldMaid, Company]:
    """Unless somebody arranges a fan, neither habits nor who wants the maid change the rates."""
    if any(is_known(bot) and bot.arranges for bot in company):
        return replace(game, tells=None), company
    return replace(game, reverse=False, tells=None), ()
