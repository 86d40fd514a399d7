"""The package as people install it: far from the checkout, from a wheel and from a git URL.

CARDGAMES_TEST_PYTHON names a newer Python. If it is set, all installs but the first use it.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from cardgames.notebook.contents import LESSONS
from cardgames.site.downloads import WHEELS
from tests.app.clicking import OLD_MAID, advance, open_table
from tests.browsing import ROOT, serving
from tests.downloading import downloads
from tests.lessons.lab import TOKEN, lessons_served, predict, wait_until_alive
from tests.lessons.viewing import go_to_section

pytestmark = downloads

NEWEST = os.environ.get("CARDGAMES_TEST_PYTHON")
needs_newest = pytest.mark.skipif(not NEWEST, reason="Set CARDGAMES_TEST_PYTHON to a newer Python to try.")
PLATFORMS = ["x86_64-pc-windows-msvc", "x86_64-apple-darwin", "aarch64-apple-darwin"]
PLATFORMS += ["x86_64-manylinux_2_28", "aarch64-manylinux_2_28"]
UV = [sys.executable, "-m", "uv"]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the work tree as it is now."""
    folder = tmp_path_factory.mktemp("clone") / "cardgames"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__"))
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--message", "The work tree"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(clone):
    run(*UV, "build", "--python", sys.executable, cwd=clone)  # by way of the source distribution
    return next(clone.glob("dist/*.whl"))


@pytest.fixture(scope="module")
def install(tmp_path_factory, clone, wheel):
    """Gives the Python of a new environment, which holds only what the package asks for."""
    sources = {"wheel": wheel.as_uri(), "git": f"git+{clone.as_uri()}"}

    def installed(source, python, *more, extras=""):
        folder = tmp_path_factory.mktemp("environment")
        run(*UV, "venv", "--python", python or sys.executable, folder, cwd=folder)
        python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        wanted = [f"cardgames-classroom{extras} @ {sources[source]}", *more]
        run(*UV, "pip", "install", "--python", python, "-c", "requirements-dev.txt", *wanted, cwd=clone)
        return python

    return installed


def test_the_wheel_is_small_typed_and_whole(clone, wheel):
    with ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    sources = run("git", "ls-files", "cardgames", "lessons", cwd=clone).splitlines()
    assert packed == {f"cardgames/{name}" if name.startswith("lessons/") else name for name in sources}
    wanted = ["py.typed", "app/.streamlit/config.toml", "lessons/teacher/index.html"]
    assert {f"cardgames/{name}" for name in wanted} <= packed
    assert wheel.stat().st_size < 10e6


@pytest.mark.parametrize(("source", "python"), [("wheel", None), ("git", NEWEST)], ids=["wheel", "git"])
def test_the_commands_work_once_installed(install, source, python, page, tmp_path, monkeypatch):
    python = install(source, python)
    monkeypatch.setenv("PYTHONSAFEPATH", "1")  # Even a server that starts in the checkout must not use it.
    where = run(python, "-c", "import cardgames; print(cardgames.__file__)", cwd=ROOT)
    assert Path(where.strip()).resolve().is_relative_to(python.parents[1].resolve())
    cardgames = shutil.which("cardgames", path=python.parent)

    result = json.loads(run(cardgames, "simulate", "--games", "20000", "--seed", "1", "--json", cwd=tmp_path))
    assert result["loses"][0]["value"] == pytest.approx(0.386, abs=0.015)

    monkeypatch.setattr(sys, "executable", str(python))  # for the servers
    command = ["-m", "cardgames", "app", "--no-browser", "--port", "{port}"]
    with serving(*command, cwd=tmp_path) as app:
        page.goto(f"{app.url}/?game=old-maid&players=4&seed=7")
        page.locator("[data-move]").first.click(timeout=180_000)
        expect(page.locator("[data-step]")).to_have_attribute("data-step", "1")
        expect(page.get_by_role("button", name="Deploy")).to_have_count(0)  # The settings came along.
        page.goto(f"{app.url}/teach")
        with page.expect_download() as download:
            page.get_by_role("button", name="Everything, as a zip").click()
        assert download.value.path().stat().st_size > 1000

    with lessons_served(tmp_path) as lab:
        assert {lesson.file for lesson in LESSONS} <= {file.name for file in (tmp_path / "lessons").iterdir()}
        page.goto(f"{lab.url}/lab/tree/{LESSONS[4].file}?token={TOKEN}")
        wait_until_alive(page)
        predict(page)
        go_to_section(page, 3)
        expect(page.locator(".kit .gtitle").first).to_be_attached()


def test_the_site_builds_once_installed(install, tmp_path):
    python = install("wheel", NEWEST, extras="[site]")
    run(python, "-m", "cardgames", "site", "site", cwd=tmp_path)
    (for_the_browser,) = tmp_path.glob("site/live/pyodide*/cardgames*.whl")
    with ZipFile(for_the_browser) as archive:
        wanted = {"cardgames/table/assets/table.js", *(f"cardgames/lessons/{one.file}" for one in LESSONS)}
        assert wanted <= set(archive.namelist())
    assert len(list(tmp_path.glob("site/read/*.html"))) == len(LESSONS) + 1  # and the glossary
    assert (tmp_path / "site/teacher/index.html").is_file()
    notices = (tmp_path / "site/licenses.html").read_text(encoding="utf-8")
    pins = [line for line in WHEELS.read_text(encoding="utf-8").splitlines() if "==" in line]
    for name in ["Pyodide", "@lumino/widgets", *(pin.replace("-", "_").replace("==", " ") for pin in pins)]:
        assert f"<summary>{name}" in notices
    assert "<summary>markupsafe" in notices and "<pre></pre>" not in notices


@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_lock_file_needs_no_compiler(platform, monkeypatch):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "12.0")
    ready_made = ["pyproject.toml", "--all-extras", "-c", "requirements-dev.txt", "--only-binary", ":all:"]
    locked = set((ROOT / "requirements-dev.txt").read_text(encoding="utf-8").split())
    for python in ("3.11", "3.12", "3.13", "3.14", "3.15"):
        target = ["--python", sys.executable, "--python-platform", platform, "--python-version", python]
        pins = run(*UV, "pip", "compile", "--no-header", "--no-annotate", *ready_made, *target, cwd=ROOT)
        assert set(pins.split()) <= locked


def test_hosts_install_only_what_running_needs():
    pinned = ["pyproject.toml", "--universal", "-c", "requirements-dev.txt", "--python-version", "3.11"]
    needed = run(*UV, "pip", "compile", "--no-header", "--no-annotate", *pinned, cwd=ROOT).splitlines()
    listed = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    assert [line for line in listed if not line.startswith("#")] == needed


def test_the_lowest_versions_that_are_allowed_work(clone, page, tmp_path, monkeypatch):
    run(*UV, "venv", "--python", sys.executable, tmp_path / "lowest", cwd=clone)
    python = tmp_path / "lowest" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    lowest = ["--resolution", "lowest-direct", "--requirement", "pyproject.toml", "--extra", "dask"]
    run(*UV, "pip", "install", "--python", python, *lowest, cwd=clone)
    tools = ["pytest", "hypothesis", "playwright", "nbformat", "openpyxl"]
    run(*UV, "pip", "install", "--python", python, ".", *tools, cwd=clone)
    tests = ["tests/app/test_commands.py", "tests/classroom/test_tallies.py", "tests/notebook/test_panels.py"]
    assert " passed" in run(python, "-m", "pytest", "-q", "-m", "not slow", *tests, cwd=clone)
    monkeypatch.setattr(sys, "executable", str(python))  # for the server
    with serving("-m", "cardgames", "app", "--no-browser", "--port", "{port}", cwd=clone) as app:
        advance(open_table(page, app.url + OLD_MAID))


@needs_newest
def test_the_rules_the_seeds_and_the_rooms_hold_on_the_newest_python(install, clone):
    python = install("wheel", NEWEST, "pytest", "hypothesis", "nbformat", "playwright")
    assert " passed" in run(
        python, "-m", "pytest", "-q", "tests/engine", "tests/classroom/test_rooms.py", cwd=clone
    )
