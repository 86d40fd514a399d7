import pytest

from cardgames.notebook import Lesson
from cardgames.notebook.lesson import _desk


@pytest.fixture
def restart(tmp_path, monkeypatch):
    """Opens lesson 4 in the learner's folder, as a new kernel would."""
    monkeypatch.chdir(tmp_path)

    def open_lesson(number=4):
        _desk.cache_clear()
        return Lesson(number)

    return open_lesson


@pytest.fixture
def lesson(restart):
    return restart()
