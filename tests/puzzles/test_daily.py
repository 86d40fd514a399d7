import json
import os
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

import pytest

from cardgames.display.html import joined
from cardgames.engine.rounding import whole_percent
from cardgames.notebook.contents import entry
from cardgames.screens.puzzles.counts import Count
from cardgames.screens.puzzles.daily import puzzle_of
from cardgames.screens.puzzles.hidden_hand import HiddenHand
from cardgames.screens.puzzles.maid import WhoHasHer
from tests.puzzles import second_route

PINNED = Path(__file__).parents[1] / "data" / "puzzles" / "days.json"
ROUTES = {
    Count: second_route.by_listing,
    HiddenHand: second_route.card_by_card,
    WhoHasHer: second_route.by_every_deal,
}
# It prints the file of pinned days.
FINGERPRINTS = """
import json, sys
from datetime import date
from cardgames.screens.puzzles.daily import puzzle_of

def fingerprint(puzzle):
    cards = str(puzzle.counted) if puzzle.kind == "count" else "/".join(puzzle.state.position()["hands"])
    return f"{puzzle.kind}: {cards}: {puzzle.answer}"

puzzle_of(date(2027, 3, 1), 1).working("")
assert "numpy" not in sys.modules, "The first puzzle would have to wait for it."
days = date(2027, 3, 1), date(2028, 2, 29), date(2040, 12, 31)
print(json.dumps({str(day): [fingerprint(puzzle_of(day, n)) for n in range(1, 8)] for day in days}, indent=1))
"""


def check_chance(puzzle, working):
    truth = ROUTES[type(puzzle)](puzzle)
    assert float(puzzle.truth) == pytest.approx(truth, abs=1e-12)
    assert abs(puzzle.answer - 100 * truth) <= 0.5
    if puzzle.kind == "count":
        assert puzzle.counted.working.answer == truth
    else:
        assert f"<b>{whole_percent(float(truth))}</b>" in working


def check_move(puzzle):
    chances = second_route.by_own_rules(puzzle)
    claimed = {
        (move.cards[0], move.suit or move.cards[0].suit): puzzle.chances[move] for move in puzzle.choices
    }
    assert {move: float(chance) for move, chance in claimed.items()} == pytest.approx(chances)
    second, best = sorted(chances.values())[-2:]
    assert puzzle.chances[puzzle.answer] == pytest.approx(best)
    assert best - second > 0.1 - 1e-9


@pytest.mark.parametrize("days", [12, pytest.param(365, marks=pytest.mark.slow)])
def test_every_puzzle_is_sound_and_the_days_vary(days):
    surprising, asked = 0, Counter()
    for day in (date(2027, 1, 1) + timedelta(later) for later in range(days)):
        five = [puzzle_of(day, number) for number in range(1, 6)]
        assert {puzzle.kind for puzzle in five} == {"table", "move", "count"}
        for puzzle in five:
            working = joined(puzzle.working(""))
            check_move(puzzle) if puzzle.choices else check_chance(puzzle, working)
            assert entry(puzzle.lesson) and puzzle.solution()
            surprising += puzzle.surprise >= 0.1
            asked[joined(puzzle.scene(), puzzle.facts(), puzzle.question)] += 1
    assert surprising > 0.7 * 5 * days
    assert len(asked) > 0.8 * 5 * days


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_day_keeps_its_puzzles_in_any_process(hash_seed):
    env = os.environ | {"PYTHONHASHSEED": hash_seed}
    printed = subprocess.check_output([sys.executable, "-c", FINGERPRINTS], env=env)
    assert json.loads(printed) == json.loads(PINNED.read_text())
