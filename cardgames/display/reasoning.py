"""What a seat can work out, and what a bot weighed, as HTML for the app and for notebooks.

Finish with `styled(html, "reasoning")`. Only `face_up` and `hands` let a hidden card into a panel.
"""

from collections.abc import Iterable, Sequence

from cardgames.display.cards import suit_sign, tile
from cardgames.display.html import Content, Html, grid, joined, tag, unseen
from cardgames.display.look import look_of
from cardgames.display.scene import Bar
from cardgames.display.voice import move_in_words
from cardgames.display.working import chance, weighing_link, with_links
from cardgames.engine.bot import Decision, Option
from cardgames.engine.cards import Rank
from cardgames.engine.game import State, View
from cardgames.engine.known_rules import UnknownRules
from cardgames.engine.moves import Move
from cardgames.engine.reasons import PLACES
from cardgames.engine.rounding import whole_percent
from cardgames.engine.words import LETTERS, count

OPTIONS_IN_SIGHT = 5


def knowledge(
    state: State,
    seat: int | None,
    names: Sequence[str] = LETTERS,
    *,
    face_up: bool = False,
    brief: bool = False,
) -> Html:
    """All that a seat can work out. Face up, the truth stands beside it. `brief` suits large type."""
    try:
        shown, why = look_of(state.game).odds(state, seat, names, face_up)
    except UnknownRules as unknown:
        return panel("No odds for these rules", tag("p", str(unknown)))
    why = joined(why)
    return joined(
        shown, why and tag("details", tag("summary", "Why?"), why, class_="cg-reason cg-fold", open=not brief)
    )


def bars(view: View, names: Sequence[str] = LETTERS) -> dict[int, Bar]:
    """For the table: a chance under each player, if the game has one to show."""
    try:
        return look_of(view.game, names).bars(view)
    except UnknownRules:
        return {}


def options(decision: Decision, opens: bool = False) -> Html:
    """Each option with its chance to win, or else to be picked. With `opens`, it opens its working."""
    weighed = decision.options
    if weighed and all(option.move.verb == "draw" and option.move.number for option in weighed):
        title = "Chance of picking each place in the fan"
        return panel(weighing_link(title, PLACES) if opens else title, _places(decision))
    rated = any(option.wins is not None for option in weighed)
    if len(weighed) < 2 and not rated:
        return Html()
    ranked = sorted(weighed, key=lambda one: (one.move != decision.move, -(one.wins or 0), -one.weight))
    rows = [_option(option, option.move == decision.move, opens) for option in ranked]
    inside = [tag("table", rows[:OPTIONS_IN_SIGHT], class_="cg-options")]
    if rest := rows[OPTIONS_IN_SIGHT:]:
        more = tag("summary", count(len(rest), "more option"))
        inside.append(tag("details", more, tag("table", rest, class_="cg-options")))
    return panel("Chance to win, with its 95% interval" if rated else "Chance of being picked", inside)


def by_counting(deductions: Iterable[str]) -> Html | None:
    items = [tag("li", with_links(deduction, chance)) for deduction in deductions]
    return panel("By counting", tag("ul", items, class_="cg-deductions")) if items else None


def panel(title: Content, inside: Content, exact: bool | None = None) -> Html:
    label = None if exact is None else [" ", tag("small", "exact" if exact else "approximate")]
    return tag("div", tag("p", title, label, class_="cg-topic"), inside, class_="cg-reason")


def track(share: float, inside: Content = None) -> Html:
    return tag("span", inside, class_="cg-track", style=f"--share:{share:.1%}")


def by_player(titles: Iterable[Content], rows: Iterable[tuple[str, Sequence[Content]]], kind: str) -> Html:
    named = ([tag("span", name, class_="cg-name"), *cells] for name, cells in rows)
    return grid([unseen("player"), *titles], named, class_=kind)


def rank_sign(rank: Rank) -> Html:
    return tag("b", str(rank), class_="cg-rank", aria_hidden="true")


def _option(option: Option, chosen: bool, opens: bool) -> Html:
    wins = option.wins
    if wins is None:
        bar, number = track(option.weight), whole_percent(option.weight)
    else:
        whisker = tag("i", style=f"left:{wins.low:.1%};right:{1 - wins.high:.1%}")
        bar, number = track(wins, whisker), str(wins)
    move = tag("th", _move(option.move), unseen("(chosen)") if chosen else None, scope="row")
    shown = weighing_link(number, option.move) if opens else number
    return tag("tr", move, tag("td", bar), tag("td", shown), class_="cg-chosen" if chosen else None)


def _move(move: Move) -> Content:
    if not move.cards:
        return move.capitalize()
    named = [" → ", tag("span", suit_sign(move.suit), class_="cg-tile")] if move.suit else None
    drawn = tag("span", move.verb and f"{move.verb} ", map(tile, move.cards), named, aria_hidden="true")
    return [drawn, unseen(move_in_words(move))]


def _places(decision: Decision) -> Html:
    tallest, places = max(option.weight for option in decision.options), []
    few = len(decision.options) <= 8
    for option in sorted(decision.options, key=lambda one: one.move.number or 0):
        chosen, share = option.move == decision.move, whole_percent(option.weight)
        words = f"card {option.move.number}: {share}" + " (chosen)" * chosen
        label = tag("small", share if few or chosen else "")
        column = tag("i", style=f"height:{1.4 * option.weight / tallest:.2f}em")
        drawn = tag("span", label, column, tag("small", str(option.move.number)), aria_hidden="true")
        places.append(tag("li", drawn, unseen(words), class_="cg-chosen" if chosen else None, title=words))
    return tag("ol", places, class_="cg-places")
