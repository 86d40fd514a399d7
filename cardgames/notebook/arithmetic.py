"""Exact arithmetic on text such as `1 - (39/40)^20`. It is parsed within limits, and never run as code."""

import re
from fractions import Fraction

DEEPEST = 10  # brackets, signs and powers inside one another
LARGEST = 2_000  # bits above and below the line of a power
UNREADABLE = (
    "I can read a number or a calculation, written like 12, 2/5, 0.4, 40% or 1/2 × 1/3. Try it that way."
)


def calculate(text: str) -> Fraction:
    """Decimals, + - * / ^ %, and round brackets. Anything else is a ValueError in a learner's words."""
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
        while (sign := self.take("*", "/")) or self.ahead[-1:] == ["("]:
            value *= 1 / self.power(depth) if sign == "/" else self.power(depth)
        return value

    def power(self, depth: int) -> Fraction:
        if depth > DEEPEST:
            raise ValueError("That has too many brackets or powers for me. Work some of them out first.")
        if sign := self.take("+", "-"):
            return self.power(depth + 1) if sign == "+" else -self.power(depth + 1)
        base = self.number(depth)
        if not self.take("^"):
            return base
        exponent = self.power(depth + 1)
        if exponent.denominator != 1:
            raise ValueError("I can work out whole powers only, like 2^5. Type the result instead.")
        if abs(exponent) * (base.numerator * base.denominator or 1).bit_length() > LARGEST:
            raise ValueError("That power is too big for me to work out. Have another look.")
        return base**exponent.numerator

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
