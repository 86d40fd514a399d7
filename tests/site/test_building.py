"""What a build does to its folder, and what it says when it cannot go on. Nothing here downloads."""

import json
import shutil
import sys

import pytest

from cardgames import site
from cardgames.cli import main
from cardgames.site import destination, downloads
from tests.browsing import ROOT

RECEIPT = destination.RECEIPT


def make(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECEIPT)
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in files}


EARLIER = {"index.html": "old", "read/04-rising-odds.html": "old"}


@pytest.fixture
def earlier(tmp_path):
    folder = make(tmp_path / "site", EARLIER)
    shutil.copy(ROOT / "tests/data/format-1" / RECEIPT, folder)
    return folder


@pytest.fixture
def refusal(capsys, monkeypatch, tmp_path):
    """The one line with which `cardgames site` refuses. npm and pip are offline, with nothing cached."""
    offline = {"npm_config_offline": "true", "npm_config_cache": tmp_path / "npm", "PIP_NO_INDEX": "1"}
    for name, value in (
        offline | {"npm_config_update_notifier": "false", "PIP_FIND_LINKS": tmp_path}
    ).items():
        monkeypatch.setenv(name, str(value))

    def run(folder):
        with pytest.raises(SystemExit, match="2"):
            main(["site", str(folder)])
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


def test_a_new_build_replaces_the_old_one_and_keeps_what_was_added(earlier, tmp_path):
    added = {"CNAME": "mine", ".git/HEAD": "mine", "notes/week 1.txt": "mine"}
    make(earlier, added)
    new = {"index.html": "new", "live/a.js": "new"}
    assert destination.install(make(tmp_path / "new", new), earlier) == 6
    assert contents(earlier) == added | new
    assert not (earlier / "read").exists()
    assert destination.check(earlier) == set(new)


def test_a_folder_of_the_site_stays_if_somebody_put_a_file_in_it(earlier, tmp_path):
    make(earlier, {"read/mine.html": "mine"})
    destination.install(make(tmp_path / "new", {"index.html": "new"}), earlier)
    assert contents(earlier) == {"index.html": "new", "read/mine.html": "mine"}


def test_an_added_file_is_not_overwritten(earlier, tmp_path):
    make(earlier, {"extra.html": "mine"})
    with pytest.raises(ValueError, match=r"your file .*extra\.html"):
        destination.install(make(tmp_path / "new", {"index.html": "new", "extra.html": "new"}), earlier)
    assert contents(earlier) == EARLIER | {"extra.html": "mine"}


def test_an_edited_receipt_reaches_nothing_outside_the_folder(earlier, tmp_path):
    outside = make(tmp_path, {"essay.txt": "mine"}) / "essay.txt"
    make(earlier, {RECEIPT: json.dumps({"format": 1, "files": ["../essay.txt", str(outside)]})})
    destination.install(make(tmp_path / "new", {"a.html": "new"}), earlier)
    assert outside.exists()


def test_a_full_disk_leaves_the_earlier_build(earlier, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", full)
    with pytest.raises(OSError, match="No space"):
        destination.install(make(tmp_path / "new", {"index.html": "new"}), earlier)
    assert contents(earlier) == EARLIER


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"index.html": "mine"}, "holds index.html, and is not a site that cardgames built"),
        ({"index.html": "mine", RECEIPT: "{"}, "is damaged"),
        ({"index.html": "mine", RECEIPT: '{"format": 2, "files": []}'}, "a newer release"),
    ],
)
def test_a_folder_that_is_not_ours_is_refused(files, words, tmp_path, refusal):
    assert words in refusal(make(tmp_path / "folder", files))
    assert contents(tmp_path / "folder") == {"index.html": "mine"}


def test_a_file_is_refused(earlier, refusal):
    assert "is a file" in refusal(earlier / "index.html")


def test_a_missing_extra_is_named(tmp_path, refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupyterlite_core", None)
    assert "jupyterlite_core" in site.EXTRA
    assert 'pip install ".[site]"' in refusal(tmp_path / "new")


def test_a_missing_npm_is_named(tmp_path, refusal, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs npm, which comes with Node.js" in refusal(tmp_path / "new")
    assert not (tmp_path / "new").exists()


@pytest.mark.skipif(not shutil.which("npm"), reason="npm is not installed.")
def test_a_failed_download_of_pyodide_is_named_and_leaves_the_earlier_build(earlier, refusal):
    assert f"npm could not download {downloads.PYODIDE}" in refusal(earlier)
    assert contents(earlier) == EARLIER


def test_a_failed_download_of_a_wheel_is_named_and_leaves_the_earlier_build(earlier, refusal, monkeypatch):
    run = downloads.failure
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(downloads, "failure", lambda words, to: [] if "npm" in words else run(words, to))
    assert "pip could not download jupyterlab-widgets==" in refusal(earlier)
    assert contents(earlier) == EARLIER
