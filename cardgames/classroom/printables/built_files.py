"""Where the built printables are, and what they are called. Importing this computes nothing."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from cardgames.notebook.folder import originals

KINDS = ("plan", "worksheet", "key")
INDEX, GUIDE, EVERYTHING = "index.html", "guide.html", "everything.html"
GLOSSARY = "glossary.html"


def folder() -> Path:
    return originals() / "teacher"


def names() -> list[str]:
    return sorted(file.name for file in folder().glob("*.html"))


def lesson_file(number: int, kind: str) -> str:
    return f"{number:02}-{kind}.html"


def rules_file(game: str) -> str:
    return f"rules-{game}.html"


def zipped() -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in names():
            archive.write(folder() / name, f"cardgames-teacher/{name}")
    return packed.getvalue()
