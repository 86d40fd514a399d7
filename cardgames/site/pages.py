"""The pages that need no script: the front page, each lesson to read, the rules, printables and licenses."""

import re
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from cardgames.classroom.printables import built_files
from cardgames.classroom.printables.projector import game_links, projector_links
from cardgames.course import cover
from cardgames.display import reasoning
from cardgames.display.cards import stylesheet, with_art
from cardgames.display.html import Html, joined, tag
from cardgames.display.look import look_of
from cardgames.display.picture import picture
from cardgames.display.rulebook import rulebook_html
from cardgames.engine.game import GAMES
from cardgames.notebook.contents import CONTENTS_PAGE, GLOSSARY, LESSONS, about_the_course, routes
from cardgames.notebook.glossary import anchor
from cardgames.notebook.markdown import notebook_cell, prose
from cardgames.notebook.panel import NOT_RUNNING
from cardgames.notebook.table import in_words
from cardgames.site import licenses, notebooks
from cardgames.site.host import in_folders

RULEBOOKS = {name: look_of(GAMES[name]).rulebook for name in about_the_course()["rule_cards"]}
CODE = HtmlFormatter(style="xcode", noclasses=True, nobackground=True)
TEMPLATES = Environment(
    loader=FileSystemLoader(notebooks.ASSETS), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)
TEMPLATES.filters["with_art"] = with_art


def write(site: Path, wheels: Iterable[Path] = (), keys: bool = True) -> None:
    live = notebooks.live()
    _printables(site)
    _front_page(site, keys)
    shutil.copyfile(notebooks.ASSETS / "offline-front.js", site / "offline-front.js")  # The app starts it.
    links = app_links()
    for file, title in {GLOSSARY: "Glossary", **{entry.file: entry.title for entry in LESSONS}}.items():
        cells = joined(_cell(cell, file) for cell in live[file]["cells"])
        runs = file != GLOSSARY and file
        _page(
            site,
            f"read/{_plain(file)}",
            "lesson.html",
            "",
            title=title,
            runs=runs,
            cells=cells,
            links=links.get(file),
        )
    for name, book in RULEBOOKS.items():
        styles, rules = stylesheet("cards", "rulebook"), rulebook_html(book)
        _page(site, f"rules/{name}.html", "rules.html", styles, book=book, rules=rules)
    _page(site, "licenses.html", "licenses.html", "", notices=licenses.notices(site, wheels))
    (site / ".nojekyll").touch()  # GitHub Pages would leave out files whose names start with an underscore.


def app_links() -> dict[str, dict[str, str]]:
    """Each lesson's file: a name: a page in app/. They are the plan's links, for a learner who is alone."""
    return {
        lesson.file: {name: in_folders(path) for name, path in game_links(lesson).items()}
        for lesson in LESSONS
    }


def _printables(site: Path) -> None:
    """Anyone can open these, so they have no keys. The teacher gets those from Teach."""
    (site / "teacher").mkdir(parents=True, exist_ok=True)
    for name, html in built_files.read_all(keys=False, url_of=lambda to: f"../app/{in_folders(to)}").items():
        (site / "teacher" / name).write_text(html, encoding="utf-8")
    for lesson in LESSONS:
        links = {name: in_folders(path) for name, path in projector_links(lesson).items()}
        file = built_files.lesson_file(lesson.number, "plan")
        _page(site, f"teacher/{file}", "plan.html", "", lesson=lesson, links=links)


def _front_page(site: Path, keys: bool) -> None:
    _page(
        site,
        "index.html",
        "front.html",
        stylesheet("cards"),
        table=picture(cover.VIEW, bars=reasoning.bars(cover.VIEW)),
        table_in_words=in_words(cover.VIEW),
        caption=cover.CAPTION,
        lessons=[(entry, cover.lesson_card(entry.number), _plain(entry.file)) for entry in LESSONS],
        routes=routes(),
        start_page=CONTENTS_PAGE,
        rulebooks=RULEBOOKS,
        keys=keys,
        has_printables=bool(built_files.names(keys=False)),
    )


def _page(site: Path, path: str, template: str, styles: str, **fields: object) -> None:
    html = TEMPLATES.get_template(template).render(fields, root="../" * path.count("/"), styles=styles)
    (site / path).parent.mkdir(parents=True, exist_ok=True)
    (site / path).write_text(html, encoding="utf-8")


def _cell(cell: dict[str, Any], file: str) -> Html:
    source = "".join(cell["source"])
    if cell["cell_type"] == "markdown":
        words = notebook_cell(re.sub(r"(?<=\]\()([\w-]+\.ipynb)(#[^)]*)?", _link, source))
        return tag("section", words, id=anchor(source.partition("\n")[0])) if file == GLOSSARY else words
    link = tag("a", "the live lesson", href=f"../live/notebooks/index.html?path={file}")
    aside = tag("p", "To try this, open ", link, ".", class_="aside")
    outputs = Html(joined(map(_output, cell["outputs"])).replace(prose(NOT_RUNNING), aside))
    code = highlight(source, PythonLexer(), CODE).replace("<pre", '<pre tabindex="0"', 1)
    scrolls = "<table" in outputs or "<pre" in outputs  # on a phone, so the keyboard must reach it
    box = outputs and tag("div", outputs, class_="output", tabindex=0 if scrolls else None)
    folded = cell["metadata"].get("jupyter", {}).get("source_hidden")
    return joined(None if folded else Html(code), box)


def _link(found: re.Match[str]) -> str:
    if found[1] == CONTENTS_PAGE:
        return "../index.html#lessons"
    return _plain(found[1]) + (f"#{anchor(unquote(found[2]))}" if found[2] else "")


def _output(output: dict[str, Any]) -> Html:
    data = output.get("data", {"text/plain": output.get("text", "")})
    return Html("".join(data.get("text/html", ""))) or tag("pre", data["text/plain"])


def _plain(notebook: str) -> str:
    return notebook.replace(".ipynb", ".html")
