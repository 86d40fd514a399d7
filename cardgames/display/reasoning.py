"""What a seat can work out, and what a bot weighed, as HTML for the app and for notebooks.

Finish with `styled(html, "reasoning")`. Only `face_up` and `hands` let a hidden card into a panel.
"""

from collections.abc import Callable, Iterable, Sequence
from html import escape

from cardgames.display.cards import suit_sign, tag, tile, unseen
from cardgames.display.narration import move_in_words
from cardgames.display.scene import Bar
from cardgames.engine.bot import Decision, Option
from cardgames.engine.cards import Hand, Rank, Suit
from cardgames.engine.game import Record, State, View
from cardgames.engine.moves import Move
from cardgames.engine.words import LETTERS, count
from cardgames.jacks_twos_eights import beliefs as shedding
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView
from cardgames.old_maid import beliefs as old_maid
from cardgames.old_maid.rules import OldMaidView

Names = Sequence[str]
Points = Callable[[Record, int | None], Sequence[Sequence[float]]]  # `maid_history`, or only its end
LONGEST_HISTORY = 60  # Draws. A long game is then no slower than a short one.
OPTIONS_IN_SIGHT = 5


def knowledge(
    state: State,
    seat: int | None,
    names: Names = LETTERS,
    *,
    face_up: bool = False,
    brief: bool = False,
    points: Points = old_maid.maid_history,
) -> str:
    """All that a seat can work out. Face up, the truth stands beside it. `brief` suits large type."""
    view = state.view(seat)
    if isinstance(view, OldMaidView):
        shown = who_has_her(state, seat, names, face_up=face_up, points=points)
        more = ranks_left(view) + deductions(view, names)
    elif isinstance(view, JacksTwosEightsView) and not view.over:
        shown = outlook(view, names, hands=state.hands if face_up else None)
        more = deductions(view, names)
    else:
        return ""
    return shown + (
        tag("details", tag("summary", "Why?") + more, class_="cg-reason") if brief and more else more
    )


def bars(view: View) -> dict[int, Bar]:
    """For the table: the chance of a maid, on each player who still holds cards."""
    if not isinstance(view, OldMaidView) or view.over:
        return {}
    chances = enumerate(old_maid.beliefs(view).maid)
    return {seat: Bar(p, f"Maid {percent(p)}") for seat, p in chances if view.hand_sizes[seat]}


def who_has_her(
    state: State,
    seat: int | None,
    names: Names = LETTERS,
    *,
    face_up: bool = False,
    points: Points = old_maid.maid_history,
) -> str:
    """For each player, the chance of holding a maid: draw by draw, and now."""
    view = state.view(seat)
    assert isinstance(view, OldMaidView)
    seen = [one for one in state.record.states if not (one.last_move and one.last_move.verb == "fan")]
    recent, maids = tuple(seen[-LONGEST_HISTORY:]), view.game.maid_cards
    history = points(Record(recent), seat)
    believed, rows = old_maid.beliefs(view), []
    for player, chance in enumerate(believed.maid):
        truth = [any(maid in one.hands[player] for maid in maids) for one in recent if face_up]
        cells = [
            _history([moment[player] for moment in history], truth, len(recent)),
            _meter(chance) if view.hand_sizes[player] else tag("small", "out"),
        ]
        if face_up:
            cells.append("".join(tile(maid) for maid in maids if maid in state.hands[player]))
        rows.append(_row(names[player], cells))
    span = "since the deal" if recent[0].previous is None else f"last {count(len(history) - 1, 'draw')}"
    unfinished = len(history) < len(recent)
    head = _head(["", "working…" if unfinished else span, "now", *["truth"] * face_up])
    key = tag("p", tag("i") + "where she really was", class_="cg-key") * face_up
    chart = tag("table", head + "".join(rows), class_="cg-her", aria_busy=unfinished and "true")
    return _panel("Who has her?", chart + key, believed.exact)


def ranks_left(view: OldMaidView) -> str:
    """Each rank, with a dot for each pair that is still to be made."""
    ranks = []
    for rank, left in old_maid.beliefs(view).pairs_left.items():
        drawn = _rank_sign(rank) + tag("span", tag("i") * left)
        words = f"{rank.plural}: {count(left, 'pair')} to come"
        ranks.append(tag("li", drawn + unseen(words), class_=None if left else "cg-gone", title=words))
    return "" if view.over else _panel("Pairs still to come", tag("ul", "".join(ranks), class_="cg-ranks"))


def outlook(view: JacksTwosEightsView, names: Names = LETTERS, *, hands: Sequence[Hand] | None = None) -> str:
    """The chance that each opponent holds any card of each suit, any two and any jack."""
    believed, rows = shedding.beliefs(view), []
    for player, size in enumerate(view.hand_sizes):
        if player == view.seat or not size:
            continue
        cells = []
        for kind, chance in believed.outlook(player).items():
            cell = tag("span", escape(percent(chance)))
            if hands:
                held = sum(card in shedding.KINDS[kind] for card in hands[player])
                cell += tag("b", unseen("really") + str(held), class_=None if held else "cg-none")
            cells.append(tag("div", cell, style=f"--share:{chance:.0%}"))
        rows.append(_row(names[player], cells))
    signs = [*map(suit_sign, Suit), _rank_sign(Rank.TWO), _rank_sign(Rank.JACK)]
    kinds = (
        tag("span", sign, class_="cg-tile") + unseen(kind)
        for sign, kind in zip(signs, shedding.KINDS, strict=True)
    )
    key = "Suits leave out jacks." + (" Boxes: the true count." if hands else "")
    grid = tag("table", _head(["", *kinds]) + "".join(rows), class_="cg-outlook")
    return _panel("Chance of holding at least one", grid + tag("p", key, class_="cg-key"), believed.exact)


def deductions(view: View, names: Names = LETTERS) -> str:
    lines = "".join(tag("li", escape(line)) for line in view.game.part("beliefs")(view).deductions(names))
    return lines and _panel("By counting", tag("ul", lines, class_="cg-deductions"))


def options(decision: Decision) -> str:
    """Each option with its chance to win or, from a bot that does not look ahead, to be picked."""
    weighed = decision.options
    if not weighed:
        return ""
    if all(option.move.number for option in weighed):
        return _panel("Chance of picking each place in the fan", _places(decision))
    rated = any(option.wins is not None for option in weighed)
    if len(weighed) == 1 and not rated:
        return ""
    ranked = sorted(weighed, key=lambda one: (one.move != decision.move, -(one.wins or 0), -one.weight))
    rows = [_option(option, option.move == decision.move) for option in ranked]
    inside = tag("table", "".join(rows[:OPTIONS_IN_SIGHT]), class_="cg-options")
    if rest := rows[OPTIONS_IN_SIGHT:]:
        more = tag("summary", count(len(rest), "more option"))
        inside += tag("details", more + tag("table", "".join(rest), class_="cg-options"))
    return _panel("Chance to win, with its 95% interval" if rated else "Chance of being picked", inside)


def percent(chance: float) -> str:
    """Only what is certain reads 0% or 100%."""
    return "<1%" if 1e-12 < chance < 0.01 else ">99%" if 0.99 < chance < 1 - 1e-12 else f"{chance:.0%}"


def _option(option: Option, chosen: bool) -> str:
    wins = option.wins
    if wins is None:
        track, number = _track(option.weight), percent(option.weight)
    else:
        whisker = tag("i", style=f"left:{wins.low:.1%};right:{1 - wins.high:.1%}")
        track, number = _track(wins, whisker), str(wins)
    move = tag("th", _move(option.move) + unseen("(chosen)") * chosen, scope="row")
    return tag(
        "tr", move + tag("td", track) + tag("td", escape(number)), class_="cg-chosen" if chosen else None
    )


def _move(move: Move) -> str:
    if not move.cards:
        return escape(move.capitalize())
    named = " → " + tag("span", suit_sign(move.suit), class_="cg-tile") if move.suit else ""
    return tag("span", "".join(map(tile, move.cards)) + named, aria_hidden="true") + unseen(
        move_in_words(move)
    )


def _places(decision: Decision) -> str:
    tallest, places = max(option.weight for option in decision.options), []
    few = len(decision.options) <= 8
    for option in sorted(decision.options, key=lambda one: one.move.number or 0):
        chosen, chance = option.move == decision.move, percent(option.weight)
        words = f"card {option.move.number}: {chance}" + " (chosen)" * chosen
        label = tag("small", escape(chance) if few or chosen else "")
        column = tag("i", style=f"height:{1.4 * option.weight / tallest:.2f}em")
        drawn = tag("span", label + column + tag("small", str(option.move.number)), aria_hidden="true")
        places.append(tag("li", drawn + unseen(words), class_="cg-chosen" if chosen else None, title=words))
    return tag("ol", "".join(places), class_="cg-places")


def _history(chances: Sequence[float], truth: Sequence[bool], length: int) -> str:
    """A step for each draw, from 0% at the foot to 100% at the top. The truth is a strip below."""
    steps = "".join(f"V{100 - 100 * chance:.0f}h1" for chance in chances)
    held = "".join(f"M{step} 108h1v32h-1z" for step, true in enumerate(truth) if true)
    drawn = tag("path", d=f"M{length - len(chances)} 100{steps}V100z")
    drawn += tag("path", d=held, class_="cg-truth") if held else ""
    words = f"from {percent(chances[0])} to {percent(chances[-1])}, at most {percent(max(chances))}"
    box = f"0 0 {max(length, 12)} {140 if truth else 100}"
    return tag("svg", drawn, viewBox=box, preserveAspectRatio="none", role="img", aria_label=words)


def _meter(chance: float) -> str:
    return tag("div", _track(chance) + tag("b", escape(percent(chance))), class_="cg-meter")


def _track(share: float, inside: str = "") -> str:
    return tag("span", inside, class_="cg-track", style=f"--share:{share:.1%}")


def _head(titles: Iterable[str]) -> str:
    return tag("tr", "".join(tag("th", title or unseen("player"), scope="col") for title in titles))


def _row(name: str, cells: Iterable[str]) -> str:
    head = tag("th", tag("span", escape(name)), scope="row")
    return tag("tr", head + "".join(tag("td", cell) for cell in cells))


def _panel(title: str, inside: str, exact: bool | None = None) -> str:
    label = "" if exact is None else " " + tag("small", "exact" if exact else "approximate")
    return tag("div", tag("p", title + label, class_="cg-topic") + inside, class_="cg-reason")


def _rank_sign(rank: Rank) -> str:
    return tag("b", str(rank), class_="cg-rank", aria_hidden="true")
