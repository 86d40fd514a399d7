"""The text of a hand-in that was pasted into a web page, or saved again by a word processor."""

import re
from html.parser import HTMLParser

from cardgames.notebook.decoding import decoded

LARGEST_MARKUP = 5_000_000  # bytes

# The tags of HTML, of Word (w:) and of LibreOffice (text:).
BLOCKS = {"p", "div", "pre", "li", "tr", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
BLOCKS |= {"w:p", "text:p", "text:h"}
BREAKS = {"br", "w:br", "w:cr", "text:line-break"}
SIGNS = {"w:tab": "\t", "text:tab": "\t", "w:nobreakhyphen": "-"}
UNSEEN = {"title", "script", "style", "w:ppr", "w:deltext", "w:instrtext", "text:tracked-changes"}


def is_web_page(name: str, content: bytes) -> bool:
    start = content[:100].lstrip(b"\xef\xbb\xbf \t\r\n").lower()
    return name.lower().endswith((".html", ".htm")) or start.startswith((b"<!doctype html", b"<html"))


def text_in(markup: bytes) -> bytes:
    if len(markup) > LARGEST_MARKUP:
        raise ValueError(f"It is too large: the limit is {LARGEST_MARKUP // 10**6} MB of a document's text.")
    reader = _Reader()
    reader.feed(decoded(markup).replace("\r\n", "\n"))
    reader.close()
    return "".join(reader.pieces).encode(errors="replace")


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces = ["\n"]
        self._unseen = ""  # the tag whose end is awaited
        self._keeps_lines = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._unseen:
            return
        if tag in UNSEEN:
            self._unseen = tag
        elif tag in BREAKS:
            self.pieces.append("\n")
        elif tag in SIGNS:
            self.pieces.append(SIGNS[tag])
        elif tag == "text:s":
            spaces = int(dict(attrs).get("text:c") or 1)
            self.pieces.append(" " * min(spaces, 100))
        elif tag in BLOCKS and not self._starts_a_line():
            self.pieces.append("\n")
        self._keeps_lines |= tag == "pre"

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unseen:
            self._unseen = ""
        elif tag in BLOCKS and not self._unseen:
            self.pieces.append("\n")
        self._keeps_lines &= tag != "pre"

    def handle_data(self, data: str) -> None:
        has_paragraphs = "\n\n" in data.strip()  # Then it was pasted as it was, and a style shows its lines.
        if not (self._keeps_lines or has_paragraphs):
            first, *others = re.split(r"\n[ \t\n]*", data)
            data = " ".join([first, *others])
            if others and not first.strip(" \t") and self._starts_a_line():
                data = " ".join(others)
        if data and not self._unseen:
            self.pieces.append(data)

    def _starts_a_line(self) -> bool:
        return self.pieces[-1].endswith("\n")
