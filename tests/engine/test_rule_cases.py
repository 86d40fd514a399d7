"""Positions with known outcomes, from data/rule_cases.toml."""

import tomllib
from pathlib import Path

import pytest

import cardgames as cg

CASES = tomllib.loads((Path(__file__).parents[1] / "data/rule_cases.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES["case"], ids=lambda case: case["name"])
def test_rule_case(case):
    state = getattr(cg, case["game"])(**case["options"]).setup(**case["setup"])
    for move in case.get("moves", []):
        state = state.play(move)

    for field, expected in case["then"].items():
        if field == "sizes":
            assert [len(hand) for hand in state.hands] == expected
        elif field == "hands":
            assert [set(hand) for hand in state.hands] == [set(hand.split()) for hand in expected]
        elif field == "legal":
            assert sorted(map(str, state.moves())) == sorted(expected)
        else:
            assert getattr(state, field) == (tuple(expected) if isinstance(expected, list) else expected)
    for move in case.get("illegal", []):
        with pytest.raises(cg.IllegalMove):
            state.play(move)
