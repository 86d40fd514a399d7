"""Python for the browser, fetched by npm and pip, so that their settings for a proxy or mirror apply."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

# These belong together, and with jupyterlite-core in pyproject.toml. Change them together.
PYODIDE = "pyodide@314.0.8"
PLATFORM = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
# The usual kinds of chart, in a third of the script. Its major version is that of the wheel's script.
CHARTS = "plotly.js-cartesian-dist-min@4.1.1"
WHEELS = Path(__file__).with_name("assets") / "wheels.txt"


@dataclass(frozen=True)
class Downloads:
    pyodide: Path  # npm's archive
    charts: Path  # the same
    wheels: dict[str, Path]  # by name, with underscores


def fetch(folder: Path) -> Downloads:
    npm = shutil.which("npm")
    if not npm:
        raise ValueError(
            "Building the site needs npm, which comes with Node.js. Install that, and try again."
        )
    folder.mkdir()
    for package in (PYODIDE, CHARTS):
        if why := failure([npm, "pack", package, "--loglevel=error"], folder):
            raise _missing(f"npm could not download {package}", why[0])
    pip = [sys.executable, "-m", "pip", "download", "--disable-pip-version-check", "--no-deps", *PLATFORM]
    why = failure([*pip, "--only-binary", ":all:", "--requirement", str(WHEELS)], folder)
    if why:
        raise _missing(f"pip could not download {_blamed(why)}", why[-1])
    return Downloads(
        next(folder.glob("pyodide*.tgz")),
        next(folder.glob("plotly*.tgz")),
        {wheel.name.split("-")[0]: wheel for wheel in folder.glob("*.whl")},
    )


def failure(command: list[str], folder: Path) -> list[str]:
    """Nothing if the command succeeds. Otherwise the lines that it printed."""
    done = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    if not done.returncode:
        return []
    return [line for line in done.stdout.splitlines() if line.strip()] or [f"Exit status {done.returncode}."]


def _blamed(printed: list[str]) -> str:
    """pip stops at the first wheel that it cannot get, so that is the last one it names."""
    pins = [line for line in WHEELS.read_text(encoding="utf-8").splitlines() if line[:1].isalpha()]
    return next((pin for line in reversed(printed) for pin in pins if pin in line.split()), "the wheels")


def _missing(what: str, why: str) -> ValueError:
    return ValueError(f"{what}, so nothing was changed. Check the connection, and try again. It said: {why}")
