"""A lesson is a folder, and is found by its name."""

import runpy

import pytest

from cardgames import course
from cardgames.notebook import contents


def test_a_new_folder_is_a_new_lesson(tmp_path, monkeypatch):
    (tmp_path / "lesson20").mkdir()
    about = "TITLE, SLUG, IDEA, QUESTION, CHOICES = 'Why?', 'why', 'Asking', 'Well?', ('Yes', 'No')"
    (tmp_path / "lesson20" / "__init__.py").write_text(about, encoding="utf-8")
    (tmp_path / "lesson20" / "exercises.py").write_text("NOTE = 1", encoding="utf-8")
    monkeypatch.setattr(course, "__path__", [*course.__path__, str(tmp_path)])
    entry = runpy.run_path(contents.__file__)["entry"]
    assert (entry(20).file, entry(20).part("exercises").NOTE) == ("20-why.ipynb", 1)
    assert entry(4).has("activity") and not entry(20).has("activity")
    with pytest.raises(ValueError, match="There is no lesson 19"):
        entry(19)
