"""A lesson's plan, worksheet and key, and a game's rule card. Each is one page of HTML."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from cardgames.classroom.printables.built_files import APP
from cardgames.classroom.printables.paper import Paper, Phase
from cardgames.classroom.printables.projector import projector_links
from cardgames.classroom.printables.questions import answered, asked, say
from cardgames.display.html import Content, Html, tag
from cardgames.display.rulebook import rules_html
from cardgames.display.rulebook.parts import Rulebook
from cardgames.notebook.contents import Entry
from cardgames.notebook.questions import Question, Sentence

VOTE = Phase(4, "Vote", "Show **Vote**, or read the question out. Count hands, then hand out the worksheet.")
EXIT = Phase(4, "Exit question", "Alone and in writing, at the foot of the worksheet.")
ABOUT_NUMBERS = (
    "Figures are computed from the rules. One with ± is simulated, and shows its 95% interval. "
    "One with “about” is rough."
)


def timetable(paper: Paper) -> list[Phase]:
    return [VOTE, *paper.phases, EXIT]


def timed(steps: Sequence[Phase]) -> Html:
    ends = accumulate(step.minutes for step in steps)
    times = [
        (f"{end - step.minutes}–{end} min", say(f"**{_with_stop(step.title)}** {step.text}"))
        for step, end in zip(steps, ends, strict=True)
    ]
    return terms(times, "times")


def plan(lesson: Entry, paper: Paper) -> Html:
    links = [(name, tag("a", APP + path, href=APP + path)) for name, path in projector_links(lesson).items()]
    opening = p(f"**Opening question.** {lesson.question}"), _choices(lesson)
    return sheet(
        (f"Lesson {lesson.number} · Plan", tag("span", f"Notebook: {lesson.file}", class_="aside")),
        lesson.title,
        p(f"**Goal.** {paper.goal}"),
        p(f"**You need** {paper.needs} "),
        box(opening, p(f"**Answer, for the end:** {paper.answer}")),
        timed(timetable(paper)),
        h2("What pupils will get wrong"),
        bullets(f"**{said}** {remedy}" for said, remedy in paper.mistakes.items()),
        h2("Exit question"),
        p(f"{paper.exit.ask} **Answer:** {paper.exit.solution}"),
        h2("Common Core"),
        terms([(code, say(line)) for code, line in paper.standards.items()]),
        h2("On the projector"),
        p(f"In the app, open **Teach**, and press these names beside lesson {lesson.number}."),
        terms(links, "links"),
    )


def worksheet(lesson: Entry, paper: Paper) -> Html:
    return sheet(
        (f"Lesson {lesson.number} · Worksheet", tag("span", "Name", class_="name")),
        lesson.title,
        box(p(f"**Mark your vote.** {lesson.question}"), _choices(lesson)),
        p(paper.setup),
        *_tasks(paper, asked),
    )


def key(lesson: Entry, paper: Paper) -> Html:
    return sheet(
        f"Lesson {lesson.number} · Key",
        lesson.title,
        box(answered(Sentence(ask=f"**The vote.** {lesson.question}", solution=paper.answer))),
        *_tasks(paper, answered),
        (h2("Good to know"), bullets(paper.notes)) if paper.notes else None,
        tag("p", ABOUT_NUMBERS, class_="small"),
    )


def rule_card(book: Rulebook, variants: Sequence[str] = ()) -> Html:
    """The rules, with the variants that are named. The limit on bots' games means nothing at a real table."""
    rules = [rule._replace(for_bots="") for rule in book.rules]
    more = {rule.title: rule for group in book.more.values() for rule in group}
    others = bullets(f"**{name}.** {' '.join([more[name].text, *more[name].rulings])}" for name in variants)
    return sheet(
        "Rule card",
        book.title,
        p(f"**{book.aim}** {book.needs}"),
        tag("div", rules_html(rules, numbered=True), class_="crowded" if len(rules) > 6 else None),
        (h2("Other ways to play"), others) if variants else None,
    )


def sheet(label: Content, title: str, *parts: Content) -> Html:
    head = tag("p", label, class_="label"), tag("h1", say(title))
    return tag("section", head, (("\n", part) for part in parts if part), class_="sheet")


def sheet_of_pages(label: Content, title: str, *parts: Content) -> Html:
    """It may run over several pages. A browser repeats a table's head on each, so that holds the label."""
    head = tag("thead", tag("tr", tag("td", tag("p", label, class_="label"))))
    body = tag("tbody", tag("tr", tag("td", tag("h1", say(title)), parts)))
    return tag("section", tag("table", head, body, class_="pages", role="presentation"), class_="sheet")


def p(text: str) -> Html:
    return tag("p", say(text))


def h2(text: str) -> Html:
    return tag("h2", say(text))


def box(*inside: Content) -> Html:
    return tag("div", inside, class_="box")


def bullets(lines: Iterable[str]) -> Html:
    return tag("ul", (tag("li", say(line)) for line in lines))


def listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def terms(pairs: Iterable[tuple[str, Html]], kind: str | None = None) -> Html:
    return tag("dl", ((tag("dt", term), tag("dd", html)) for term, html in pairs), class_=kind)


def _with_stop(title: str) -> str:
    return title if title.endswith("?") else f"{title}."


def _choices(lesson: Entry) -> Html:
    return tag("p", ((tag("span", say(choice), class_="choice"), " ") for choice in lesson.choices))


def _tasks(paper: Paper, shown: Callable[[Question], Html]) -> tuple[Html, Html]:
    last = replace(paper.exit, ask=f"**Before you go.** {paper.exit.ask}")
    return tag("ol", (tag("li", shown(task)) for task in paper.tasks), class_="tasks"), box(shown(last))
