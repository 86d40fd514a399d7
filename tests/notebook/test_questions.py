from fractions import Fraction
from operator import add, mul, sub, truediv

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgames.analysis.estimate import Estimate
from cardgames.notebook.questions import Choice, Number, Reply, Sentence, Task
from cardgames.notebook.typed import read_answer

WORDS = {"ask": "?", "hint": "Look.", "solution": "So."}
THIRD = Number(answer=Fraction(1, 3), wrong={Fraction(1, 2): "Not half."}, **WORDS)
OPERATIONS = {"+": add, "−": sub, "×": mul, "÷": truediv}
PIECES = [*"0129.,/%-+*^()= x²½\u0307", "...", " of ", " in ", "100", "half", "99", " recurring", " or "]
SCRAPS = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


def mark(answer, given, **more):
    return Number(answer=answer, **WORDS, **more).judge(given).mark


@pytest.mark.parametrize(
    "text",
    [
        *("1/3", " 2 / 6 ", "0.333", "0,33", ".33", "33.3%", "33,3 %", "33%", "33 percent", "⅓", "1 ÷ 3"),
        *("1 in 3", "1 chance in 3", "1 out of 3", "About 33%.", "33\N{NO-BREAK SPACE}%", "1,000/3,000"),
    ],
)
def test_the_same_answer_in_many_spellings(text):
    assert THIRD.judge(text).mark == "right"


@pytest.mark.parametrize(
    "value",
    [1 / 3, 0.33, Fraction(1, 3), np.float64(1 / 3), np.float32(1 / 3), np.array([1 / 3]), np.str_("1/3")],
)
def test_numbers_from_code_pass_too(value):
    assert THIRD.judge(value).mark == "right"


@pytest.mark.parametrize(
    ("text", "verdict", "words"),
    [
        ("33", "again", "Do you mean 33%?"),
        ("0.3", "again", "one more digit"),
        ("0.334", "again", "rounded"),
        ("", "again", "Type your answer"),
        ("banana", "again", "written like"),
        ("1:3", "again", "odds"),
        ("50/50", "again", "even chance"),
        ("1/3 = 40%", "again", "not equal"),
        ("1/(2+1", "again", "bracket is still open"),
        ("9^9^9^9", "again", "too big"),
        ("((9^99)^99)^99", "again", "too big"),
        ("9^-0.3", "again", "whole powers"),
        ("0^-1", "again", "divided by 0"),
        ("(" * 90 + "1/3" + ")" * 90, "again", "too many brackets"),
        ("-" * 190 + "1", "again", "too many brackets"),
        ("1/0", "again", "divided by 0"),
        ("150%", "again", "between 0"),
        ("-0.33", "again", "between 0"),
        ("1e999999999", "again", "too big"),
        ("99999!", "again", "up to 1,000"),
        ("√-4", "again", "no square root"),
        ("1,200", "again", "as 1200 or as 1.200"),
        ("3" * 10_000, "again", "too long"),
        (float("nan"), "again", "written like"),
        ("50%", "wrong", "Not half."),
        ("0.5", "wrong", "Not half."),
        ("30%", "wrong", "another go"),
        ("33/100", "again", "exact fraction"),
        ("3/10", "wrong", "another go"),
        ("0", "wrong", "another go"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_everything_else_gets_its_own_kind_sentence(text, verdict, words):
    reply = THIRD.judge(text)
    assert reply.mark == verdict and words in reply.words


def test_an_exact_answer_needs_no_second_digit():
    assert {mark(Fraction(1, 2), text) for text in ("0.5", "50%", "½")} == {"right"}
    assert mark(1, "1") == mark(1, "100%") == mark(0, "0") == "right"


def test_counts_and_means():
    assert mark(18, "18 cards", chance=False) == mark(18, np.int32(18), chance=False) == "right"
    assert mark(18, "17", chance=False) == mark(18, "18.4", chance=False) == "wrong"
    assert mark(18, "18%", chance=False) == "again"
    assert [mark(5.99, text, chance=False) for text in ("5,99", "6.0", "6")] == ["right", "right", "again"]
    assert {mark(1697, text, chance=False, within=50) for text in ("1,700", "1 700", "1700")} == {"right"}
    assert mark(5.5, "1½", chance=False) != "right"  # It must not be read as 11/2.


def test_an_estimate_accepts_its_interval():
    estimate = Estimate(0.534, 0.524, 0.544)
    assert [mark(estimate, text) for text in ("52.5%", "54%", "57%")] == ["right", "right", "wrong"]


def test_typed_text_is_never_run(capsys):
    assert THIRD.judge("print(1/3)").mark == "again" and not capsys.readouterr().out
    assert THIRD.judge("1/3 if 1 else 0").mark == THIRD.judge("abs(1/3)").mark == "again"


def calculations():
    """A text with no more brackets than it needs, its value, and how tightly it binds."""

    def joined(left, sign, right):
        rank = 1 if sign in "+−" else 2
        sides = [
            f"({text})" if binds < least else text
            for (text, _, binds), least in ((left, rank), (right, rank + 1))
        ]
        return f" {sign} ".join(sides), OPERATIONS[sign](left[1], right[1]), rank

    numbers = st.integers(1, 49).map(lambda n: (str(n), Fraction(n), 3))
    powers = st.integers(1, 9).map(lambda n: (f"{n}³", Fraction(n**3), 3))
    return st.recursive(
        numbers | powers,
        lambda part: st.builds(joined, part, st.sampled_from("+−×÷"), part.filter(lambda side: side[1])),
        max_leaves=6,
    )


@given(calculations())
def test_a_calculation_has_the_value_that_school_gives_it(calculation):
    text, value, _ = calculation
    assert [typed.value for typed in read_answer(text)] == [value]


def test_a_count_may_come_with_its_whole():
    assert [mark(9, text, chance=False) for text in ("9 out of 15", "9/15", "8 of 15")] == [
        "right",
        "again",
        "wrong",
    ]
    assert mark(16, "2⁴", chance=False) == "right" and mark(24, "2⁴", chance=False) == "wrong"


@given(st.text() | st.text("0123456789.,/% -inof") | SCRAPS | st.floats() | st.integers() | st.fractions())
def test_any_input_gets_a_reply(given):
    for question in (THIRD, Number(answer=1700, chance=False, **WORDS), Sentence(**WORDS)):
        assert question.judge(given).words


def test_a_choice_has_a_reply_for_each_answer():
    question = Choice(answer="b", wrong={"c": "No c.", "a": "No a."}, **WORDS)
    assert [question.judge(choice).words for choice in question.choices] == ["No a.", "So.", "No c."]
    assert question.judge(None).mark == "again"


def test_a_task_reports_code_that_fails():
    def check(work):
        return Reply("right", "Double.") if work(2) == 4 else Reply("wrong", "Not double.")

    task = Task(check=check, answer=None, mistake=None, **WORDS)
    assert task.judge(lambda n: 2 * n) == Reply("right", "Double.\n\nSo.")
    assert task.judge(lambda n: n).words == "Not double."
    assert "ZeroDivisionError" in task.judge(lambda n: n / 0).words


def test_the_things_that_a_question_names_may_come_with_its_answer():
    ask = "Of 3 thousand patients, the least healthy sixes get 2 doses. How many does the nurse give?"
    question = Number(ask=ask, answer=6, chance=False, solution="So.")
    assert {question.judge(text).mark for text in ("6 doses", "six Patients", "6 (the nurse)", "six")} == {
        "right"
    }
    assert {question.judge(text).mark for text in ("6 maids", "at least 6", "6 thousand")} == {"again"}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[(text, 56) for text in ("C(8,3)", "8 choose 3", "⁸C₃", "8! / (3! × 5!)", "nCr(8, 3)", "5.6e1")],
        *[(text, 90) for text in ("30√9", "30 × sqrt(9)", "30 × 9^0.5", "SD = 30 x square root of 9")],
        ("C(4,2)C(48,3)/C(52,5)", Fraction(2162, 54145)),
        ("C(3,2)(0.4)²(0.6)", Fraction(36, 125)),
        ("60 + 0.6(30)", 78),
        ("0·4", Fraction(2, 5)),
        ("4·13", 52),
        ("+/- 4%", Fraction(1, 25)),
        ("1,200,000", 1_200_000),
        ("0,125", Fraction(1, 8)),
    ],
)
def test_what_the_course_writes_can_be_typed(text, value):
    assert read_answer(text)[-1].value == value


@pytest.mark.parametrize(
    ("text", "answer"),
    [("0.5(6)", 3), ("2·5", 2.5), ("1.200", 1200), ("24!", 24), ("8!/3!5!", 56), ("1. 5", 1.5)],
)
def test_what_may_mean_the_answer_is_asked_about(text, answer):
    assert mark(answer, text, chance=False) == "again"


def test_a_whole_number_for_a_mean_that_is_not_gets_a_request_for_digits():
    marks = [mark(Fraction(21, 2), text, chance=False) for text in ("9", "10", "10.5", "11", "12")]
    assert marks == ["wrong", "again", "right", "again", "wrong"]


def test_a_foreseen_mistake_never_passes_by_rounding():
    question = Number(answer=Fraction(18, 51), wrong={Fraction(18, 52): "Not 52."}, **WORDS)
    assert [question.judge(text).mark for text in ("35%", "35.3%", "34.6%")] == ["again", "right", "wrong"]


def test_halves_round_up():
    assert [mark(Fraction(5, 16), text) for text in ("31.3%", "31.2%")] == ["right", "again"]
    assert [mark(0.285, text) for text in ("0.29", "0.28")] == ["right", "again"]


@pytest.mark.parametrize(
    ("kind", "fields", "named"),
    [
        (Choice, {"answer": 7, "wrong": {"6": "No."}}, "answer must be words in quotes"),
        (Choice, {"answer": "7", "wrong": {6: "No."}}, "each wrong answer"),
        (Choice, {"answer": "7", "wrong": ["6"]}, "wrong must be a dictionary"),
        (Number, {"answer": "1/6"}, "answer must be a number"),
        (Number, {"answer": 7}, "chance=False"),
        (Task, {"check": True}, "check must be a function"),
        (Sentence, {"solution": 7}, "solution must be words"),
    ],
)
def test_a_slip_in_a_question_is_named_with_its_field(kind, fields, named):
    with pytest.raises(ValueError, match=named):
        kind(**WORDS | fields)
