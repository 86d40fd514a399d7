"""The one reader of typed numbers: the value, how exactly it is meant, and what else it might mean."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from numbers import Rational, Real

from cardgames.engine.rounding import half_up
from cardgames.notebook.arithmetic import UNREADABLE, calculate
from cardgames.notebook.spelling import ROUGHLY, spelled_plainly

LONGEST = 200  # characters
SLACK = Fraction(1, 10**7)  # for numbers that went through a float
Value = float | Fraction

_NUMBER = r"[0-9]*\.?[0-9]+"
_DOT = "[\u0304\u0305\u0307]"  # or a bar, over a digit that repeats
_SLIPS = [  # What else a learner may have meant
    (rf"({_NUMBER} ?/ ?{_NUMBER}) ?\^", r"(\1)^"),
    (r"^([^/]+)/([^/]+)$", r"(\1)/(\2)"),
    (r"^([^/]+/[^/]+)/([^/]+/[^/]+)$", r"(\1)/(\2)"),
    (r"^([0-9]+)-([0-9]+/[0-9]+)$", r"\1+\2"),  # 7-4/13, as a mixed number
    (r"\.([0-9]+) r\b", r".(\1)"),  # 0.45 recurring, with both digits
    (r"(\.[0-9]+)\((?=[0-9]+\)$)", r"\1*("),  # 0.6(30), as a product
    (r"·", "."),
    (r"^([1-9][0-9]{0,2})\.([0-9]{3})$", r"\1\2"),  # 1.200, as thousands
    (r"^([0-9/]+)!$", r"\1"),  # 24!, with joy
]
_REPEATING = r"[0-9]*\.[0-9]*\([0-9]+\) ?%?"


@dataclass(frozen=True)
class Typed:
    value: Fraction
    step: Fraction = Fraction(0)  # what the last digit is worth; 0 for a fraction, which is meant exactly
    digits: int = 0  # not counting zeros in front
    cut_off: bool = False  # More digits follow, as in 0.266...
    percent: bool = False
    rough: bool = False  # said to be so, or worked out from decimals
    share: tuple[Fraction, Fraction] | None = None  # the part and the whole in 9/15
    in_words: bool = False  # 9 out of 15
    rivals: tuple["Typed", ...] = ()  # what else it may mean

    @property
    def is_whole(self) -> bool:
        """Typed with no decimals, and not worked out."""
        return self.step == 1

    def scaled(self, factor: Fraction) -> "Typed":
        return replace(self, value=self.value * factor, step=self.step * factor)

    def gap(self, number: Value) -> Fraction:
        return abs(self.value - Fraction(number))

    def is_rounded(self, number: Value) -> bool:
        """Is this that number, right to the digits typed?"""
        if self.cut_off:
            return SLACK < Fraction(number) - self.value // self.step * self.step < self.step
        if not self.step:
            return self.equals(number)
        return half_up(Fraction(number) / self.step) * self.step == self.value

    def stands_for(self, number: Value) -> bool:
        """Exactly, or rounded with digits enough to be sure."""
        return self.equals(number) or (self.digits >= 2 and self.is_rounded(number))

    def equals(self, number: Value) -> bool:
        return self.gap(number) <= SLACK

    def agrees(self, other: "Typed") -> bool:
        return self.equals(other.value) or self.is_rounded(other.value) or other.is_rounded(self.value)


def as_text(answer: object) -> str:
    """What a learner's code gave, as they would have typed it. NumPy's numbers count too."""
    if getattr(answer, "size", None) == 1:
        answer = answer.item()  # type: ignore[attr-defined]
    if isinstance(answer, Real) and not isinstance(answer, Rational):
        return format(Decimal(f"{float(answer):.12g}"), "f")
    return "" if answer is None else str(answer)


def read_answer(text: str, thousands: bool = False) -> list[Typed]:
    """Each form that the answer is given in: two for `2/5 = 40%`. With `thousands`, `1,700` is 1700.

    Whatever is unclear is a ValueError that asks about it.
    """
    if len(text) > LONGEST:
        raise ValueError("That is too long for me to read. Type just the result.")
    if not text.strip():
        raise ValueError("Type your answer in the box first. A guess is fine!")
    plain = spelled_plainly(text, thousands)
    sides = [side.strip() for side in re.split("[=≡]", plain) if side.strip()]
    if not sides or ("≡" in plain and len(set(sides)) < len(sides)):  # 1/2 (1/2) may be a product.
        raise ValueError(UNREADABLE)
    forms: list[Typed] = []
    for side in sides:
        typed = _read(side)
        if forms and not typed.agrees(forms[-1]):
            if not _goes_on(forms, side, typed):
                raise ValueError(
                    "The parts of your answer are not equal. Check them, or type just the result."
                )
            forms = []
        forms.append(replace(typed, rough=True) if re.search(ROUGHLY, text.lower()) else typed)
    return forms


def _goes_on(before: list[Typed], side: str, typed: Typed) -> bool:
    """Learners write = for "and then": 13 + 3 = 16 - 1 = 15, and 2/5 × 100 = 40%."""
    last, first = before[-1], re.match(rf"{_NUMBER} ?%?(?= ?[-+*/^oi])", side)
    if len(before) == 1 and last.step:
        return False
    if first and _read(first[0].strip()).stands_for(last.value):
        return True
    scale = Fraction(100) if typed.percent else Fraction(1, 100)
    return bool(typed.step) and max(typed.value, last.value) > 1 and typed.scaled(scale).agrees(last)


@lru_cache(maxsize=4_096)  # A class gives the same few answers to many questions.
def _read(text: str) -> Typed:
    if not re.fullmatch(_REPEATING, text):  # In a calculation, 0.6(30) is a product.
        text = re.sub(r"(\.[0-9]+)\(", r"\1*(", text)
    typed, rivals = _as_written(text), []
    for pattern, meant in _SLIPS:
        if re.search(pattern, text):
            with suppress(ValueError):
                rivals.append(_as_written(re.sub(pattern, meant, text)))
    return replace(typed, rivals=tuple(rivals))


def _as_written(text: str) -> Typed:
    text = re.sub(r"%( r|\.\.\.)$", r"\1%", text)
    text = re.sub(r"^([0-9/]+)\.+(?=$| ?%)", r"\1", text)  # Without decimals, dots are only a pause.
    if alone := re.fullmatch(rf"({_NUMBER})(\.\.\.)? ?(%| (?:out of|in) 100)?", text):
        number, more, scale = alone[1], alone[2] or "", 100 if alone[3] else 1
        step = Fraction(1, scale * 10 ** len(number.partition(".")[2]))
        digits = len(number.replace(".", "").lstrip("0"))
        return Typed(_value(number + more) / scale, step, digits, cut_off=bool(more), percent=scale > 1)
    if standard_form := re.fullmatch(rf"(\()?({_NUMBER}) ?\* ?(10 ?\^ ?-?[0-9]+) ?(?(1)\))", text):
        return _as_written(standard_form[2]).scaled(calculate(standard_form[3]))
    text = re.sub(r"(/[0-9]+|%|\.[0-9]+|\)) of ", r"\1*", text)  # half of 1/5, unlike 2 of 5
    if share := re.fullmatch(rf"({_NUMBER}) ?(/|out of|in|of) ?({_NUMBER}(?: ?\^ ?[0-9]+)?)", text):
        typed = _calculated(f"{share[1]}/{share[3]}")
        return replace(typed, share=(calculate(share[1]), calculate(share[3])), in_words=share[2] != "/")
    return _calculated(text)


def _calculated(text: str) -> Typed:
    value = _value(text)
    if value > 1 and text.endswith("%") and text.count("%") == 1:
        value = _value(text[:-1]) / 100  # The sign is for the result, as in 100 - 60.3%.
        if value < Fraction(1, 100):
            raise ValueError("I am not sure what the % sign belongs to. Type just one number.")
    rounded = "." in text and not re.search(r" r\b", text)
    typed = Typed(value, percent="%" in text, rough=rounded)
    if complement := re.fullmatch(rf"(?:1|100 ?%?) ?- ?({_NUMBER} ?%?)", text):
        step = _read(complement[1]).step  # 1 - 0.603 is 0.397, to three digits.
        return replace(typed, step=step, digits=len(str(abs(value) // step)))
    return typed


def _value(text: str) -> Fraction:
    """Repeating decimals, mixed numbers and fractions that divide are first put in brackets."""
    text = re.sub(rf"(\.[0-9]*?)([0-9]{_DOT}(?:[0-9]*{_DOT})*)", r"\1(\2)", text)
    text = re.sub(r"(\.[0-9]{0,9}?)([0-9]{1,9}?)\2+( r\b|\.\.\.)", r"\1(\2)", text)
    text = re.sub(r"(\.[0-9]*)([0-9]) r\b", r"\1(\2)", text)
    text = re.sub(r"(\.[0-9]+)\.\.\.", r"\1", text)
    text = re.sub(rf"([0-9]*)\.([0-9]*)\(((?:[0-9]{_DOT}?)+)\)", _repeating, text)
    text = re.sub(r"(?<![0-9./^])([0-9]+) (?:and )?([0-9]+/[0-9]+)", r"(\1+\2)", text)
    return calculate(re.sub(r" / ?([0-9.]+/[0-9.]+)(?![0-9.]| ?\^)", r"/(\1)", text))


def _repeating(found: re.Match[str]) -> str:
    whole, lead, cycle = found[1], found[2], re.sub(_DOT, "", found[3])
    value = (int(whole + lead or 0) + Fraction(int(cycle), 10 ** len(cycle) - 1)) / 10 ** len(lead)
    return f"({value})"
