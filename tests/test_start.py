"""What start.py decides, mostly with a pretend installer. .ci/run uses the real one."""

import os
import shutil
import socket
import sys
import venv

import pytest

import start


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name in ("requirements-dev.txt", "pyproject.toml"):
        shutil.copy(start.ROOT / name, tmp_path)
    for name in ("ENVIRONMENT", "PYTHON", "RECEIPT", "ROOT"):
        monkeypatch.setattr(start, name, tmp_path / getattr(start, name).relative_to(start.ROOT))
    monkeypatch.setattr(start.signal, "signal", lambda *_: None)
    return tmp_path


@pytest.fixture
def commands(folder, monkeypatch):
    run = []

    def call(command, **_):
        run.append(" ".join(map(str, command[2:])))
        if command[2] == "venv":
            start.PYTHON.parent.mkdir(parents=True)
            start.PYTHON.touch()
        return 0

    monkeypatch.setattr(start.subprocess, "call", call)
    monkeypatch.setattr(start, "failure", lambda *_, **__: "")
    return run


@pytest.mark.parametrize(
    ("arguments", "command"),
    [
        ([], "cardgames app"),
        (["--port", "9000"], "cardgames app --port 9000"),
        (["lessons"], "cardgames lessons"),
        (["test", "-k", "maid"], "pytest --numprocesses=2 -m not slow -k maid"),
        (["test", "--all", "-k", "maid"], "pytest --numprocesses=2 --dist=loadfile -k maid"),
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
    (start.ROOT / "requirements-dev.txt").write_text("numpy==3", encoding="utf-8")
    commands.clear()
    start.main([])
    assert any("install" in command for command in commands)


@pytest.mark.parametrize(
    ("printed", "words"),
    [
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("connection broken by 'SSLError([SSL: CERTIFICATE_VERIFY_FAILED]", "certificate"),
        ("OSError: [WinError 5] Access is denied", "Close any running"),
        ("Something new", "lines above"),
    ],
)
def test_a_failed_install_says_why_and_is_tried_again(commands, monkeypatch, printed, words):
    monkeypatch.setattr(start, "succeeds", lambda *command: "--editable" not in command)
    monkeypatch.setattr(start, "failure", lambda *command, **_: printed if "--editable" in command else "")
    with pytest.raises(SystemExit, match=f"could not be installed.*{words}"):
        start.main([])
    assert start.what_is_installed() is None


@pytest.fixture
def pip_fails(folder, monkeypatch):
    """What start.py makes of the real pip's failure to get pyarrow from these places, and no others."""
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    pip = [sys.executable, "-m", "pip", "download", "--disable-pip-version-check", "--retries=1"]
    pinned = ["--constraint", "requirements-dev.txt", "--only-binary", ":all:"]
    return lambda *places: start.cause(start.failure(*pip, *pinned, *places, "pyarrow>=12"))


def test_a_package_that_would_need_a_compiler_is_named(folder, pip_fails):
    (folder / "pyarrow-26.0.1.tar.gz").touch()
    assert "No ready-made pyarrow was found for Python 3." in pip_fails("--no-index", "--find-links", folder)


def test_a_dead_connection_is_not_blamed_on_a_package(pip_fails):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert "connection" in pip_fails("--index-url", f"http://127.0.0.1:{closed.getsockname()[1]}")


@pytest.mark.parametrize("fate", ["removed", "upgraded"])
def test_an_environment_whose_python_is_gone_counts_as_none(folder, fate):
    venv.create(start.ENVIRONMENT, symlinks=os.name != "nt")
    packages = next(start.ENVIRONMENT.rglob("site-packages"))
    (packages / "typer.py").touch()
    start.RECEIPT.write_text(f"{start.fingerprint()} .", encoding="utf-8")
    assert start.what_is_installed() == "."
    if fate == "removed":  # On Windows, a python.exe stays behind that starts nothing.
        start.PYTHON.unlink()
        start.PYTHON.touch()
    else:  # A newer Python looks for packages in another folder.
        packages.rename(packages.with_name("of another version"))
    assert start.what_is_installed() is None


def test_the_help_gives_commands_that_work_without_cardgames_on_the_path(monkeypatch, capfd):
    monkeypatch.setattr(start, "set_up", lambda _: None)
    monkeypatch.setattr(start, "PYTHON", sys.executable)
    monkeypatch.setattr(start.signal, "signal", lambda *_: None)
    assert start.main(["site", "--help"]) == 0
    assert "Usage: python start.py site" in capfd.readouterr().out
