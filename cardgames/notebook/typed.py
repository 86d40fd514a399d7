"""Reading a number as a learner types it. The text is matched against patterns, never evaluated."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real

LONGEST = 60
NUMBER = r"(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)"
ANSWER = re.compile(
    rf"(?:about|around|roughly|=|~|≈)? ?(?P<sign>[-+]?) ?(?P<top>{NUMBER}) ?"
    rf"(?:(?P<percent>%|per ?cent)|(?:/|÷|(?:chances? )?in|out of|of|over) ?(?P<bottom>{NUMBER}))?"
    r"(?: (?:cards?|pairs?|draws?|games?|points?|turns?|times?|ways?|ranks?|players?|loss|losses|wins?))?\.?"
)
SYMBOLS = str.maketrans("\N{FRACTION SLASH}\N{DIVISION SLASH}−–", "//--", "\ufeff\u200b")


@dataclass(frozen=True)
class Typed:
    value: Fraction
    step: Fraction  # what the last digit is worth; 0 for a fraction, which is meant exactly
    digits: int  # not counting zeros in front
    bare: bool  # neither a fraction nor a percentage

    def gap(self, number: float | Fraction) -> float:
        return abs(float(self.value) - float(number))

    def is_rounded(self, number: float | Fraction) -> bool:
        """Is this that number, right to the digits typed?"""
        return self.gap(number) <= self.step / 2 + 1e-7

    def equals(self, number: float | Fraction) -> bool:
        return self.gap(number) <= 1e-7


def as_text(answer: object) -> str:
    """What a learner's code gave, as they would have typed it. NumPy's numbers count too."""
    if getattr(answer, "size", None) == 1:
        answer = answer.item()  # type: ignore[attr-defined]
    if isinstance(answer, Real) and not isinstance(answer, Rational):
        return format(Decimal(f"{float(answer):.12g}"), "f")
    return "" if answer is None else str(answer)


def read_number(text: str, thousands: bool = False) -> Typed:
    """`1/3`, `1 in 3`, `0.333`, `0,33` or `33.3%`. With `thousands`, `1,700` is more than a thousand."""
    if len(text) > LONGEST:
        raise ValueError("That is too long for me to read. Type just one number.")
    spaced = re.sub(r"(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text)  # 1½ must not turn into 11/2.
    plain = " ".join(unicodedata.normalize("NFKC", spaced).translate(SYMBOLS).lower().split())
    if not plain:
        raise ValueError("Type your answer in the box first. A guess is fine!")
    if thousands or re.search(r"/|in|of", plain):
        plain = re.sub(r"\b[1-9][0-9]{0,2}(?:[ ,'][0-9]{3})+\b", lambda n: re.sub(r"\D", "", n[0]), plain)
    found = ANSWER.fullmatch(plain)
    if not found:
        raise ValueError("I can read one number, written like 12, 2/5, 0.4 or 40%. Try it that way.")
    top = found["top"].replace(",", ".")
    value = Fraction(found["sign"] + top)
    digits = len(top.replace(".", "").lstrip("0"))
    if found["bottom"]:
        bottom = Fraction(found["bottom"].replace(",", "."))
        if not bottom:
            raise ValueError("Nothing can be divided by 0. Look again at the number under the line.")
        return Typed(value / bottom, Fraction(0), digits, bare=False)
    scale = 100 if found["percent"] else 1
    step = Fraction(1, scale * 10 ** len(top.partition(".")[2]))
    return Typed(value / scale, step, digits, bare=not found["percent"])
