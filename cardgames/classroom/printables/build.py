"""Every printable as a file that stands alone, so that it can be downloaded or mailed by itself."""

from pathlib import Path

from cardgames.classroom.printables import built_files, graded, guide, scheme, sheets
from cardgames.classroom.printables.paper import paper_of
from cardgames.classroom.printables.questions import say
from cardgames.display import diagrams
from cardgames.display.cards import stylesheet, with_art
from cardgames.display.html import Html, joined, tag
from cardgames.display.look import look_of
from cardgames.display.package_files import css_of
from cardgames.engine.game import GAMES
from cardgames.notebook.contents import LESSONS, about_the_course

HEAD = Html(
    '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
    '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
    '<link rel="icon" href="data:,">\n'
)


def documents() -> dict[str, Html]:
    """The HTML of each file, by its name."""
    rule_cards = about_the_course()["rule_cards"]
    papers = {one.number: paper_of(one.number) for one in LESSONS}
    pages = {built_files.GUIDE: ("Which lessons should I pick?", guide.guide(papers))}
    pages[built_files.GLOSSARY] = "Glossary", guide.glossary()
    for game, variants in rule_cards.items():
        book = look_of(GAMES[game]).rulebook
        card = sheets.rule_card(book, variants)
        pages[built_files.rules_file(game)] = f"Rule card: {book.title}", card
    for one in LESSONS:
        for kind, draw in {"plan": sheets.plan, "worksheet": sheets.worksheet, "key": sheets.key}.items():
            title = f"Lesson {one.number} {kind}: {one.title}"
            pages[built_files.lesson_file(one.number, kind)] = title, draw(one, papers[one.number])
        if one.has_practice:
            pages.update(graded.practice(one))
    pages.update(scheme.pages())
    pages.update(graded.unit())
    pages[built_files.EVERYTHING] = "All the printables", _in_one(pages)
    pages[built_files.INDEX] = "Printables for teachers", guide.index(rule_cards)
    with_rules = {built_files.EVERYTHING, *map(built_files.rules_file, rule_cards)}
    return {name: document(*page, name in with_rules) for name, page in pages.items()}


def _in_one(pages: dict[str, tuple[str, Html]]) -> Html:
    return joined(
        built_files.with_keys_only(body, "\n") if built_files.is_key(name) else (body, "\n")
        for name, (_, body) in pages.items()
    )


def build(folder: Path) -> list[str]:
    made = documents()
    folder.mkdir(parents=True, exist_ok=True)
    for name, html in made.items():
        (folder / name).write_text(html, encoding="utf-8", newline="\n")
    return list(made)


def document(title: str, body: Html, with_rules: bool = False) -> Html:
    css = css_of("classroom/printables/print.css")
    if "cg-diagram" in body:
        css = diagrams.CSS + css
    if with_rules:
        css = stylesheet("cards", "rulebook") + css + css_of("classroom/printables/rule-card.css")
    parts = tag("title", say(title)), tag("style", Html(css)), tag("main", with_art(body))
    return joined(HEAD, ((part, "\n") for part in parts), Html("</html>\n"))
