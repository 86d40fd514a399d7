"""A fraction that is pleasant in a lesson."""

from fractions import Fraction

JUST_OVER = 1 + Fraction(1, 10**15)  # so that a half rounds up, as in school


class Exact(Fraction):
    """It shows as `2/3`, and `f"{chance:.1%}"` works, which a plain Fraction allows only from Python 3.12."""

    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)

    def __format__(self, spec: str, /) -> str:
        as_decimal = "." in spec or spec.endswith(tuple("eEfFgG%"))
        return format(float(self * JUST_OVER) if as_decimal else str(self), spec)
