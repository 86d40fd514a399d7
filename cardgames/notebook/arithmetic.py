"""Exact arithmetic on text such as `1 - (39/40)^20`. It is parsed within limits, and never run as code."""

import re
from fractions import Fraction
from math import comb, factorial, isqrt

DEEPEST = 10  # brackets, signs and powers inside one another
LARGEST = 2_000  # bits above and below the line of a power
MOST_THINGS = 1_000  # to put in order, or to choose from
ROOT_DIGITS = 20  # of a square root that does not come out even
UNREADABLE = (
    "I can read a number or a calculation, written like 12, 2/5, 0.4, 40% or 1/2 × 1/3. Try it that way."
)


def calculate(text: str) -> Fraction:
    """Decimals, + - * · / ^ % √ !, 8C3 and round brackets. Anything else is a ValueError in plain words."""
    parser = _Parser(text)
    try:
        value = parser.sum(0)
    except ZeroDivisionError:
        raise ValueError("Nothing can be divided by 0. Look again at the number under the line.") from None
    if parser.ahead:
        raise ValueError(UNREADABLE)
    return value


class _Parser:
    """A method for each level of precedence, the loosest first."""

    def __init__(self, text: str) -> None:
        self.ahead: list[str] = re.findall(r"[0-9]*\.?[0-9]+|\S", text)[::-1]

    def take(self, *signs: str) -> str:
        return self.ahead.pop() if self.ahead and self.ahead[-1] in signs else ""

    def sum(self, depth: int) -> Fraction:
        value = self.product(depth)
        while sign := self.take("+", "-"):
            value += self.product(depth) if sign == "+" else -self.product(depth)
        return value

    def product(self, depth: int) -> Fraction:
        value = self.power(depth)
        while True:
            if self.take("/"):
                value /= self.power(depth)
            elif self.take("*", "·") or self.ahead[-1:] in (["("], ["√"]):
                value *= self.power(depth)
            else:
                return value

    def power(self, depth: int) -> Fraction:
        if depth > DEEPEST:
            raise ValueError("That has too many brackets or powers for me. Work some of them out first.")
        if self.take("+"):
            return self.power(depth + 1)
        if self.take("-"):
            return -self.power(depth + 1)
        if self.take("√"):
            return _root(self.power(depth + 1))
        base = self.counting(depth)
        if self.take("^"):
            return _raised(base, self.power(depth + 1))
        return base

    def counting(self, depth: int) -> Fraction:
        value = self.number(depth)
        if self.take("!"):
            return Fraction(factorial(_things(value)))
        if self.take("C"):
            return Fraction(comb(_things(value), _things(self.number(depth))))
        return value

    def number(self, depth: int) -> Fraction:
        if self.take("("):
            value = self.sum(depth + 1)
            if not self.take(")"):
                raise ValueError(UNREADABLE if self.ahead else "A bracket is still open. Close it with a ).")
        elif self.ahead and self.ahead[-1][-1] in "0123456789":
            value = Fraction(self.ahead.pop())
        else:
            raise ValueError(UNREADABLE)
        return value / 100 if self.take("%") else value


def _raised(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator > 2:
        raise ValueError("I can work out whole powers and square roots only. Type the result instead.")
    if exponent.denominator == 2:
        base = _root(base)
    if abs(exponent.numerator) * (base.numerator * base.denominator or 1).bit_length() > LARGEST:
        raise ValueError("That power is too big for me to work out. Have another look.")
    return base**exponent.numerator


def _root(value: Fraction) -> Fraction:
    if value < 0:
        raise ValueError("A number below 0 has no square root. Check your signs.")
    scale = value.denominator * 10**ROOT_DIGITS
    return Fraction(isqrt(int(value * scale**2)), scale)


def _things(value: Fraction) -> int:
    if value.denominator > 1 or not 0 <= value <= MOST_THINGS:
        raise ValueError(
            f"I can work out ! and C for whole numbers up to {MOST_THINGS:,}. Have another look."
        )
    return value.numerator
