"""The scripts, drawings and style sheets that come with the package, by their paths in it."""

import re
from functools import cache
from importlib.resources import files


@cache
def text_of(*paths: str) -> str:
    return "\n".join((files("cardgames") / path).read_text(encoding="utf-8") for path in paths)


@cache
def css_of(*paths: str) -> str:
    """Without comments and spare spaces."""
    return re.sub(r"\s*([{};,])\s*|(:)\s+", r"\1\2", re.sub(r"(?s)/\*.*?\*/", "", text_of(*paths)))
