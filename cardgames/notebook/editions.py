"""Telling an edited notebook from one that is merely old. The site's live.js asks this too.

A notebook of the course is stamped with the checksum of its cells, and Jupyter keeps the stamp when it saves.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zlib import crc32

Notebook = dict[str, Any]


def checksum(notebook: Notebook) -> int:
    """Running changes none of this, not even by the empty cell that Shift+Enter adds at the end."""
    sources = ("".join(cell["source"]).strip() for cell in notebook["cells"])
    return crc32("\0".join(filter(None, sources)).encode(errors="replace"))


def stamp(notebook: Notebook) -> None:
    notebook["metadata"]["cardgames"] = {"edition": checksum(notebook)}


@dataclass(frozen=True)
class Edition:
    now: int | None = None  # the checksum of what the file holds
    stamped: int | None = None  # and of what it held when we made it

    @classmethod
    def of(cls, file: Path) -> "Edition":
        """A file that cannot be read counts as edited, so that it is kept."""
        try:
            return cls.of_text(file.read_bytes())
        except OSError:
            return cls()

    @classmethod
    def of_text(cls, text: str | bytes) -> "Edition":
        try:
            notebook = json.loads(text)
            return cls(checksum(notebook), notebook["metadata"].get("cardgames", {}).get("edition"))
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            return cls()

    @property
    def is_unedited(self) -> bool:
        """Without a stamp there is no telling, so it counts as edited."""
        return self.now is not None and self.now == self.stamped

    def comes_from(self, original: "Edition") -> bool:
        return original.now in (self.now, self.stamped)
