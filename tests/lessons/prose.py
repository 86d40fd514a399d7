"""The words of a lesson, for holding its numbers to the engine."""

import re

from cardgames.notebook.contents import entry
from tests.lessons.running import read


def numbers_in_prose(number):
    """Every number written in digits in a lesson's Markdown, apart from its own and those in links."""
    text = "\n".join(cell.source for cell in read(entry(number)).cells if cell.cell_type == "markdown")
    text = re.sub(r"\]\([^)]*\)|^# \d+\.", "", text)
    return {int(digits.replace(",", "")) for digits in re.findall(r"\d+(?:,\d{3})*", text)}


def code_of(number):
    return "\n".join(cell.source for cell in read(entry(number)).cells if cell.cell_type == "code")
