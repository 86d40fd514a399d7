"""The guide to picking lessons, the glossary, and the index of all the printables."""

from collections.abc import Iterable, Mapping
from math import ceil

from cardgames.classroom.printables import built_files, syllabuses
from cardgames.classroom.printables.built_files import with_keys_only
from cardgames.classroom.printables.paper import Paper
from cardgames.classroom.printables.questions import say, table
from cardgames.classroom.printables.sheets import bullets, h2, listed, p, sheet
from cardgames.display.html import Html, joined, tag
from cardgames.engine.game import GAMES
from cardgames.notebook.contents import LESSONS, Entry, about_the_course, routes
from cardgames.notebook.glossary import Term, parts

MOST_TERMS_ON_A_PAGE = 27


def guide(papers: Mapping[int, Paper]) -> Html:
    advice = about_the_course()["advice"]
    lessons = [(f"{one.number}. {one.title}", one.idea, listed(one.needs)) for one in LESSONS]
    ways = {name: f"Lessons {listed(one.number for one in way)}." for name, way in routes().items()}
    choosing = sheet(
        "Guide",
        "Which lessons should I pick?",
        p(advice["order"]),
        bullets(f"**{name}:** {text}" for name, text in (ways | advice["plans"]).items()),
        h2("Ten minutes before"),
        bullets(advice["preparing"]),
        table([("Lesson", "Idea", "After"), *lessons], "list small"),
    )
    return joined(choosing, syllabuses.pages(papers))


def glossary() -> Html:
    pages = [(heading, page) for heading, terms in parts().items() for page in _in_pages(terms)]
    return joined(
        sheet(
            f"Glossary · {number} of {len(pages)}",
            heading,
            tag("div", map(_term, terms), style="columns: 80mm; column-gap: 6mm", class_="small"),
        )
        for number, (heading, terms) in enumerate(pages, 1)
    )


def _in_pages(terms: list[Term]) -> list[list[Term]]:
    """Evenly, so that no word has a page to itself."""
    size = ceil(len(terms) / ceil(len(terms) / MOST_TERMS_ON_A_PAGE))
    return [terms[start : start + size] for start in range(0, len(terms), size)]


def _term(term: Term) -> Html:
    name = tag("b", term.word), f" (lesson {term.lesson.number})" if term.lesson else ""
    told = f": {term.explained} ", tag("i", term.example)
    return tag("p", name, told, style="margin: 0 0 2mm; break-inside: avoid")


def index(games: Iterable[str]) -> Html:
    once = {
        built_files.GUIDE: say("Which lessons should I pick?"),
        built_files.SCHEME: say("Scheme of work: twelve periods for ages 14 to 16"),
        built_files.OWN_SHEET: say("A question of one’s own"),
        built_files.GLOSSARY: say("Glossary"),
        **{built_files.rules_file(game): say(f"Rule card: {GAMES[game].title}") for game in games},
        built_files.EVERYTHING: joined("Everything in one document", with_keys_only(", keys included")),
    }
    own_plan = tag("a", "The plan for a question of one’s own", href=built_files.OWN_PLAN)
    return sheet(
        "Probability with two card games",
        "Printables for teachers",
        p("Open a sheet and print it from the browser, on A4 or Letter, in black and white."),
        tag("ul", (tag("li", tag("a", name, href=file)) for file, name in once.items())),
        with_keys_only(tag("ul", tag("li", own_plan), map(_test, built_files.UNIT))),
        tag("table", tag("tbody", map(_row, LESSONS)), class_="list index"),
    )


def _test(name: str) -> Html:
    paper = tag("a", built_files.UNIT[name], href=built_files.unit_file(name))
    return tag("li", paper, ", and ", tag("a", "its mark scheme", href=built_files.unit_file(name, key=True)))


def _row(lesson: Entry) -> Html:
    name = say(f"{lesson.number}. {lesson.title}"), tag("small", say(lesson.idea))
    kinds = [kind for kind in built_files.KINDS if lesson.has_practice or not kind.startswith("practice")]
    return tag("tr", tag("th", name, scope="row"), (_cell(lesson.number, kind) for kind in kinds))


def _cell(number: int, kind: str) -> Html:
    file, title = built_files.lesson_file(number, kind), built_files.KINDS[kind]
    cell = tag("td", tag("a", title, href=file, aria_label=f"{title} for lesson {number}"))
    return with_keys_only(cell) if built_files.is_key(file) else cell
