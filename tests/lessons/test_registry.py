"""A lesson is a folder, and is found by its name."""

import runpy

import pytest

from cardgames import course
from cardgames.notebook import contents
from cardgames.notebook.practice import deal
from cardgames.notebook.script import Script

FILES = {
    "__init__.py": "",
    "lesson.toml": """
title = "Why?"
slug = "why"
idea = "Asking"
needs = []
opening = { ask = "How often does a die show a six?", choices = { Seldom = "1/5", Mostly = 0.9 } }
verdict = { value = "six", words = "It is {{ six }}." }
exercises = { 2 = "in_a_file", 1 = "in_python" }
numbers = { six = "1 / FACES" }
""",
    "questions.toml": '[in_a_file]\nask = "No six?"\nanswer = "1 - six"\nsolution = "{{ answer }}"',
    "numbers.py": """
from cardgames.notebook.questions import Sentence
FACES = 6
def in_python():
    return Sentence(ask="Why?", solution="Because.")
""",
}


def test_a_new_folder_is_a_new_lesson(tmp_path, monkeypatch):
    (tmp_path / "lesson20").mkdir()
    for name, text in FILES.items():
        (tmp_path / "lesson20" / name).write_text(text, encoding="utf-8")
    monkeypatch.setattr(course, "__path__", [*course.__path__, str(tmp_path)])
    entry = runpy.run_path(contents.__file__)["entry"]
    script = Script(entry(20))
    assert entry(20).file == "20-why.ipynb"
    assert (script.verdict().right, script.verdict().words) == ("Seldom", "It is 1/6.")
    solutions = [(number, deal(define).solution) for number, define in script.exercises.items()]
    assert solutions == [(2, "5/6"), (1, "Because.")]
    assert entry(4).has("activity") and not entry(20).has("activity")
    with pytest.raises(ValueError, match="There is no lesson 19"):
        entry(19)
