import ast
import re
from fractions import Fraction
from math import comb, sqrt
from statistics import mean, pstdev

import pytest

from cardgames.analysis.closed_forms import binomial
from cardgames.classroom.printables.paper import paper_of
from cardgames.course.lesson14 import nights, pictures
from cardgames.notebook.contents import entry
from cardgames.notebook.script import script_of
from tests.lessons.prose import code_of, numbers_in_prose

SCRIPT = script_of(14)


@pytest.fixture(scope="module")
def notebook():
    """The functions that the notebook defines."""
    names = {"comb": comb, "sqrt": sqrt, "pictures": pictures, "nights": nights, "p": nights.chance_to_lose()}
    functions = [node for node in ast.parse(code_of(14)).body if isinstance(node, ast.FunctionDef)]
    exec("\n".join(map(ast.unparse, functions)), names)
    return names


def test_a_bad_night_is_rare_and_a_year_has_one():
    _, spread, rare = SCRIPT.findings()
    assert "mean 3.86 and standard deviation 1.54" in spread and "4.5% of nights" in rare and "91%" in rare
    assert SCRIPT.verdict().right == "About 90%" and paper_of(14).answer.startswith("About 90%")


def test_real_nights_follow_the_formula():
    losses, p = nights.play(5200, seed=5), nights.chance_to_lose()
    assert (mean(losses), pstdev(losses)) == pytest.approx((10 * p, nights.deviation(10, p)), abs=0.07)
    assert mean(night >= 7 for night in losses) == pytest.approx(nights.at_least(7, 10, p), abs=0.01)


@pytest.mark.parametrize(("games", "chance"), [(10, 0.4), (80, 0.3), (160, 0.5)])
def test_the_notebooks_definitions_give_the_formulas(notebook, games, chance):
    hill = notebook["binomial"](games, chance)
    assert hill == pytest.approx({k: float(each) for k, each in binomial(games, chance).items()})
    assert notebook["mean"](hill) == pytest.approx(games * chance)
    assert notebook["variance"](hill) == pytest.approx(games * chance * (1 - chance))


def test_two_standard_deviations_hold_most_nights_at_every_setting(notebook):
    for games in (10, 40, 160):
        for chance in (0.1, 0.25, nights.chance_to_lose(), 0.5, 0.9):
            assert 92 <= int(re.findall(r"(\d+)%", notebook["how_wide"](games, chance)[1])[0]) <= 99


def test_the_years_count_their_own_squares(notebook):
    drawing, caption = notebook["fridays"]()
    assert f"**{drawing.html.count(' bad<')} of these 20 years**" in caption
    assert f"**{nights.in_a_year():.1%}**" in caption


def test_the_numbers_in_the_prose():
    story = {nights.GAMES, nights.BAD, nights.FRIDAYS, 2**nights.GAMES, pictures.YEARS}
    by_hand, percents = {1, 2, 3, 5, 18, 125}, {38, 6}
    assert numbers_in_prose(14) == story | by_hand | percents | {16}  # a lesson
    assert f"{nights.chance_to_lose():.1%}" == "38.6%" and Fraction(2, 5) * Fraction(3, 5) ** 2 == Fraction(
        18, 125
    )
    assert "38.6%" in entry(14).question and entry(14).question.endswith("?")
    assert "120 × 0.386⁷ × 0.614³" in pictures.in_symbols()
