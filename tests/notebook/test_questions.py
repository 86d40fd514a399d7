from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgames.estimate import Estimate
from cardgames.notebook.questions import Choice, Number, Reply, Sentence, Task

WORDS = {"ask": "?", "hint": "Look.", "solution": "So."}
THIRD = Number(answer=Fraction(1, 3), wrong={Fraction(1, 2): "Not half."}, **WORDS)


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
        ("a third", "again", "written like"),
        ("1/0", "again", "divided by 0"),
        ("150%", "again", "between 0"),
        ("-0.33", "again", "between 0"),
        ("1e999999999", "again", "written like"),
        ("3" * 10_000, "again", "too long"),
        ("1/2 - 1/6", "again", "written like"),
        (float("nan"), "again", "written like"),
        ("50%", "wrong", "Not half."),
        ("0.5", "wrong", "Not half."),
        ("30%", "wrong", "another go"),
        ("33/100", "wrong", "another go"),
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
    assert [mark(5.99, text, chance=False) for text in ("5,990", "6.0", "6")] == ["right", "right", "again"]
    assert {mark(1697, text, chance=False, within=50) for text in ("1,700", "1 700", "1700")} == {"right"}
    assert mark(5.5, "1½", chance=False) != "right"  # It must not be read as 11/2.


def test_an_estimate_accepts_its_interval():
    estimate = Estimate(0.534, 0.524, 0.544)
    assert [mark(estimate, text) for text in ("52.5%", "54%", "57%")] == ["right", "right", "wrong"]


def test_typed_text_is_never_run(capsys):
    assert THIRD.judge("print(1/3)").mark == "again" and not capsys.readouterr().out
    assert THIRD.judge("1/(2+1)").mark == THIRD.judge("3**-1").mark == "again"


@given(st.text() | st.text("0123456789.,/% -inof") | st.floats() | st.integers() | st.fractions())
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
