"""What start.py decides, with a pretend installer. .ci/run uses the real one."""

import shutil

import pytest

import start


@pytest.fixture
def commands(tmp_path, monkeypatch):
    for name in ("requirements.txt", "pyproject.toml"):
        shutil.copy(start.ROOT / name, tmp_path)
    for name in ("ENVIRONMENT", "PYTHON", "RECEIPT", "ROOT"):
        monkeypatch.setattr(start, name, tmp_path / getattr(start, name).relative_to(start.ROOT))
    run = []

    def call(command, cwd=None):
        run.append(" ".join(map(str, command[2:])))
        if command[2] == "venv":
            start.PYTHON.parent.mkdir(parents=True)
            start.PYTHON.touch()
        return 0

    monkeypatch.setattr(start.subprocess, "call", call)
    monkeypatch.setattr(start.signal, "signal", lambda *_: None)
    return run


@pytest.mark.parametrize(
    ("arguments", "command"),
    [
        ([], "cardgames app"),
        (["--port", "9000"], "cardgames app --port 9000"),
        (["lessons"], "cardgames lessons"),
        (["test", "-k", "maid"], "pytest -k maid"),
    ],
)
def test_the_second_time_it_only_starts(commands, arguments, command):
    start.main(arguments)
    assert len(commands) > 1
    commands.clear()
    start.main(arguments)
    assert commands == [command]


def test_an_interrupted_install_starts_afresh(commands, monkeypatch):
    def interrupted(number, what):
        if number == 3:
            (start.ENVIRONMENT / "half a package").touch()
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="again"):
        patch.setattr(start, "step", interrupted)
        start.main([])
    start.main([])
    assert commands[-1] == "cardgames app" and not (start.ENVIRONMENT / "half a package").exists()


def test_new_requirements_are_installed(commands):
    start.main([])
    (start.ROOT / "requirements.txt").write_text("numpy==3", encoding="utf-8")
    commands.clear()
    start.main([])
    assert any("install" in command for command in commands)


def test_a_failed_install_says_so_and_is_tried_again(commands, monkeypatch):
    monkeypatch.setattr(start, "succeeds", lambda *command: "--editable" not in command)
    with pytest.raises(SystemExit, match="could not be installed"):
        start.main([])
    assert start.what_is_installed() is None
