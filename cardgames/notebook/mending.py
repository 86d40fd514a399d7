"""Undoes what mails and editors do to a text on its way."""

import re
from collections.abc import Sequence

SPOILED_BYTE_ORDER_MARK = re.compile(r"^(?:ï»¿|\?)")
FRAGILE = b""" \t\n?'"-"""  # A sign that an encoding lacks is saved as a question mark.


def tidied(text: str, first_words: str) -> str:
    """With plain spaces and line ends, and without the margin or the "> " that stands before it."""
    text = SPOILED_BYTE_ORDER_MARK.sub("", text).rstrip("\0\x1a")
    text = text.replace("\ufeff", "").replace("\u200b", "").replace("\xa0", " ").replace("\r\r\n", "\n")
    lines = [line.rstrip() for line in text.splitlines()]
    first = next((line for line in lines if line.lstrip("> \t").startswith(first_words)), "")
    if margin := first.partition(first_words)[0]:
        lines = ["" if line == margin.rstrip() else line.removeprefix(margin) for line in lines]
    return "\n".join(lines)


def lasting_part(text: str) -> bytes:
    """What no wrapping, no encoding and no curling of quotes can change."""
    return text.encode("ascii", "ignore").translate(None, FRAGILE)


def as_offered(answer: str, choices: Sequence[str]) -> str:
    """The choice that was picked, though it has been wrapped or has lost its signs."""
    alike = [choice for choice in choices if lasting_part(choice) == lasting_part(answer)]
    return alike[0] if len(alike) == 1 else " ".join(answer.split())
