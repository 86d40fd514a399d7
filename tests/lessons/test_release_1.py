"""Learners keep their copies of the notebooks, and readers their code. Neither file in release-1/ changes."""

import json
from pathlib import Path
from pkgutil import resolve_name

import pytest

from cardgames.notebook.lesson import _desk

RELEASE = Path(__file__).parents[1] / "data" / "release-1"
NOTEBOOKS = json.loads((RELEASE / "notebooks.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", NOTEBOOKS)
@pytest.mark.slow
def test_the_code_of_a_released_notebook_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    variables = {"__name__": "__main__"}
    for number, cell in enumerate(NOTEBOOKS[name], 1):
        exec(compile(cell, f"{name}, code cell {number}", "exec"), variables)
    if "lesson" in variables:  # What would spoil the prediction is drawn only once that is made.
        panels = _desk(int(name[:2]), Path.cwd())[1]
        prediction = variables["lesson"].predict()
        prediction.box.receive({"value": prediction.entry.choices[0]})
        prediction.lock.click()
        assert len(panels) > 10 and not any(panel.covered for panel in panels)


@pytest.mark.parametrize("name", (RELEASE / "manual-imports.txt").read_text(encoding="utf-8").split())
def test_what_the_released_manual_imports_or_names_is_there(name):
    assert resolve_name(name) is not None
