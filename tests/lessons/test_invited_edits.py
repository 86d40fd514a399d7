"""Each change that a lesson invites leaves all its cells working."""

import pytest

import cardgames as cg
from cardgames.course.lesson01 import pictures
from cardgames.notebook.contents import entry
from cardgames.notebook.finish import Finish
from tests.lessons.running import code_cells, read

EDITS = [  # a lesson, and what is changed in it
    (1, {"seed = 1": "seed = 77", "players=4": "players=5", "maids=1": "maids=2", "False": "True"}),
    (1, {"players=4": "players=2", "ranks=12": "ranks=1"}),
    (2, {"players=3": "players=3, multi_card=True"}),
    (6, {"random.seed(1)": "random.seed(2)"}),
    (7, {"one.rank + other.rank == 14": "False"}),
    (9, {"[0, 3, 2, 5, 0]": "[0, 0, 0, 0, 9]"}),
    (12, {"return 100": "return -100", '"saver"': '"expert"'}),
]


def panels_of(number, edits):
    """Runs the changed lesson."""
    cells = [cell.source for cell in code_cells(read(entry(number)))]
    for old, new in edits.items():
        assert any(old in cell for cell in cells)
        cells = [cell.replace(old, new) for cell in cells]
    names = {}
    for cell in cells:
        exec(cell, names)
    return names["lesson"]._panels


@pytest.mark.slow
@pytest.mark.parametrize(("number", "edits"), EDITS)
def test_the_lesson_runs_to_its_end(number, edits, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert isinstance(panels_of(number, edits)[-1], Finish)


def test_lesson_1_keeps_its_own_figures_when_the_game_is_changed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    panels = panels_of(1, {"game = cg.OldMaid(players=4)": "game = cg.OldMaid(players=5, ranks=3)"})
    shown = [thing for panel in panels for thing in panel.still() if isinstance(thing, str)]
    assert pictures.where_the_draws_go(cg.exact(cg.OldMaid(players=4)).mean_draws) in shown
    assert any("12 ÷ 49, or **24.5%**" in words for words in shown)
