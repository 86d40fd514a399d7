"""Any question on paper: as a worksheet or a quiz asks it, and as its key answers it."""

from collections.abc import Sequence
from fractions import Fraction

from cardgames.analysis.estimate import Estimate
from cardgames.display.html import Html, joined, tag
from cardgames.engine.rounding import decimal, significant
from cardgames.notebook.markdown import inline, prose
from cardgames.notebook.questions import Blank, Choice, Number, Question
from cardgames.notebook.typed import Value


def say(text: object) -> Html:
    return inline(_unbroken(str(text)))


def asked(question: Question, turned: bool = False) -> Html:
    """With room for the answer. `turned` puts the choices in the other order."""
    grid = table(question.table, "grid tall" if question.tall else "grid") if question.table else None
    return joined(_paragraphs(question.labelled), question.picture, grid, _room(question, turned))


def answered(question: Question, source: str = "") -> Html:
    """With its working, and the mistakes to look out for."""
    has_blanks = any(isinstance(cell, Blank) for row in question.table for cell in row)
    cited = f"{question.labelled} ({source})" if source else question.labelled
    answer = _short_answer(question)
    working = answer and tag("b", say(answer)), _paragraphs(question.solution)
    return joined(
        tag("div", _paragraphs(cited), class_="small"),
        table(question.table, "grid filled", filled=True) if has_blanks else None,
        tag("div", working, class_="answer") if answer or question.solution else None,
        _mistakes(question) if isinstance(question, Number) else None,
    )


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
    """An estimate stays on one line with its margin."""
    return text.replace(" ± ", "\N{NO-BREAK SPACE}±\N{NO-BREAK SPACE}")


def _room(question: Question, turned: bool) -> Html:
    if isinstance(question, Choice):
        choices = reversed(question.choices) if turned else question.choices
        return tag("p", (tag("span", say(choice), class_="choice") for choice in choices), class_="choices")
    if isinstance(question, Number):
        return tag("p", tag("span", "Answer", class_="name"), class_="working")
    return joined([tag("div", class_="line")] * question.lines)


def _short_answer(question: Question) -> str:
    """An answer in words has none."""
    if isinstance(question, Choice):
        return question.answer
    if not isinstance(question, Number):
        return ""
    answer = f"{_written(question.answer, question)} {question.unit}".strip()
    return f"{answer}, give or take {_written(question.within, question)}" if question.within else answer


def _mistakes(question: Number) -> Html:
    lines = (f"✗ **{_written(idea, question)}:** {reply}" for idea, reply in question.wrong.items())
    return tag("ul", (tag("li", say(line)) for line in lines), class_="small mistakes")


def _written(value: Value, question: Number) -> str:
    if isinstance(value, Estimate):
        return str(value)
    size = float(value) * 100 if question.chance else float(value)
    digits = decimal(size, 0) if abs(size) >= 1000 else significant(size, 3 if question.chance else 4)
    shown = f"{digits}%" if question.chance else digits
    if isinstance(value, Fraction) and 1 < value.denominator < 1000:
        return f"{value} {'=' if abs(float(digits.replace(',', '')) - size) < 1e-9 else '≈'} {shown}"
    return shown
