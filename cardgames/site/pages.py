"""The pages that need no script: the front page, each lesson to read, the rules, printables and licenses."""

import re
import shutil
from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import Any

import mistune
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from cardgames.display import reasoning
from cardgames.display.cards import card, stylesheet, tag, with_art
from cardgames.display.picture import picture
from cardgames.display.rulebook import RULEBOOKS, rulebook_html
from cardgames.engine.playing import play
from cardgames.notebook.contents import CONTENTS_PAGE, LESSONS, Entry
from cardgames.notebook.folder import originals
from cardgames.notebook.markup import prose
from cardgames.notebook.panel import NOT_RUNNING
from cardgames.notebook.table import in_words
from cardgames.old_maid import OldMaid
from cardgames.site import licenses, notebooks

LESSON_CARDS = "AH 2S 3D 4C 5H 6S 7D 8C 9H 10S JD QC"  # A lesson's number is its card's rank.
CODE = HtmlFormatter(style="xcode", noclasses=True, nobackground=True)
TEMPLATES = Environment(
    loader=FileSystemLoader(notebooks.ASSETS), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)


def write(site: Path, wheels: Iterable[Path] = ()) -> None:
    live = notebooks.live()
    lessons = [entry for entry in LESSONS if entry.file in live]
    if (originals() / "teacher").is_dir():
        shutil.copytree(originals() / "teacher", site / "teacher", copy_function=shutil.copyfile)
    _front_page(site, lessons)
    for entry in lessons:
        cells = "".join(_cell(cell, entry) for cell in live[entry.file]["cells"])
        _page(site, f"read/{_plain(entry.file)}", "lesson.html", "", lesson=entry, cells=cells)
    for name, book in RULEBOOKS.items():
        styles, rules = stylesheet("cards", "rulebook"), rulebook_html(book)
        _page(site, f"rules/{name}.html", "rules.html", styles, book=book, rules=rules)
    _page(site, "licenses.html", "licenses.html", "", notices=licenses.notices(site, wheels))
    (site / ".nojekyll").touch()  # GitHub Pages would leave out files whose names start with an underscore.


def _front_page(site: Path, lessons: list[Entry]) -> None:
    view = play(OldMaid(players=4), seed=7).states[8].view(0)
    faces = [card(face, maid=face == "QC") for face in LESSON_CARDS.split()]
    _page(
        site,
        "index.html",
        "front.html",
        stylesheet("cards"),
        table=picture(view, bars=reasoning.bars(view)),
        table_in_words=in_words(view),
        lessons=[(entry, faces[entry.number - 1], _plain(entry.file)) for entry in lessons],
        rulebooks=RULEBOOKS,
        has_printables=(site / "teacher").is_dir(),
    )


def _page(site: Path, path: str, template: str, styles: str, **fields: object) -> None:
    html = TEMPLATES.get_template(template).render(fields, root="../" * path.count("/"), styles=styles)
    head, body = html.split("<body>")
    (site / path).parent.mkdir(parents=True, exist_ok=True)
    (site / path).write_text(f"{head}<body>{with_art(body)}", encoding="utf-8")


def _cell(cell: dict[str, Any], lesson: Entry) -> str:
    if cell["cell_type"] == "markdown":
        words = cell["source"].replace(f"]({CONTENTS_PAGE})", "](../index.html#lessons)")
        return str(mistune.html(re.sub(r"(?<=\]\()[\w-]+\.ipynb", lambda link: _plain(link[0]), words)))
    link = tag("a", "the live lesson", href=f"../live/notebooks/index.html?path={lesson.file}")
    outputs = "".join(map(_output, cell["outputs"]))
    outputs = outputs.replace(prose(NOT_RUNNING), tag("p", f"To try this, open {link}.", class_="aside"))
    code = highlight(cell["source"], PythonLexer(), CODE).replace("<pre", '<pre tabindex="0"', 1)
    scrolls = "<table" in outputs or "<pre" in outputs  # on a phone, so the keyboard must reach it
    box = outputs and tag("div", outputs, class_="output", tabindex=0 if scrolls else None)
    # One line is only a call to the kit. More are there to be read.
    return (code if "\n" in cell["source"] else "") + box


def _output(output: dict[str, Any]) -> str:
    data = output.get("data", {"text/plain": output.get("text", "")})
    return "".join(data.get("text/html", "")) or tag("pre", escape("".join(data["text/plain"])))


def _plain(notebook: str) -> str:
    return notebook.replace(".ipynb", ".html")
