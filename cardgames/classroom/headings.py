"""What a heading in a tally means, however it is worded."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from cardgames.classroom.boxes import HOW_MANY, Box, Category
from cardgames.classroom.cells import tidy
from cardgames.classroom.games import ClassGame
from cardgames.engine.words import LETTERS

SEATS = LETTERS[:6]  # The patterns of the reader know a to f.
TABLE, COUNT, SOURCE = "table", HOW_MANY.name, "source"  # Only a class's own export has a source.

# A heading has a word of the first kind, and no words but those of both kinds. So "How many games did A
# lose?" is known, and "Loss rate A" is not. # stands for a digit, and @ for a seat's letter.
_COUNTING = "how many number no of the total all times"
_STAGE = f"{_COUNTING} # cards? with when while there were was players? left in at remaining"
_MEANINGS = {
    "@": ("@", f"{_COUNTING} seat player loser loss(es)? loses? lost games did each by for s"),
    COUNT: ("many counta? freq(uency)? tally games times", f"{_COUNTING} losers?"),
    "losses": ("loss(es)? lost lose", f"{_COUNTING} counta? freq(uency)? games did they sum losers?"),
    "loser": ("loo?sers? lost losing", "who which was were is the this your of seats? players? game letter"),
    "seat": ("seats? players? position", ""),
    TABLE: ("table group team", "which what is your our name number no"),
}
_DIGITS = {"two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}


class Column(NamedTuple):
    box: str = ""  # whose values it holds, or TABLE, COUNT or SOURCE. It is not read if this is "".
    given: tuple[str, str] | None = None  # a box and its value, which the heading gives: "A" is a loser
    own: bool = False  # Each of its cells makes results, and shares only the row's other columns.

    @property
    def title(self) -> str:
        return self.given[1] if self.given else self.box


def counting(box: str, value: str) -> Column:
    return Column(COUNT, (box, value), own=True)


def column_of(cell: str, boxes: Sequence[Box]) -> Column:
    """From a box's name or one of its choices. A form's grid has "Draws [Game 2]" or "Who lost? [A]"."""
    text = _bare(cell)
    if re.search(r"\[(score|feedback)\]", text):
        return Column()
    question, _, part = (_bare(piece) for piece in re.sub(r"[\[(](.*)[)\]]$", r"|\1", text).partition("|"))
    for box in boxes:
        for choice in box.choices if isinstance(box, Category) else ():
            if _bare(choice) in (text, part):
                return counting(box.name, choice)
    for box in boxes:
        names = {_bare(box.name), _bare(box.title)}
        if names & {text, question} or (box.several and question.rstrip("0123456789 ") in names):
            return Column(box.name)
    name = SOURCE if text == SOURCE else meaning(cell)
    return Column(name if name in (TABLE, COUNT, SOURCE) else "")


@lru_cache(maxsize=1_000)
def _bare(heading: str) -> str:
    return re.sub(r"^(number of|how many) |[?:]$|['’]", "", tidy(heading).casefold())


@lru_cache(maxsize=1_000)
def meaning(cell: str, class_game: ClassGame | None = None) -> str:
    """A name such as "loser", "B" or one of the game's stage columns, or "".

    A form's question numbers and hints do not matter.
    """
    text = re.sub(r"^q?[0-9]+[.):] ", "", tidy(cell).lower())
    if re.search(r"%|\[(score|feedback)\]", text):  # A quiz adds these columns to each question.
        return ""
    plain = re.sub(r"[(\[].*", "", text)
    return _meaning(text, class_game) or (_meaning(plain, class_game) if plain != text else "")


def _meaning(text: str, class_game: ClassGame | None) -> str:
    meanings, vocabulary, glued = _language(class_game)
    text = re.sub(r"^(?:seat|player|p) ?([1-6])$", lambda place: SEATS[int(place[1]) - 1], text).lower()
    text = re.sub(rf"\b({glued})", r"\1 ", text)
    words = [_DIGITS.get(word, word) for word in re.findall(r"[^\W\d_]+|[1-9][0-9]*", text)]
    if not all(map(_one_of(vocabulary).fullmatch, words)):
        return ""  # Most cells are no heading, and a long file has many.
    digit, seat = ("".join(filter(_one_of(sign).fullmatch, words)) for sign in "#@")
    for name, (keys, others) in meanings.items():
        if ("#" in name and len(digit) != 1) or ("@" in name and len(seat) != 1):
            continue
        if any(map(_one_of(keys).fullmatch, words)) and all(
            map(_one_of(f"{keys} {others}").fullmatch, words)
        ):
            return name.replace("#", digit).replace("@", seat.upper())
    return ""


@cache
def _language(class_game: ClassGame | None) -> tuple[dict[str, tuple[str, str]], str, str]:
    """The meanings, all their words, and the words that programmers glue to the next, as in WhoLost."""
    meanings, glued = _MEANINGS, "who(?=lost)|games(?=lost)|(table|group)(?=n)"
    if class_game:
        tries, hits = class_game.tries, class_game.hits
        meanings = {
            f"{one.column} #": (one.words, f"{_STAGE} {tries.words} {one.fillers}") for one in (hits, tries)
        } | meanings
        glued += f"|{hits.column}(?={_one_of(tries.words).pattern})"
    return meanings, " ".join(words for kinds in meanings.values() for words in kinds), glued


@cache
def _one_of(words: str) -> re.Pattern[str]:
    return re.compile("|".join(words.replace("#", "[0-9]").replace("@", "[a-f]").split()))
