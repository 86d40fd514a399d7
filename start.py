"""Set everything up in a local environment, then start it. Python itself is all that you need.

python start.py            the app
python start.py lessons    the lessons, in JupyterLab
python start.py site DIR   the lessons as a static site
python start.py test       all tests
python start.py --help     every other command
"""

from __future__ import annotations  # An older Python must get as far as the message that says so.

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECEIPT = ENVIRONMENT / "installed.txt"  # Written last, so an interrupted install leaves none.
OLDEST_PYTHON = (3, 11)
TO_RUN, TO_BUILD_SITE, TO_TEST = SETS = ".", ".[site]", ".[dev,dask,site]"  # Each includes those before it.


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"cardgames needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    try:
        set_up(TO_TEST if testing else TO_BUILD_SITE if arguments[:1] == ["site"] else TO_RUN)
    except KeyboardInterrupt:
        sys.exit("\nThe set-up was interrupted. Run the same command again to finish it.")
    # Ctrl-C reaches the program too: let it stop in its own way.
    signal.signal(signal.SIGINT, lambda *_: None)
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    if not arguments or (arguments[0].startswith("-") and arguments != ["--help"]):
        arguments = ["app", *arguments]
    return subprocess.call([PYTHON, "-m", "cardgames", *arguments])


def set_up(wanted: str) -> None:
    installed = what_is_installed()
    if installed in SETS[SETS.index(wanted) :]:
        return
    print("Setting up cardgames. This needs the internet, and happens only once.", flush=True)
    RECEIPT.unlink(missing_ok=True)
    if not installed:
        step(1, "Making a local environment in .venv")
        shutil.rmtree(ENVIRONMENT, ignore_errors=True)
        if not succeeds(sys.executable, "-m", "venv", ENVIRONMENT):
            sys.exit("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")
    pinned = ["--constraint", "requirements.txt"]
    pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *pinned]
    uv: list[str | Path] = [PYTHON, "-m", "uv", "pip", "install", "--python", PYTHON, *pinned]
    step(2, "Fetching the installer")
    has_uv = succeeds(*pip, "--quiet", "uv")
    step(3, "Installing the packages")
    # uv is ten times as fast, but only pip knows of a school's proxy or mirror in pip's own settings.
    if not ((has_uv and succeeds(*uv, "--editable", wanted)) or succeeds(*pip, "--editable", wanted)):
        sys.exit("The packages could not be installed. Check the connection, and run the same command again.")
    RECEIPT.write_text(f"{fingerprint()} {wanted}", encoding="utf-8")
    print("Ready.", flush=True)


def what_is_installed() -> str | None:
    """None unless the environment is whole, and was made for these requirements in this folder."""
    if not (RECEIPT.exists() and PYTHON.exists()):
        return None
    made_for, _, installed = RECEIPT.read_text(encoding="utf-8").partition(" ")
    return installed if made_for == fingerprint() and installed in SETS else None


def fingerprint() -> str:
    lists = [(ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml")]
    return hashlib.sha256(b"".join([*lists, os.fsencode(ROOT)])).hexdigest()


def step(number: int, what: str) -> None:
    print(f"[{number}/3] {what} ...", flush=True)


def succeeds(*command: str | Path) -> bool:
    return subprocess.call(command, cwd=ROOT) == 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
