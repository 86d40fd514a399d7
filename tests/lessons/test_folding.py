"""The code in sight is code worth reading, and each notebook says which edition it is."""

import pytest

from cardgames.notebook.editions import Edition
from cardgames.notebook.markdown import prose
from cardgames.notebook.panel import NOT_RUNNING
from tests.lessons.rebuild import only_calls_the_kit
from tests.lessons.running import FOLDER, WRITTEN, code_cells, read


@pytest.mark.parametrize(
    ("source", "folded"),
    [
        ("import cardgames as cg\nfrom cardgames.notebook import Lesson\n\nlesson = Lesson(4)", True),
        ("lesson.show(\n    pictures.tree(),\n)\npictures.deck()", True),
        ("lesson.table(game, seed=7)  # Try another seed.", False),
        ("lesson.explore(lambda n: 1 / n, n=[1, 2])", False),
        ("games = 20\nlesson.show(games)", False),
        ("def chance():\n    return 0\n\n\nlesson.exercise(7, chance)", False),
        ("%time 1", False),
    ],
)
def test_what_is_folded(source, folded):
    assert only_calls_the_kit(source) == folded


@pytest.mark.parametrize("entry", WRITTEN, ids=lambda entry: f"lesson{entry.number:02}")
def test_a_stored_lesson_is_folded_and_stamped_and_says_once_how_to_run_it(entry):
    stale, notebook = f"Stale: run `python -m tests.lessons.rebuild {entry.number}`.", read(entry)
    edition = Edition.of(FOLDER / entry.file)
    assert edition.stamped == edition.now, stale
    for cell in code_cells(notebook):
        assert ("jupyter" in cell.metadata) == only_calls_the_kit(cell.source), stale
    outputs = (output.get("data", {}) for cell in code_cells(notebook) for output in cell.outputs)
    assert sum(prose(NOT_RUNNING) in output.get("text/html", "") for output in outputs) == 1
    assert not any("Run All" in cell.source for cell in notebook.cells)
