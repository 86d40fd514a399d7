"""What a heading in a tally means, however it is worded."""

import re
from functools import cache, lru_cache

from cardgames.classroom.games import tidy
from cardgames.engine.words import LETTERS

SEATS = LETTERS[:6]

# A heading has a word of the first kind, and no words but those of both kinds. So "Maid draws with 4 players
# left" is known, and "Maid rate 4" is not. # stands for a digit, and @ for a seat's letter.
_COUNTING = "how many number no of the total all times"
_STAGE = f"{_COUNTING} # draws? drawn cards? with when while there were was players? left in at remaining"
_MEANINGS = {
    "maid #": ("maids? queen", f"{_STAGE} old"),
    "draws #": ("draws? drawn", _STAGE),
    "@": ("@", f"{_COUNTING} seat player loser loss(es)? loses? lost games did by for s"),
    "losses": ("loss(es)? lost lose counta? freq(uency)?", f"{_COUNTING} games did they sum losers?"),
    "loser": ("loo?sers? lost losing", "who which was were is the this your of seats? players? game letter"),
    "seat": ("seats? players? position", ""),
    "table": ("table group team", "which what is your our name number no"),
}
_VOCABULARY = " ".join(words for kinds in _MEANINGS.values() for words in kinds)
_DIGITS = {"two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}


@lru_cache(maxsize=1_000)
def meaning(cell: str) -> str:
    """A name such as "loser", "maid 4" or "B", or "". A form's question numbers and hints do not matter."""
    text = re.sub(r"^q?[0-9]+[.):] ", "", tidy(cell).lower())
    if re.search(r"%|\[(score|feedback)\]", text):  # A quiz adds these columns to each question.
        return ""
    plain = re.sub(r"[(\[].*", "", text)
    return _meaning(text) or (_meaning(plain) if plain != text else "")


def is_stage(name: str) -> bool:
    return name.startswith(("draws", "maid"))


def _meaning(text: str) -> str:
    text = re.sub(r"^(?:seat|player|p) ?([1-6])$", lambda place: SEATS[int(place[1]) - 1], text).lower()
    words = [_DIGITS.get(word, word) for word in re.findall(r"[^\W\d_]+|[1-9][0-9]*", _unglued(text))]
    if not all(map(_one_of(_VOCABULARY).fullmatch, words)):
        return ""  # Most cells are no heading, and a long file has many.
    digit, seat = ("".join(filter(_one_of(sign).fullmatch, words)) for sign in "#@")
    for name, (keys, others) in _MEANINGS.items():
        if ("#" in name and len(digit) != 1) or ("@" in name and len(seat) != 1):
            continue
        if any(map(_one_of(keys).fullmatch, words)) and all(
            map(_one_of(f"{keys} {others}").fullmatch, words)
        ):
            return name.replace("#", digit).replace("@", seat.upper())
    return ""


def _unglued(text: str) -> str:
    """MaidDraws4 and WhoLost, as programmers write them."""
    return re.sub(r"\b(maid(?=draw)|who(?=lost)|games(?=lost)|(table|group)(?=n))", r"\1 ", text)


@cache
def _one_of(words: str) -> re.Pattern[str]:
    return re.compile("|".join(words.replace("#", "[0-9]").replace("@", "[a-f]").split()))


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"[*_]*(?:{'|'.join(patterns)})\W*", re.IGNORECASE)


# Labels of rows that repeat what other rows say
WHOLE_CLASS = _any_of(r"((our|the|whole|entire) )*class(['’]?s)?( totals?)?", "every(one|body)")
TOTAL = _any_of(
    r"(.* )?(sub-?)?totals?\b.*",
    "sums?( of .*)?|summe|gesamt|overall|altogether|all( games| tables)?",
    WHOLE_CLASS.pattern,
)
DERIVED = _any_of(
    r"(our )?(average|mean|share|percent(age)?|expected|prediction|pretend class)( (losses|draws|of .*))?",
    r".*%\)?",
    "(games )?(wins|won|played)|draws|pairs",
)

# Headings that mean nothing by themselves
GAMES = _any_of("tally|n|number|how many", "(total |number of |no of |how many )?(games|times)")
NOT_LOSSES = _any_of(r".*(draw|maid|pair|card|turn|length|minute|score|players|wins|won|time\b|date).*")
NUMBERING = _any_of("(game|round|row)( number| no)?", "no|id|#")
