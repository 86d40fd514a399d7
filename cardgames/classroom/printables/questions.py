"""Any question on paper: as a worksheet or a quiz asks it, and as its key answers it."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import isclose

from cardgames.analysis.estimate import Estimate
from cardgames.display.html import Content, Html, joined, tag
from cardgames.engine.rounding import decimal, significant
from cardgames.engine.words import count
from cardgames.notebook.markdown import inline, prose
from cardgames.notebook.questions import Blank, Choice, Number, Parts, Question
from cardgames.notebook.typed import Value


def say(text: object) -> Html:
    return inline(_unbroken(str(text)))


def asked(question: Question, turned: bool = False) -> Html:
    """With room for the answer. `turned` puts the choices in the other order."""
    if isinstance(question, Parts):
        return joined(_posed(question), (_part(asked(part, turned)) for part in question.lettered))
    return joined(_posed(question), _room(question, turned))


def with_marks(question: Question, turned: bool = False) -> Html:
    """As `asked`, with what each part is worth."""
    if isinstance(question, Parts):
        return joined(_posed(question), (_part(with_marks(part, turned)) for part in question.lettered))
    return joined(tag("span", f"[{count(question.worth, 'mark')}]", class_="worth"), asked(question, turned))


def answered(question: Question) -> Html:
    """With its working, and the mistakes to look out for. To fit one page, it omits tables with no blanks."""
    figures = _figures(question, filled=True) if question.has_blanks or question.diagram else None
    if isinstance(question, Parts):
        return joined(_recalled(question), figures, (_part(answered(part)) for part in question.lettered))
    return joined(_recalled(question), figures, _solved(question), _mistakes(question))


def mark_scheme(question: Question, source: str = "") -> Html:
    """As `answered`, with what earns each mark."""
    recalled = _recalled(question, source), _figures(question, filled=True)
    if isinstance(question, Parts):
        return joined(recalled, (_part(mark_scheme(part)) for part in question.lettered))
    lines = (tag("li", tag("b", mark.code), " ", say(mark.earned)) for mark in question.scheme)
    scheme = tag("ul", lines, class_="small scheme")
    return joined(recalled, _solved(question), scheme, _mistakes(question))


def worked(question: Question) -> Html:
    """An example on a pupil's sheet."""
    parts = question.lettered if isinstance(question, Parts) else []
    solution = tag("div", _paragraphs(question.solution), class_="worked") if question.solution else None
    return joined(_paragraphs(question.ask), _figures(question, filled=True), solution, map(worked, parts))


def _posed(question: Question) -> Html:
    return joined(_paragraphs(question.labelled), question.picture, _figures(question, filled=False))


def _recalled(question: Question, source: str = "") -> Html:
    cited = f"{question.labelled} ({source})" if source else question.labelled
    return tag("div", _paragraphs(cited), class_="small")


def _solved(question: Question) -> Content:
    answer = _short_answer(question)
    working = answer and tag("b", say(answer)), _tolerance(question), _paragraphs(question.solution)
    return tag("div", working, class_="answer") if answer or question.solution else None


def _figures(question: Question, filled: bool) -> Html:
    kind = "grid filled" if filled else "grid tall" if question.tall else "grid"
    figures = [table(question.table, kind, filled)] if question.table else []
    if diagram := question.diagram:
        drawn = Html(diagram.filled if filled else diagram.blank)
        figures.append(tag("div", drawn, class_="figure filled" if filled else "figure"))
    return joined(figures)


def _part(inside: Html) -> Html:
    return tag("div", inside, class_="part")


def table(rows: Sequence[Sequence[object]], kind: str, filled: bool = False) -> Html:
    def cell(value: object, heading: bool) -> Html:
        if isinstance(value, Blank):
            return tag("td", tag("b", say(value.answer)) if filled else "")
        return tag("th" if heading and value != "" else "td", say(value))

    lines = (
        tag("tr", (cell(value, not (down and across)) for across, value in enumerate(row)))
        for down, row in enumerate(rows)
    )
    return tag("table", lines, class_=kind)


def _paragraphs(text: str) -> Html:
    return prose(_unbroken(text))


def _unbroken(text: str) -> str:
    """An estimate stays on one line with its margin, and so does a short P(A | B)."""
    return re.sub(r" ± |P\([^()]{1,12}\)", lambda found: found[0].replace(" ", "\N{NO-BREAK SPACE}"), text)


def _room(question: Question, turned: bool) -> Html:
    if isinstance(question, Choice):
        choices = reversed(question.choices) if turned else question.choices
        return tag("p", (tag("span", say(choice), class_="choice") for choice in choices), class_="choices")
    if isinstance(question, Number):
        more = f"height:{8 * question.lines}mm" if question.lines > Number.lines else None
        return tag("p", tag("span", "Answer", class_="name"), class_="working", style=more)
    return joined([tag("div", class_="line")] * question.lines)


def _short_answer(question: Question) -> str:
    """An answer in words has none."""
    if isinstance(question, Choice):
        return question.answer
    if not isinstance(question, Number):
        return ""
    unit = question.unit.removesuffix("s") if question.answer == 1 else question.unit
    return f"{_written(question.answer, question)} {unit}".strip()


def _tolerance(question: Question) -> str:
    """It is for the marker, and says nothing of how sure the answer is."""
    if not isinstance(question, Number) or not question.within:
        return ""
    answer, within = question.answer, question.within
    low, high = (answer.low, answer.high) if isinstance(answer, Estimate) else (answer, answer)
    scale, sign = (100, "%") if question.chance else (1, "")
    ends = (f"{significant(scale * end, 4)}{sign}" for end in (low - within, high + within))
    return f" (when marking, accept {' to '.join(ends)})"


def _mistakes(question: Question) -> Content:
    if not isinstance(question, Number):
        return None
    lines = (f"✗ **{_written(idea, question)}:** {reply}" for idea, reply in question.wrong.items())
    return tag("ul", (tag("li", say(line)) for line in lines), class_="small mistakes")


def _written(value: Value, question: Number) -> str:
    """What is rounded says so, since a marker will hold it against a pupil's exact answer."""
    if isinstance(value, Estimate):
        return str(value)
    size = float(value) * 100 if question.chance else float(value)
    is_money = question.unit == "dollars"
    if is_money:
        digits = decimal(size, 2).removesuffix(".00")
    else:
        digits = decimal(size, 0) if abs(size) >= 1000 else significant(size, 3 if question.chance else 4)
    is_exact = isclose(float(digits.replace(",", "").replace("−", "-")), size)
    shown = f"{digits}%" if question.chance else digits
    if isinstance(value, Fraction) and 1 < value.denominator < 1000 and not is_money:
        return f"{value} {'=' if is_exact else '≈'} {shown}"
    return shown if is_exact else f"≈ {shown}"
