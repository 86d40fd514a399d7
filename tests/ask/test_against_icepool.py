from fractions import Fraction

import pytest

from tests.ask.peer import ANSWERS, KNOWN, LARGE, ours
from tests.ask.pencil import follow


@pytest.mark.parametrize(("known", "peer"), list(zip(ANSWERS, KNOWN, strict=True)))
def test_a_known_answer(known, peer):
    answer = ours(known["trial"], known["question"])
    assert isinstance(answer, Fraction)
    assert answer == answer.working.answer == Fraction(known["answer"])
    follow(answer.working)
    if "365" not in known["trial"]:  # That takes icepool seconds.
        assert peer() == answer


@pytest.mark.parametrize(("trial", "quantity"), LARGE)
def test_a_large_question(trial, quantity):
    die = LARGE[trial, quantity]()
    found = ours(trial, f"distribution({quantity})")
    assert found == {value: die.probability(value) for value in die if die[value]}
    assert found.mean == die.mean()
    above = ours(trial, f"chance({quantity} > {die.median_low()})")
    assert above == above.working.answer == die.probability(">", die.median_low())
    follow(above.working)
