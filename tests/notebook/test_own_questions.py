"""A teacher's file of questions, in a notebook and on paper."""

import re
from fractions import Fraction

import pytest

from cardgames.cli import main
from cardgames.notebook.bank import read_own
from cardgames.notebook.practice import deal
from cardgames.notebook.questions import Blank
from tests.browsing import ROOT
from tests.notebook.test_answers import answer, handed_in

MANUAL = (ROOT / "docs/teachers/your-own-questions.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"(?s)```toml\n(.*?)```", MANUAL)[1]
PLAIN = '[one]\nask = "Well?"\nsolution = "So."\n'


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "dice.toml").write_bytes(text.encode(encoding))
        return tmp_path / "dice.toml"

    return save


def only(file, seed=0):
    (define,) = read_own(file).values()
    return deal(define, seed)


def test_the_manuals_example_is_asked_saved_and_handed_in(restart, saved, tmp_path):
    saved(EXAMPLE)
    lesson = restart("Dice")
    no_six, due = lesson.ask_all("dice.toml")
    assert "two sixes twice" in answer(no_six, "2/3")
    assert "25/36, or 69.4%" in answer(no_six, "25/36")
    assert "no memory" in answer(due, "Yes")
    assert "Answer: 25/36" in handed_in(lesson, tmp_path)
    assert [panel.box.value for panel in restart("Dice").ask_all("dice.toml")] == ["25/36", "Yes"]
    assert len(EXAMPLE.splitlines()) < 15


def test_a_quiz_takes_a_file_beside_lessons(saved, tmp_path):
    with pytest.raises(SystemExit, match="0"):
        main(["quiz", "4", str(saved(EXAMPLE)), "--each", "2", "--out", str(tmp_path / "quiz.html")])
    html = (tmp_path / "quiz.html").read_text(encoding="utf-8")
    a, b, key_a, key_b = re.findall(r"You roll (\d) dice", html)
    assert a == key_a != b == key_b and html.count('class="answer"') == 8
    assert f"{5 ** int(a)}/{6 ** int(a)}" in html


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_as_an_editor_saves_it(saved, encoding):
    text = PLAIN.replace("Well?", "Zoë’s café?").replace("\n", "\r\n")
    assert only(saved(text, encoding)).ask == "Zoë’s café?"


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("2/6", "1/3"),
        ("6/2", "3"),
        ("2 ** -2", "1/4"),
        ("0.1 + 0.2", "0.3"),
        ("round(5/2)", "3"),
        ("comb(52, 5) | commas", "2,598,960"),
        ("(5/16) | percent", "31.3%"),
        ("5 | over(16)", "5/16 = 31.3%"),
        ("1 | count('card')", "1 card"),
    ],
)
def test_expressions_are_exact(saved, expression, shown):
    assert only(saved(PLAIN.replace("Well?", f"{{{{ {expression} }}}}"))).ask == shown


def test_poor_picks_are_made_again(saved):
    file = saved(PLAIN + 'numbers.a = "pick(2, range(6))"\nonly_if = "a != 4"\nanswer = "1 / a"')
    assert {1 / only(file, seed).answer for seed in range(1, 40)} == {1, 2, 3, 5}


def test_a_table_is_drawn_on_screen_without_its_answers(restart, saved):
    file = saved(PLAIN + 'table = [["Face", { cells = "range(1, 3)" }], ["P", { blanks = "[1/7]" }]]')
    assert only(file).table == [["Face", 1, 2], ["P", Blank(Fraction(1, 7)), ""]]
    (panel,) = restart("Dice").ask_all("dice.toml")
    assert "<table" in panel.heading.value and "1/7" not in panel.heading.value


@pytest.mark.parametrize(
    ("line", "field", "why"),
    [
        ('anwser = "1/2"', "anwser", "answer?"),
        ('answer = "dise / 6"', "answer", "dise"),
        ('answer = "1/0"', "answer", "divided by 0"),
        ('answer = "1 +"', "answer", "unexpected"),
        ('answer = "50%"', "answer", "unexpected"),
        ("answer = 7", "answer", "chance = false"),
        ("answer = \"'No'\"", "answer", "right ="),
        ('answer = 0.5\nwrong.0.25 = "No."', 'wrong."0"', "in quotes"),
        ('answer = 0.5\nwrong."1/2" = "No."', 'wrong."1/2"', "right answer"),
        ('answer = "(1/2)^3"', "answer", "** 2"),
        ('answer = "1 / pick(2, [3])"', "answer", "pick"),
        ('right = "No"', "wrong", "missing"),
        ('unit = "cards"', "unit", "only with answer"),
        ('hint = "{{ 3 | precent }}"', "hint", "precent"),
        ("hint = 3", "hint", "in quotes"),
        ('right = "No"\nwrong.No = "No."', 'wrong."No"', "right answer"),
        ('question = "Well?"', "question", "no field"),
        ("lines = 500", "lines", "0 to 30"),
        ("numbers.none = 3", "numbers.none", "another name"),
        ('numbers.a = "pick(3, 8)"', "numbers.a", "a list of others"),
        ('numbers.a = "pick([3, 8])"', "numbers.a", "a list of others"),
        ('diagram.tree = ["Red", "Blue"]', "diagram", "diagram.tree = [["),
        ("diagram.grid = [6, 6]", "diagram", "range(1, 5)"),
        ('level = "hard"', "level", "challenge"),
        ('like = "other"', "like", "other"),
        ('numbers.a = "pick(1, [])"', "numbers.a", "pick"),
        ('numbers.a = "pick(1, [2])"\nonly_if = "a > 1"', "only_if", "usual"),
        ('table = ["A", "B"]', "table", "list"),
        ('numbers.a = "9 ** (9 ** 9)"', "numbers.a", "10,000"),
        ('numbers.a = "2 ** 3 ** 2"', "numbers.a", "two ways"),
        ('hint = "{{ -3 ** 2 }}"', "hint", "two ways"),
        ('hint = "{{ 1 / 3 | percent }}"', "hint", "brackets"),
        ("numbers.a = \"'a' * 10 ** 10\"", "numbers.a", "number on each side"),
        ('numbers.a = "range(10 ** 10)"', "numbers.a", "10,000"),
        ('numbers.a = "factorial(10 ** 9)"', "numbers.a", "1,000"),
        ('numbers.a = "(1/3) | decimal(10 ** 9)"', "numbers.a", "digits"),
        ("numbers.a = \"''.ljust(10 ** 10)\"", "numbers.a", "unsafe"),
        ('numbers.a = "pick.__globals__"', "numbers.a", "unsafe"),
        ('numbers.a = "cg"', "numbers.a", "undefined"),
        ('hint = "{% for a in range(9) %}{% endfor %}"', "hint", "only if"),
    ],
)
def test_a_mistake_is_named_with_its_question_and_field(saved, line, field, why):
    with pytest.raises(ValueError) as refusal:
        read_own(saved(PLAIN + line))
    place, _, cause = str(refusal.value).partition(": ")
    assert place == f"dice.toml, question one, {field}" and why in cause


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "1 to 200 questions"),
        ('ask = "Well?"', "belongs to no question"),
        ("[one]\nask = “Well?”", "line 2.*straight quotes"),
        (PLAIN + PLAIN, r"line 4.*its own \[name\]"),
        ("[one]\r\nanswer = 1/6\r\n", "a fraction.*begins: answer = 1/6$"),
        ("[one]\nchance = False", "small letters"),
        ('[one]\nask = "Find \\pi"', "backslash"),
        ("[one]\ndiagram.values = { A = 1,\nB = 2 }", "one line"),
        ('[one]\nwrong.Car share = "No."', "needs quotes"),
        ('[one]\nask = """Well?\n', "end of document"),
        ("#" * 200_001, "200 kB"),
    ],
    ids=range(11),
)
def test_a_file_that_cannot_be_read_says_why(saved, text, why):
    with pytest.raises(ValueError, match=f"dice.toml.*{why}"):
        read_own(saved(text))
