"""Questions of the kinds that school books ask, with the answer by pencil and the way a teacher would go."""

from fractions import Fraction

import pytest

from tests.ask.peer import ours
from tests.ask.pencil import follow

GRID, TREE, VENN, TABLE = "The sample space", "A tree", "A Venn diagram", "A two-way table"
NONE, PATH, CASES = "One minus none", "One path", "Cases of combinations"
SWEETS, CLUB = "{'mint': 4, 'toffee': 6}", "{'girl': 7, 'boy': 5}"

QUESTIONS = {
    "a prime on one die": ("dice(1)", "x.has([2, 3, 5])", "1/2", GRID),
    "a multiple of three on a raffle ticket": ("dice(1, 20)", "x.total() % 3 == 0", "3/10", GRID),
    "a vowel from a word": ("bag(dict(B=1, A=3, N=2), 1)", "x.has('A')", "1/2", GRID),
    "a head and an even number": (
        "coins(1), dice(1)",
        "x[0].has('heads') & x[1].has('even')",
        "1/4",
        GRID,
    ),
    "two dice that differ by two": ("dice(2)", "abs(x[0].total() - x[1].total()) == 2", "2/9", GRID),
    "an even product": ("dice(2)", "x[0].total() * x[1].total() % 2 == 0", "3/4", GRID),
    "two spinners": ("dice(1, 4), dice(1, 5)", "x[0].total() + x[1].total() > 6", "3/10", GRID),
    "just two heads in three": ("coins(3)", "x.count('heads') == 2", "3/8", GRID),
    "two children": ("coins(2)", "x.count('heads') == 2, given=x.has('heads')", "1/3", GRID),
    "a king or a red card": ("cards(1)", "x.has('king') | x.has('red')", "7/13", VENN),
    "neither a club nor an ace": ("cards(1)", "~x.has('clubs') & ~x.has('ace')", "9/13", VENN),
    "a king, given a picture": ("cards(1)", "x.has('K'), given=x.has('face')", "1/3", TABLE),
    "two sweets alike": (f"bag({SWEETS}, 2)", "x.different() == 1", "7/15", TREE),
    "one of each, put back": (f"bag({SWEETS}, 2, replace=True)", "x.count('mint') == 1", "12/25", TREE),
    "late on just one of three days": (
        "bag(dict(late=1, fine=4), 3, True)",
        "x.count('late') == 1",
        "48/125",
        TREE,
    ),
    "a six in four rolls": ("dice(4)", "x.has(6)", "671/1296", NONE),
    "a faulty bulb in five": ("bag(dict(faulty=2, good=18), 5)", "x.has('faulty')", "17/38", NONE),
    "a shared birth month": ("dice(5, 12)", "x.most_alike() > 1", "89/144", NONE),
    "five hearts": ("cards(5)", "x.count('hearts') == 5", "33/66640", PATH),
    "ace, king, queen": ("cards(3)", "x[0].has('A') & x[1].has('K') & x[2].has('Q')", "8/16575", PATH),
    "a committee": (f"bag({CLUB}, 4)", "x.count('girl') == 2", "14/33", CASES),
    "guessing a quiz": ("bag(dict(right=1, wrong=3), 6, True)", "x.count('right') >= 4", "77/2048", CASES),
    "a lottery": ("bag(dict(mine=6, other=43), 6)", "x.count('mine') == 3", "8815/499422", CASES),
    "two pairs": ("cards(5)", "(x.pairs() == 2) & (x.most_alike() == 2)", "198/4165", CASES),
    "a second ace": ("cards(2)", "x[1].has('A'), given=x[0].has('A')", "1/17", GRID),
    "the first sweet, from the second": (
        f"bag({SWEETS}, 2)",
        "x[0].has('mint'), given=x[1].has('mint')",
        "1/3",
        TREE,
    ),
    "a tail is not due": ("coins(6)", "x[5].has('tails'), given=x[:5].count('heads') == 5", "1/2", GRID),
}


@pytest.mark.parametrize("name", QUESTIONS)
def test_it_is_worked_as_a_teacher_would(name):
    trial, asked, answer, method = QUESTIONS[name]
    working = ours(trial, f"chance({asked})").working
    assert (working.answer, working.method) == (Fraction(answer), method)
    follow(working)
