"""The panels beside the table, and the controls under it, as HTML."""

import re
from collections.abc import Iterable
from html import escape

from cardgames.analysis.review import review as reviewed
from cardgames.display import reasoning
from cardgames.display.cards import tag, with_art
from cardgames.display.review import review_html
from cardgames.display.table import Table
from cardgames.engine.bot import Decision
from cardgames.jacks_twos_eights import Match
from cardgames.table.seated_game import NEUTRAL_TITLE, SeatedGame

NEUTRAL_WORDS = {
    'href="#cg-maid-portrait"': 'href="#cg-queen-portrait"',
    "Maid": "Odd card",
    "a maid": "an odd card",
    "maid": "odd card",
    "maids": "odd cards",
    "her": "it",
    "she": "it",
}


def board(seated: SeatedGame, table: Table, side: str, log: str, tools: str, news: str, say: str) -> Table:
    """Without a log, it is laid out for a projector. A phone shows the `news` above the table."""
    side = tag(
        "div",
        heading(seated) + side,
        class_="cg-panels",
        tabindex=0,
        role="group",
        aria_label="Reasons",
        data_key="panels",
    )
    html = table["html"] + tag("div", tools, class_="cg-tools") + tag("div", side + log, class_="cg-side")
    html = tag(
        "div",
        tag("div", html, class_="cg-board" + " cg-projector" * (not log)),
        class_="cg-room",
        data_news=news,
    )
    if seated.title == NEUTRAL_TITLE:
        html, say = _without_a_maid(html, seated), _without_a_maid(say, seated)
    return Table(html=with_art(html), step=table["step"], status=table["status"], say=say)


def _without_a_maid(html: str, seated: SeatedGame) -> str:
    """Under the neutral title she is a plain queen, and "the odd card". What people typed is left alone."""
    typed = {form: form for text in (*seated.names, seated.forfeit) for form in (text, escape(text)) if text}
    swaps = NEUTRAL_WORDS | typed
    longest_first = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))
    return re.sub(rf"(?<![\w-])({longest_first})(?![\w-])", lambda found: swaps[found[0]], html)


def weighed(decision: Decision) -> str:
    """A bot's options, unless it treats them all alike, which its reasons have said already."""
    alike = len({(option.weight, option.wins) for option in decision.options}) < 2
    return (
        ""
        if alike and all(option.wins is None for option in decision.options)
        else reasoning.options(decision)
    )


def review(seated: SeatedGame, seat: int | None) -> str:
    numbers = [move_number(seated, seat, step) for step in range(len(seated.states))]
    found = reviewed(seated.state.record, seat or 0).numbered(numbers)
    return panel("Review", review_html(found, seated.names, buttons=True), "cg-asked cg-review")


def move_number(seated: SeatedGame, seat: int | None, step: int) -> int:
    """The number of the log's last line at a step. The log counts only the moves that are seen."""
    return step if seated.face_up else seated.states[step].view(seat).step


def heading(seated: SeatedGame) -> str:
    round_ = f"Round {len(seated.match.rounds) + 1}" if seated.match else ""
    return tag("h1", escape(seated.title or seated.game.title) + " " + tag("small", round_))


def panel(title: str, inside: str, kind: str = "") -> str:
    return tag("section", tag("h2", escape(title)) + inside, class_=kind or None) if inside else ""


def news(text: str) -> str:
    return tag("p", with_cards(text), class_="cg-news")


def with_cards(text: str) -> str:
    """Text as HTML, in which each card that it names looks like one."""

    def named(card: re.Match[str]) -> str:
        return tag("span", card[0], class_=f"cg-named cg-{'red' if card[0][-1] in '♦♥' else 'black'}")

    return re.sub(r"\b(10|[2-9AJQK])[♣♦♥♠]", named, escape(text))


def bullets(lines: Iterable[str]) -> str:
    items = "".join(tag("li", with_cards(line)) for line in lines)
    return tag("ul", items) if items else ""


def tool(label: str, action: str, enabled: bool = True, on: bool | None = None, **more: object) -> str:
    pressed = None if on is None else str(on).lower()
    return tag(
        "button",
        label,
        class_="cg-tool",
        data_action=action,
        disabled=not enabled,
        aria_pressed=pressed,
        **more,
    )


def clock(milliseconds: float, action: str, name: object, kind: str = "") -> str:
    """Sends an action after a time. It runs on through redraws for as long as its name stays the same."""
    return tag(
        "div", class_=f"cg-clock {kind}", data_after=int(milliseconds), data_then=action, data_clock=name
    )


def score_sheet(match: Match | None, names: tuple[str, ...]) -> str:
    if not match:
        return ""

    def row(title: object, cells: Iterable[object], cell: str = "td") -> str:
        return tag("tr", "".join([tag("th", str(title)), *(tag(cell, escape(str(one))) for one in cells)]))

    rounds = "".join(row(number, points) for number, points in enumerate(match.scores, 1))
    sheet = (
        tag("thead", row("Round", names, "th"))
        + tag("tbody", rounds)
        + tag("tfoot", row("Total", match.totals))
    )
    return panel(f"Score: whoever reaches {match.to} loses", tag("table", sheet, class_="cg-scores"))
