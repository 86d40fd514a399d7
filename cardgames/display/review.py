"""A review as plain HTML: what it found, a chart of the chance to win, and each choice."""

from collections.abc import Sequence

from cardgames.analysis.findings import Choice, Review, signed
from cardgames.display.html import Html, joined, tag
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
        parts.append(_choices(review.choices, buttons))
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
        parts.append(text(f"{level:.0%}", LEFT - 6, y(level) + 4, "end"))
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
    key = "◆ turning point" * bool(review.turning_point) + ", ✗ mistake" * bool(review.mistakes)
    parts += [
        text("Chance to win, by move", LEFT, HEIGHT - 4, "start"),
        text(key.lstrip(", "), WIDTH - RIGHT, HEIGHT - 4, "end"),
    ]
    about = f"{player}'s chance to win, move by move, from {review.expected:.0%} to {review.result:.0%}"
    look = "width:100%;font-size:12px"
    return tag("svg", parts, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=about, style=look)


def _choices(choices: Sequence[Choice], buttons: bool) -> Html:
    rows = [_row("th", "Move", "Verdict", "Cost", "Skill", "Luck")]
    for choice in choices:
        made, best = choice.in_words
        move = f"{choice.number}. {made}"
        move = tag("button", move, type="button", data_action=f"goto:{choice.step}") if buttons else move
        verdict = VERDICTS[choice.verdict].format(best)
        cost = f"{100 * choice.cost:.0f}\xa0±\xa0{100 * (choice.cost.high - choice.cost):.0f}"
        points = (signed(round(100 * change)) for change in (choice.skill, choice.luck))
        bold = choice.verdict == "mistake"
        rows.append(
            _row("td", move, tag("b", verdict) if bold else verdict, cost if choice.cost else "0", *points)
        )
    table = tag("table", rows, style="border-collapse:collapse;width:100%;font-size:0.9em;color:inherit")
    note = "In percentage points. Cost is against the best move, and luck is what followed."
    return joined(table, tag("small", note))


def _row(kind: str, *cells: str) -> Html:
    sides = ("left", "left", "right", "right", "right")
    return tag(
        "tr",
        (tag(kind, cell, style=CELL.format(side)) for cell, side in zip(cells, sides, strict=True)),
    )
