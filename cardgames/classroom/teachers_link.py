"""The teacher's link: Teach, with a word. It keeps the answer keys out of pupils' way, and is no secrecy."""

import os
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from urllib.parse import urlencode

from cardgames.classroom.store import usual_file
from cardgames.notebook.saving import replacing

SETTING = "CARDGAMES_TEACHER"
PART = "teacher"  # of the link's query


def word() -> str:
    """The setting's, or else one that was made for this computer."""
    return os.environ.get(SETTING, "").strip() or _made_once(usual_file().with_name("teacher-word.txt"))


def path(word: str) -> str:
    return f"/teach?{urlencode({PART: word})}"


def digest(word: str) -> str:
    """What a word is checked against, so that the site's files need not hold it. Capitals do not count."""
    return sha256(word.strip().casefold().encode(errors="replace")).hexdigest()


@cache
def _made_once(file: Path) -> str:
    with suppress(OSError, UnicodeError):
        if kept := file.read_text(encoding="utf-8").strip():
            return kept
    made = token_hex(5)
    with suppress(OSError):  # On a disk that cannot be written, it lasts until the app stops.
        file.parent.mkdir(parents=True, exist_ok=True)
        with replacing(file) as draft:
            draft.write_text(f"{made}\n", encoding="utf-8")
    return made
