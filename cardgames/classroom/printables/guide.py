"""The page on which lessons to pick, and the index of all the printables."""

from collections import defaultdict
from collections.abc import Mapping

from cardgames.classroom.printables import shelf
from cardgames.classroom.printables.parts import Paper, say
from cardgames.classroom.printables.sheets import bullets, h2, p, sheet, table, terms
from cardgames.display.cards import tag
from cardgames.display.rulebook import RULEBOOKS
from cardgames.notebook.contents import LESSONS

ROUTES = {
    "One period": "**Lesson 4**, the rising odds: the class’s own games build one chart, from its guess to "
    "the exact answer. If Old Maid is new to them, take **lesson 6**: tables note only who lost. With one "
    "deck for the whole room, take **lesson 5**, in which each pair needs just three cards.",
    "One week, ages 12 to 14": "**Lessons 1, 3, 5, 4 and 6**, all with Old Maid: outcomes, counting, trees, "
    "two-way tables, and then a surprise. Leave out the tasks marked “Challenge”.",
    "One week, ages 15+": "**Lessons 2, 10, 4, 8 and 9** for the rules of probability and strategy. "
    "For a first statistics course, **lessons 6, 7, 2, 11 and 12**: tests, experiments and effect sizes.",
    "Self-study": "Run **python start.py lessons**, and take the notebooks in order, at 20 to 40 minutes "
    "each. They check their own exercises. Lessons 1 to 7 need no programming. "
    "The short way is **1, 4, 5 and 6**.",
}
PREPARING = [
    "Read the plan. Print a worksheet for each pupil, the key for yourself, and a rule card for each table.",
    "Count out the decks. Keep to the plan’s clock: if tables are slow, pool the games that they have "
    "finished.",
    "Run **python start.py**, open **Teach**, and open the lesson’s links. With no projector, vote by "
    "hands and pool the counts on the board: every worksheet needs only cards.",
    "Keep Old Maid tables at four, because the answers change with the number of players. A fifth pupil "
    "keeps the tally. “Odds” always means probability here.",
]


def guide(papers: Mapping[int, Paper]) -> str:
    lessons = [(f"{one.number}. {one.title}", one.idea) for one in LESSONS]
    served = defaultdict(list)
    for number, paper in papers.items():
        for code in paper.standards:
            served[code].append(str(number))
    codes = (tag("span", say(f"**{code}:** {', '.join(served[code])}")) for code in sorted(served))
    return sheet(
        "Guide",
        "Which lessons should I pick?",
        p("Each lesson fills 45 minutes. Lessons 1 and 2 teach the games; after that, any order works."),
        terms([(name, say(text)) for name, text in ROUTES.items()], "times"),
        h2("Ten minutes before"),
        bullets(PREPARING),
        table([("Lesson", "Idea"), *lessons], "list"),
        h2("Lessons by Common Core standard"),
        tag("div", "".join(codes), class_="codes"),
    )


def index() -> str:
    once = {
        "Which lessons should I pick?": shelf.GUIDE,
        **{f"Rule card: {book.title}": shelf.rules_file(game) for game, book in RULEBOOKS.items()},
        "Everything in one document, keys included": shelf.EVERYTHING,
    }
    rows = ""
    for one in LESSONS:
        files = {kind: shelf.lesson_file(one.number, kind) for kind in shelf.KINDS}
        links = (
            tag("a", kind.title(), href=file, aria_label=f"{kind.title()} for lesson {one.number}")
            for kind, file in files.items()
        )
        title = tag("th", say(f"{one.number}. {one.title}") + tag("small", say(one.idea)), scope="row")
        rows += tag("tr", title + "".join(tag("td", link) for link in links))
    return sheet(
        "Probability with two card games",
        "Printables for teachers",
        p(
            "Open a sheet and print it from the browser. Each is one page of A4 or Letter, in black and "
            "white."
        ),
        tag("ul", "".join(tag("li", tag("a", say(name), href=file)) for name, file in once.items())),
        tag("table", rows, class_="list index"),
    )
