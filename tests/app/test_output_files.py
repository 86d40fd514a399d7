"""What the commands write, also on a full disk and with Windows' ways, which stand-ins imitate."""

import errno
import os
import shutil
import sys
from pathlib import Path

import pytest
import typer.core

from cardgames.cli import main
from cardgames.notebook import saving

HAND_IN = Path(__file__).parents[1] / "data" / "format-2" / "hand-ins" / "answers-to-hand-in-Ana.txt"
WRITERS = {"out.html": ["quiz", "1", "--out"], "out.csv": ["marks", str(HAND_IN), "--csv"]}


def status_of(*arguments):
    with pytest.raises(SystemExit) as stop:
        main([*map(str, arguments)] or None)
    return stop.value.code


@pytest.mark.parametrize("name", WRITERS)
def test_a_full_disk_leaves_the_earlier_file(name, tmp_path, monkeypatch, capsys):
    def half_written(file, content):
        file.write_text("half", encoding="utf-8")
        raise OSError(errno.ENOSPC, "No space left on device")

    (file := tmp_path / name).write_bytes(b"earlier")
    with monkeypatch.context() as disk:
        disk.setattr(Path, "write_bytes", half_written)
        assert status_of(*WRITERS[name], file) == 2
    assert "No space left" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [file] and file.read_bytes() == b"earlier"
    assert status_of(*WRITERS[name], file) == 0 and file.read_bytes() != b"earlier"


@pytest.mark.parametrize("name", WRITERS)
def test_a_file_of_another_type_is_not_replaced(name, tmp_path):
    (notes := tmp_path / "notes.docx").write_bytes(b"mine")
    assert status_of(*WRITERS[name], notes) == 2 and notes.read_bytes() == b"mine"


def test_an_input_is_not_replaced(tmp_path):
    given = Path(shutil.copy(HAND_IN, tmp_path / "Ana.csv"))
    assert status_of("marks", given, "--csv", given) == 2 and given.read_bytes() == HAND_IN.read_bytes()


@pytest.mark.parametrize(("refusals", "expected"), [(3, "new"), (10**9, "old")])
def test_a_file_that_a_scanner_holds_is_waited_for(refusals, expected, tmp_path, monkeypatch):
    tries, replace = iter(range(10**9)), Path.replace

    def held(file, to):
        if next(tries) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(file, to)

    (file := tmp_path / "out.html").write_text("old", encoding="utf-8")
    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(saving, "PATIENCE", 60 if expected == "new" else 0.05)
    status_of(*WRITERS["out.html"], file)
    assert ("old" if file.read_text(encoding="utf-8") == "old" else "new") == expected


def test_a_star_is_expanded_on_windows(tmp_path, monkeypatch, capsys):
    class Windows:
        name = "nt"

        def __getattr__(self, name):
            return getattr(os, name)

    shutil.copy(HAND_IN, tmp_path)
    monkeypatch.setattr(typer.core, "os", Windows())
    monkeypatch.setattr(sys, "argv", ["cardgames", "marks", str(tmp_path / "*.txt"), "--json"])
    assert status_of() == 0 and "Ana" in capsys.readouterr().out
