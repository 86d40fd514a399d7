"""The panels beside the table, and the controls under it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence

from cardgames.analysis.findings import Review
from cardgames.display.cards import with_art
from cardgames.display.html import Content, Html, grid, joined, tag, unseen
from cardgames.display.look import Look, look_of
from cardgames.display.review import review_html
from cardgames.display.screen import Drawing
from cardgames.display.working import weighing_link, with_links
from cardgames.engine.bot import Decision
from cardgames.engine.words import listing
from cardgames.table.seated_game import Match, SeatedGame

SOON = 0.05  # seconds, until a drawing that is not whole is asked for again
CARD = re.compile(r"\b((?:10|[2-9AJQK])[♣♦♥♠])")

Tools = Mapping[str, Html | None]  # A table lacks those that are None.


def board(
    seated: SeatedGame,
    felt: Html,
    eyes: Content,
    side: Content,
    log: Html | None,
    tools: Content,
    news: str,
    say: str,
    reading: bool = False,
) -> Drawing:
    """Without a log, it is laid out for a projector. A phone shows the `news` above the table.

    `reading` makes room for an open working or the review.
    """
    label = {"role": "group", "aria_label": "Reasons", "data_key": "panels"}
    top = tag("div", heading(seated), eyes, class_="cg-eyes")
    side = tag("div", side, class_="cg-panels", tabindex=0, **label)
    under = tag("div", variant(seated), tools, class_="cg-tools")
    parts = felt, under, tag("div", top, side, log, class_="cg-side")
    kinds = "cg-board", None if log else "cg-projector", "cg-reading" if reading else None
    laid_out = tag("div", parts, class_=" ".join(filter(None, kinds)))
    html = tag("div", laid_out, class_="cg-room", data_news=news)
    return Drawing(with_art(html), say=say)


def toolbar(tools: Tools, at_hand: Sequence[str], extras: Content = None) -> Html:
    """The tools that are at hand, and one menu with all the others."""
    others = [one for name, one in tools.items() if name not in at_hand]
    more = tag("summary", "More", class_="cg-tool", data_key="more")
    menu = tag("details", more, tag("div", others, extras), class_="cg-more")
    return tag("div", [tools[name] for name in at_hand], menu, class_="cg-toolbar")


def opened(working: Html, quote: Html | None) -> Html:
    """A working with its Close, and the move that it points at."""
    inside = _closable("The working"), quote, tag("div", working, class_="cg-worked")
    return tag("section", inside, class_="cg-opened", aria_label="The working", tabindex=-1)


def review(seated: SeatedGame, seat: int | None, reviewed: Callable[[int], Review]) -> Html:
    try:
        found = reviewed(seat or 0)
    except ValueError as why_not:  # such as rules that it does not know
        inside = news(str(why_not))
    else:
        numbers = [move_number(seated, seat, step) for step in range(len(seated.states))]
        inside = review_html(found.numbered(numbers), seated.names, buttons=True)
    return tag("section", _closable("Review"), inside, class_="cg-asked cg-review")


def _closable(title: str) -> Html:
    return tag("div", tag("h2", title), tool("Close", "close", data_once=True), class_="cg-top")


def opponents(seated: SeatedGame, asked: bool) -> Html:
    """Bots that play alike share a line."""
    alike: dict[str, list[str]] = {}
    for seat, opponent in seated.opponents.items():
        alike.setdefault(opponent.about, []).append(seated.names[seat])
    lines = (tag("div", tag("b", f"{listing(names)}: "), about) for about, names in alike.items())
    return panel("Who is playing", lines, "cg-opponents cg-asked" if asked else "cg-opponents")


def move_number(seated: SeatedGame, seat: int | None, step: int) -> int:
    """The number of the log's last line at a step. The log counts only the moves that are seen."""
    return step if seated.face_up else seated.states[step].view(seat).step


def heading(seated: SeatedGame) -> Html:
    round_ = f"Round {len(seated.match.rounds) + 1}" if seated.match else ""
    return tag("h1", seated.title or seated.game.title, " ", tag("small", round_))


def variant(seated: SeatedGame) -> Html | None:
    """One quiet line under the table. The usual game has none."""
    names = [rule.title for rule in look_of(seated.rules, seated.names).variants_in_force]
    if not names:
        return None
    return tag("p", "Playing with: ", " · ".join(names), class_="cg-variant", data_variant=True)


def panel(title: str, inside: Content, kind: str | None = None) -> Html:
    html = joined(inside)
    return tag("section", tag("h2", title), html, class_=kind) if html else html


def news(text: str) -> Html:
    return tag("p", with_cards(text), class_="cg-news")


def with_cards(text: str) -> Html:
    """Each card that a text names looks like one."""
    return joined(
        tag("span", part, class_=f"cg-named cg-{'red' if part[-1] in '♦♥' else 'black'}")
        if place % 2
        else part
        for place, part in enumerate(CARD.split(text))
    )


def bullets(lines: Iterable[str]) -> Html | None:
    items = [tag("li", with_cards(line)) for line in lines]
    return tag("ul", items) if items else None


def reasons(decision: Decision, look: Look, rules: Iterable[str] = ()) -> Html:
    """A bot's reasons, after any rules. Each chance in them opens its working."""
    items = [tag("li", with_cards(rule)) for rule in rules]
    for reason in decision.reasons:
        parts = with_links(reason, weighing_link, with_cards) if look.has("weighing") else with_cards(reason)
        items.append(tag("li", parts))
    return joined(tag("ul", items) if items else None)


def tool(label: Content, action: str, enabled: bool = True, on: bool | None = None, **more: object) -> Html:
    state = {"disabled": not enabled, "aria_pressed": None if on is None else str(on).lower()}
    return tag("button", label, class_="cg-tool", data_action=action, **state, **more)


def clock(milliseconds: float, action: str, name: object, kind: str = "") -> Html:
    """Sends an action after a time. It runs on through redraws for as long as its name stays the same."""
    data = {"data_after": int(milliseconds), "data_then": action, "data_clock": name}
    return tag("div", unseen("Play goes on."), class_=f"cg-clock {kind}", tabindex=-1, **data)


def score_sheet(match: Match | None, names: tuple[str, ...]) -> Html | None:
    if not match:
        return None
    rounds = ([str(number), *map(str, points)] for number, points in enumerate(match.scores, 1))
    sheet = grid(["Round", *names], rounds, ["Total", *map(str, match.totals)], class_="cg-scores")
    return panel(f"Score: whoever reaches {match.to} loses", sheet)
