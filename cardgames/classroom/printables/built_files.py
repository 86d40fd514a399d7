"""Where the built printables are, and what they are called. Importing this computes nothing."""

import re
from collections.abc import Callable
from html import escape, unescape
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from cardgames.display.html import Content, Html, joined
from cardgames.notebook.folder import originals

KINDS = {
    "plan": "Plan",
    "worksheet": "Worksheet",
    "key": "Key",
    "practice": "Practice",
    "practice-key": "Practice key",
}
UNIT = {"before": "Test before the unit", "review": "Mixed review", "after": "Test after the unit"}
KINDS_OF_KEY = ("plan", "key")  # A plan gives answers away from its goal to its exit question.
INDEX, GUIDE, EVERYTHING = "index.html", "guide.html", "everything.html"
GLOSSARY, SCHEME = "glossary.html", "scheme.html"
OWN_SHEET, OWN_PLAN = "unit-own.html", "unit-own-plan.html"  # "A question of one's own"
APP = "http://localhost:8501"  # where the app is, unless that port is taken
UrlOf = Callable[[str], str]  # Gives the address of a path in the app.
_APP_LINK = re.compile(rf'{re.escape(APP)}(/[^"<]*)')
_KEY_STARTS, _KEY_ENDS = Html("<!--key-->"), Html("<!--/key-->")
_KEYS_WITHIN = re.compile(f"{_KEY_STARTS}.*?{_KEY_ENDS}", re.DOTALL)


def folder() -> Path:
    return originals() / "teacher"


def names(keys: bool) -> list[str]:
    return sorted(file.name for file in folder().glob("*.html") if keys or not is_key(file.name))


def lesson_file(number: int, kind: str) -> str:
    return f"{number:02}-{kind}.html"


def lesson_files(number: int) -> dict[str, str]:
    """By their titles."""
    return {title: lesson_file(number, kind) for kind, title in KINDS.items()}


def rules_file(game: str) -> str:
    return f"rules-{game}.html"


def unit_file(name: str, key: bool = False) -> str:
    return f"unit-{name}-key.html" if key else f"unit-{name}.html"


def is_key(name: str) -> bool:
    """Whether it is for the teacher alone, as the unit's tests are."""
    return name in map(unit_file, UNIT) or name.endswith(tuple(f"-{kind}.html" for kind in KINDS_OF_KEY))


def has_keys() -> bool:
    return any(map(is_key, names(keys=True)))


def with_keys_only(*parts: Content) -> Html:
    """Marks what a file loses when it is read without keys."""
    return joined(_KEY_STARTS, parts, _KEY_ENDS)


def read(name: str, keys: bool, url_of: UrlOf | None = None) -> str:
    """With `url_of`, a plan's links lead to the app wherever that is."""
    html = (folder() / name).read_text(encoding="utf-8")
    if not keys:
        html = _KEYS_WITHIN.sub("", html)
    if url_of:
        html = _APP_LINK.sub(lambda link: escape(url_of(unescape(link[1]))), html)
    return html


def read_all(keys: bool, url_of: UrlOf | None = None) -> dict[str, str]:
    return {name: read(name, keys, url_of) for name in names(keys)}


def zipped(keys: bool, url_of: UrlOf | None = None) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, html in read_all(keys, url_of).items():
            archive.writestr(f"cardgames-teacher/{name}", html)
    return packed.getvalue()
