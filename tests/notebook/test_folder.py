"""`cardgames lessons`, up to where JupyterLab starts."""

import socket

import pytest

from cardgames.cli import main
from cardgames.notebook.contents import CONTENTS_PAGE, entry
from cardgames.notebook.folder import copy_lessons


def test_copying_fills_gaps_and_never_overwrites(tmp_path):
    folder = tmp_path / "my lessons" / "Zoë"
    assert folder / CONTENTS_PAGE in copy_lessons(folder)
    mine, lost = folder / entry(4).file, folder / entry(5).file
    mine.write_text("my work", encoding="utf-8")
    lost.unlink()
    assert copy_lessons(folder) == [lost]
    assert mine.read_text(encoding="utf-8") == "my work"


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
