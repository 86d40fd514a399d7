"""`cardgames lessons`, up to where JupyterLab starts."""

import json
import shutil
import socket
from pathlib import Path

import pytest

from cardgames.cli import lessons, main
from cardgames.notebook.contents import CONTENTS_PAGE, entry
from cardgames.notebook.editions import stamp
from cardgames.notebook.folder import copy_lessons, newer_copy, originals

DATA = Path(__file__).parents[1] / "data"


def test_copying_fills_gaps_and_never_overwrites(tmp_path):
    folder = tmp_path / "my lessons" / "Zoë"
    assert folder / CONTENTS_PAGE in copy_lessons(folder)
    mine, lost = folder / entry(4).file, folder / entry(5).file
    mine.write_text("my work", encoding="utf-8")
    lost.unlink()
    assert copy_lessons(folder) == [folder / "04-rising-odds-new-1.ipynb", lost]
    assert mine.read_text(encoding="utf-8") == "my work"


def earlier_edition():
    notebook = json.loads((originals() / entry(5).file).read_bytes())
    notebook["cells"][0]["source"] = "# An earlier edition"
    stamp(notebook)
    return notebook


def test_an_old_notebook_that_was_only_run_is_replaced(tmp_path):
    notebook, file = earlier_edition(), tmp_path / entry(5).file
    notebook["cells"][1] |= {"execution_count": 40, "outputs": [{"output_type": "stream", "text": "Hi"}]}
    notebook["cells"].append({"cell_type": "code", "source": ""})
    file.write_text(json.dumps(notebook), encoding="utf-8")
    assert file in copy_lessons(tmp_path)
    assert file.read_bytes() == (originals() / file.name).read_bytes()
    assert copy_lessons(tmp_path) == []


def test_an_edited_one_is_kept_and_the_new_one_comes_once(tmp_path, capsys, monkeypatch):
    notebook, file = earlier_edition(), tmp_path / entry(5).file
    notebook["cells"].append({"cell_type": "markdown", "source": "My notes"})
    file.write_text(json.dumps(notebook), encoding="utf-8")
    monkeypatch.setattr("cardgames.cli._jupyter.serve", lambda *_, **__: None)
    lessons.command(tmp_path)
    new = newer_copy(file)
    assert f"The new version is beside it: {new.name}" in capsys.readouterr().out
    assert new.read_bytes() == (originals() / file.name).read_bytes()
    assert copy_lessons(tmp_path) == []
    new.unlink()
    assert copy_lessons(tmp_path) == [] and newer_copy(file) is None
    assert json.loads(file.read_bytes()) == notebook


def test_a_notebook_of_release_1_gives_way_and_its_answers_carry_over(tmp_path, restart):
    old = shutil.copyfile(DATA / "release-1/04-rising-odds.json", tmp_path / entry(4).file)
    (tmp_path / "my-answers").mkdir()
    shutil.copyfile(DATA / "format-1/answers-lesson-04.json", tmp_path / "my-answers/lesson-04.json")
    copy_lessons(tmp_path)
    assert old.read_bytes() == (DATA / "release-1/04-rising-odds.json").read_bytes()
    assert newer_copy(old).read_bytes() == (originals() / old.name).read_bytes()

    lesson = restart(4)
    assert lesson.exercise(1).box.value == "0,30"
    assert not lesson.verdict().covered, "The prediction is still locked in."


def test_an_edit_to_todays_lesson_brings_no_second_copy(tmp_path):
    notebook = json.loads((originals() / entry(5).file).read_bytes())
    stamp(notebook)
    notebook["cells"].pop()
    (tmp_path / entry(5).file).write_text(json.dumps(notebook), encoding="utf-8")
    assert not [file for file in copy_lessons(tmp_path) if file.name.startswith("05")]


def refusal(capsys, *arguments):
    with pytest.raises(SystemExit) as ended:
        main(["lessons", "--no-browser", *map(str, arguments)])
    assert ended.value.code == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_a_file_is_no_folder(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert "is a file" in refusal(capsys, "--folder", tmp_path / "file")


def test_a_busy_port_gets_one_line(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} cannot be used" in refusal(capsys, "--folder", tmp_path, "--port", port)
