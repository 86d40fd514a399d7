"""Where the built printables are, and what they are called. Importing this computes nothing."""

import re
from collections.abc import Callable
from html import escape, unescape
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from cardgames.notebook.folder import originals

KINDS = ("plan", "worksheet", "key")
INDEX, GUIDE, EVERYTHING = "index.html", "guide.html", "everything.html"
GLOSSARY = "glossary.html"
APP = "http://localhost:8501"  # where the app is, unless that port is taken
UrlOf = Callable[[str], str]  # Gives the address of a path in the app.
_APP_LINK = re.compile(rf'{re.escape(APP)}(/[^"<]*)')
_KEYS_WITHIN = re.compile(
    r'<section class="sheet"><p class="label">Lesson \d+ · Key</p>.*?</section>'
    r'|<td><a href="\d+-key\.html".*?</td>|, keys included',
    re.DOTALL,
)


def folder() -> Path:
    return originals() / "teacher"


def names() -> list[str]:
    return sorted(file.name for file in folder().glob("*.html"))


def lesson_file(number: int, kind: str) -> str:
    return f"{number:02}-{kind}.html"


def rules_file(game: str) -> str:
    return f"rules-{game}.html"


def has_keys() -> bool:
    return any(map(_is_key, names()))


def read(name: str, url_of: UrlOf | None = None) -> str:
    """With `url_of`, a plan's links lead to the app wherever that is."""
    html = (folder() / name).read_text(encoding="utf-8")
    if url_of:
        html = html.replace("Run <b>python start.py</b>, open", "In the app, open")
        html = _APP_LINK.sub(lambda link: escape(url_of(unescape(link[1]))), html)
    return html


def without_keys(files: dict[str, str]) -> dict[str, str]:
    return {name: _KEYS_WITHIN.sub("", html) for name, html in files.items() if not _is_key(name)}


def _is_key(name: str) -> bool:
    return name.endswith("-key.html")


def zipped(url_of: UrlOf | None = None) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name in names():
            archive.writestr(f"cardgames-teacher/{name}", read(name, url_of))
    return packed.getvalue()
