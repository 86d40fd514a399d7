"""Whatever can be built by tapping makes sense, has an answer, and is the same question in Python."""

from collections import Counter
from fractions import Fraction
from random import Random
from urllib.parse import parse_qsl

import pytest

from cardgames.ask.builder.sentence import PARTS, Sentence
from cardgames.ask.builder.tries import FEW, THOUSANDS, Tries, estimate
from cardgames.ask.question import Question
from tests.ask.pencil import follow

SAMPLES = {"cards": 60, "dice": 40, "coins": 15, "bag": 40, "games": 5}


def read(query):
    return Sentence.read(dict(parse_qsl(query)))


def tapped(trial, seed):
    """Each slot in turn gets one of its choices, and then a few are changed again."""
    random, sentence = Random(seed), Sentence.nearest({"trial": trial})
    for name in [*PARTS[1:], *random.sample(PARTS[1:11], 3)]:
        if slot := sentence.slots.get(name):
            choice = random.choice(list(slot.choices))
            sentence = sentence.changed({name: str(choice)})
            assert sentence.slots[name].value == choice
    return sentence


def run(python):
    *lines, last = python.splitlines()
    exec("\n".join(lines), names := {})
    return eval(last, names)


@pytest.mark.parametrize("trial", SAMPLES)
def test_whatever_is_tapped_makes_sense_and_is_answered(trial):
    for seed in range(SAMPLES[trial]):
        sentence = tapped(trial, seed)
        assert set(sentence.slots) <= set(PARTS) and str(read(sentence.query)) == str(sentence)
        answer, in_python = sentence.answer(seed=1), run(sentence.python)
        assert in_python.working.question == answer.working.question
        if not sentence.is_counted:
            continue
        assert isinstance(answer, Fraction) and in_python == answer
        follow(answer.working)
        for clause in sentence.clauses:
            alone = Question(clause.code.value)
            assert set(alone.marks(alone.ways)) == {"lit", ""}, f"{clause} is not left to chance"


@pytest.mark.parametrize(
    ("query", "words", "answer"),
    [
        ("trial=cards&what=jack&number=3", "I get at least 3 jacks?", Fraction(46, 7735)),
        ("trial=coins&n=2&what=heads&number=2&then=given&who2=me&number2=1", "1 head?", Fraction(1, 3)),
        ("trial=dice&what=total&how=exactly&number=7&then=or&who2=me&how2=exactly&number2=11", "", 8 / 36),
        ("trial=dice&who=first&what=6&then=given&who2=me&what2=total&how2=exactly&number2=8", "", 1 / 5),
        ("trial=bag&who=first&what=red&then=and&who2=second&what2=blue", "is blue?", 3 / 5 * 2 / 4),
        ("trial=bag&back=yes&who=first&what=red&then=and&who2=second&what2=blue", "", 3 / 5 * 2 / 5),
        ("trial=cards&n=1&deck=49&what=queen", "it is a queen?", Fraction(1, 49)),
    ],
)
def test_the_words_mean_what_a_pupil_would_count(query, words, answer):
    sentence = read(query)
    assert str(sentence).endswith(words) and sentence.answer() == pytest.approx(answer)


def test_one_change_mends_the_other_slots():
    three_jacks = read("trial=cards&what=jack&number=3")
    assert list(three_jacks.slots["number"].choices) == [1, 2, 3, 4]
    assert str(three_jacks.changed({"n": "2"})).endswith("I get at least 2 jacks?")
    assert str(three_jacks.changed({"n": "1"})).endswith("it is a jack?")
    assert three_jacks.changed({"n": "9" * 5000, "what": "<b>"}).parts["n"] == "7"


def test_a_condition_neither_settles_the_question_nor_is_impossible():
    sentence = read("trial=cards&what=jack&number=3&then=given&who2=me&what2=jack")
    assert list(sentence.slots["how2"].choices) == ["at-least", "at-most"]
    assert list(sentence.slots["number2"].choices) == [1, 2]
    assert list(read("trial=coins&n=1").slots["then"].choices) == ["stop"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("trial=marbles", "cards, dice, coins, bag or games, but not 'marbles'"),
        ("trial=cards&what=jack&number=5", "“number” can be 1, 2, 3 or 4"),
        ("trial=dice&n=1000000", "“n”"),
        ("trial=coins&sides=6", "no place for 'sides'"),
        ("trial=coins&what2=heads", "no place for 'what2'"),
        ("trial=games&game=jacks-twos-eights&who=A&what=start_maid", "“what”"),
    ],
)
def test_a_bad_link_names_its_cause(query, cause):
    with pytest.raises(ValueError, match=cause):
        read(query)


@pytest.mark.parametrize(
    "query",
    [
        "trial=cards&deal=both&who=you&what=ace&number=1&then=given&how2=exactly&number2=0",
        "trial=games&players=3&who=A&what=loser&then=given&who2=A&what2=start_maid",
    ],
)
def test_the_thousands_begin_with_the_few_and_settle_on_the_answer(query):
    tries = Tries(read(query), seed=1)
    tries.grow_to(FEW)
    tries.advance(at_once=True)
    assert tries.counts == Counter(tries.one(number).mark for number in range(FEW))
    tries.grow_to(THOUSANDS)
    while tries.running:
        tries.advance()
    assert tries.counts.total() == THOUSANDS and tries.estimates()[THOUSANDS] == estimate(tries.counts)
    assert estimate(tries.counts) == pytest.approx(float(tries.sentence.answer(seed=1)), abs=0.035)
