import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from pathlib import Path

from cardgames import course
from cardgames.analysis.fraction import Exact
from cardgames.engine.rounding import decimal, percent, signed, significant


def test_every_half_goes_up_as_a_fraction_and_as_a_float():
    for thousandths in range(-1005, 3000, 10):
        expected = str((Decimal(thousandths) / 1000).quantize(Decimal("0.01"), ROUND_HALF_UP))
        assert decimal(Fraction(thousandths, 1000), 2) == decimal(thousandths / 1000, 2) == expected


def test_a_share_as_a_percentage():
    assert [percent(5 / 16), percent(Fraction(1, 8), 0), percent(-0.0001)] == ["31.3%", "13%", "0.0%"]


def test_signs_digits_and_exact_answers():
    assert [signed(-0.25), signed(1234.5, 0), significant(31.25, 3)] == ["−0.3", "+1,235", "31.3"]
    assert f"{Exact(5, 16):.1%}" == "31.3%"


def test_the_course_leaves_no_percentage_to_pythons_own_rounding():
    for file in Path(course.__file__).parent.rglob("*.py"):
        assert not re.search(r'f".*\{[^{}]*:\.\d%\}', file.read_text(encoding="utf-8")), file
