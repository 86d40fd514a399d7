"""A review as plain HTML: what it found, a chart of the chance to win, and each choice."""

from collections.abc import Sequence

from cardgames.analysis.findings import Choice, Review, signed
from cardgames.display.html import Html, joined, tag
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import LETTERS

WIDTH, HEIGHT, LEFT, TOP, RIGHT, BOTTOM = 380, 170, 42, 10, 14, 36
BLUE, RED, ORANGE = "#2b7bba", "#d9481b", "#e08a00"
VERDICTS = {"best": "✓ best", "close": "≈ close to {}", "mistake": "✗ {} was better"}
CELL = "text-align:{};overflow-wrap:normal;padding:2px 6px;border:0;border-bottom:1px solid #8884"


def review_html(review: Review, names: Sequence[str] = LETTERS, buttons: bool = False) -> Html:
    """With `buttons`, each choice has one whose `data-action` is "goto:" and its step."""
    opening, *rest = (tag("p", line, style="margin:6px 0") for line in review.sentences(names))
    parts = [tag("div", opening, style="font-weight:600"), _chart(review, names[review.seat]), *rest]
    if review.record.game.part("rate") and review.choices:
        parts.append(_account(review, buttons))
    return tag("div", parts, style="max-width:560px")


def _chart(review: Review, player: str) -> Html:
    first, last = review.number(0), review.number(max(review.chances))

    def x(number: int) -> float:
        return round(LEFT + (WIDTH - LEFT - RIGHT) * (number - first) / max(last - first, 1), 1)

    def y(chance: float) -> float:
        return round(TOP + (HEIGHT - TOP - BOTTOM) * (1 - chance), 1)

    def text(words: str, across: float, down: float, anchor: str = "middle") -> Html:
        return tag("text", words, x=across, y=down, text_anchor=anchor, fill="currentColor")

    parts = []
    for level in 0, 0.5, 1:
        parts.append(tag("path", d=f"M{LEFT} {y(level)}H{WIDTH - RIGHT}", stroke="#8886"))
        parts.append(text(percent(level, 0), LEFT - 6, y(level) + 4, "end"))
    line, low, high = (
        [f"{x(review.number(step))},{y(getattr(one, end, one))}" for step, one in review.chances.items()]
        for end in ("real", "low", "high")
    )
    parts.append(tag("polygon", points=" ".join(low + high[::-1]), fill=BLUE, opacity=0.25))
    parts.append(tag("polyline", points=" ".join(line), fill="none", stroke=BLUE, stroke_width=2))
    marks = [("✗", RED, choice.step) for choice in review.mistakes]
    marks += [("◆", ORANGE, review.turning_point)] if review.turning_point else []
    for sign, color, step in marks:
        place = {"x": x(review.number(step)), "y": y(review.chances[step]) + 5, "text_anchor": "middle"}
        parts.append(tag("text", sign, fill=color, font_size=15, font_weight="bold", **place))
    parts += [text(str(tick), x(tick), y(0) + 15) for tick in sorted({first, (first + last) // 2, last})]
    key = ["◆ turning point"] if review.turning_point else []
    key += ["✗ mistake"] if review.mistakes else []
    parts += [
        text("Chance to win, by move", LEFT, HEIGHT - 4, "start"),
        text(", ".join(key), WIDTH - RIGHT, HEIGHT - 4, "end"),
    ]
    about = (
        f"{player}'s chance to win, move by move, from {percent(review.expected, 0)} to "
        f"{percent(review.result, 0)}"
    )
    look = "width:100%;font-size:12px"
    return tag("svg", parts, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=about, style=look)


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
