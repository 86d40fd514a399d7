"""A review as HTML: what it found, a chart of the chance to win, and each choice."""

from collections.abc import Sequence

from cardgames.analysis.findings import Choice, Review, signed
from cardgames.display.html import Html, joined, tag
from cardgames.display.plot import CSS, Plot, Scale, key, legend
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import LETTERS

VERDICTS = {"best": "✓ best", "close": "≈ close to {}", "mistake": "✗ {} was better"}
CHART = "display:grid;grid:13em auto/100%;padding-right:1em;font-size:.9em"
CELL = "text-align:{};overflow-wrap:normal;padding:2px 6px;border:0;border-bottom:1px solid #8884"


def review_alone(review: Review) -> Html:
    """With its styles, for a notebook."""
    return joined(tag("style", Html(CSS)), review_html(review))


def review_html(review: Review, names: Sequence[str] = LETTERS, buttons: bool = False) -> Html:
    """With `buttons`, each choice has one whose `data-action` is "goto:" and its step."""
    opening, *rest = (tag("p", line, style="margin:6px 0") for line in review.sentences(names))
    parts = [tag("div", opening, style="font-weight:600"), _chart(review, names[review.seat]), *rest]
    if review.record.game.part("rate") and review.choices:
        parts.append(_account(review, buttons))
    return tag("div", parts, style="max-width:560px")


def _chart(review: Review, player: str) -> Html:
    first, last = review.number(0), review.number(max(review.chances))
    middle = (first + last) // 2
    across = Scale(first, max(last, first + 1), {move: str(move) for move in (first, middle, last)})
    plot = Plot(across, Scale.ruled(0, 1, percent=True, steps=2))
    marks = [plot.line({review.number(step): chance for step, chance in review.chances.items()})]
    keys = [key("line", "blue", "Chance to win, by move")]
    for mistake in review.mistakes:
        cross = plot.point(review.chances[mistake.step], "cross", "red")
        marks.append(plot.column(review.number(mistake.step), cross, width=0))
    if review.mistakes:
        keys.append(key("cross", "red", "mistake"))
    if turn := review.turning_point:
        diamond = plot.point(review.chances[turn], "diamond", "orange")
        marks.append(plot.column(review.number(turn), diamond, width=0))
        keys.append(key("diamond", "orange", "biggest swing"))
    says = (
        f"{player}'s chance to win, move by move, from {percent(review.expected, 0)} to "
        f"{percent(review.result, 0)}"
    )
    drawing = plot.draw(marks, says=says, data_plot="review")
    return tag("div", drawing, legend(keys), style=CHART)


def _account(review: Review, buttons: bool) -> Html:
    """Each piece of skill and luck has a line, so that both columns add up."""
    points, lines = review.points, []
    if review.deal:
        lines.append(_line("deal", "The deal", "", points.deal))
    if review.lead_up:
        lines.append(_line("lead-up", "Before the first choice", "", points.lead_up))
    for choice, skill, luck in zip(review.choices, points.skills, points.lucks, strict=True):
        lines.append(_choice(choice, skill, luck, buttons))
    titles = [_cell("th", title, "left") for title in ("Move", "Verdict")]
    titles += [_cell("th", title) for title in ("Cost", "Skill", "Luck")]
    total = _line("total", "Total", signed(points.skill), points.luck)
    table = tag(
        "table",
        tag("thead", tag("tr", titles)),
        tag("tbody", lines),
        tag("tfoot", total, style="font-weight:600"),
        style="border-collapse:collapse;width:100%;font-size:0.9em;color:inherit",
    )
    note = "In percentage points, rounded to add up. Cost is against the best move; luck is what followed."
    return joined(table, tag("small", note))


def _choice(choice: Choice, skill: int, luck: int, button: bool) -> Html:
    made, best = choice.in_words
    move = f"{choice.number}. {made}"
    if button:
        move = tag("button", move, type="button", data_action=f"goto:{choice.step}")
    verdict = VERDICTS[choice.verdict].format(best)
    if choice.verdict == "mistake":
        verdict = tag("b", verdict)
    margin = choice.cost.high - choice.cost
    cost = f"{decimal(100 * choice.cost, 0)}\xa0±\xa0{decimal(100 * margin, 0)}" if choice.cost else "0"
    words = [_cell("td", text, "left") for text in (move, verdict)]
    numbers = [_cell("td", text) for text in (cost, signed(skill), signed(luck))]
    return tag("tr", words, numbers, data_share="choice")


def _line(share: str, label: str, skill: str, luck: int) -> Html:
    """One that is no choice, and so has no verdict or cost."""
    cells = _cell("td", label, "left", colspan=3), _cell("td", skill), _cell("td", signed(luck))
    return tag("tr", cells, data_share=share)


def _cell(kind: str, inside: str, side: str = "right", **more: object) -> Html:
    return tag(kind, inside, style=CELL.format(side), **more)
