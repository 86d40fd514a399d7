"""Set everything up in a local environment, then start it. Python itself is all that you need.

python start.py            the app
python start.py lessons    the lessons, in JupyterLab
python start.py site DIR   the lessons and the app as a static site
python start.py test       the quick tests; with --all, every test
python start.py --help     every other command
"""

from __future__ import annotations  # An older Python must get as far as the message that says so.

import hashlib
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECEIPT = ENVIRONMENT / "installed.txt"  # Written last, so an interrupted install leaves none.
OLDEST_PYTHON = (3, 11)
TO_RUN, TO_BUILD_SITE, TO_TEST = SETS = ".", ".[site]", ".[dev,dask,site]"  # Each includes those before it.
CAUSES = {  # what pip prints: what that means. Pip blames a package even when it could not connect.
    "No space left|not enough space|quota exceeded": "The disk is full. Make 2 GB of room",
    "CERTIFICATE_VERIFY_FAILED": "The network's certificate is not trusted. Ask for it, name it in PIP_CERT",
    "Long Path": "This folder's path is too long for Windows. Move the folder nearer to C:\\",
    "Permission denied|Access is denied": "A file is locked. Close any running cardgames",
    "connection broken|ConnectionError|ProxyError|timed out": "The download failed. Check the connection",
}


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
        return test(arguments[1:])
    if not arguments or (arguments[0].startswith("-") and arguments != ["--help"]):
        arguments = ["app", *arguments]
    named = {"CARDGAMES_COMMAND": "python start.py"}  # for its help: `cardgames` is not on the path
    return subprocess.call([PYTHON, "-m", "cardgames", *arguments], env=os.environ | named)


def test(arguments: list[str]) -> int:
    pytest: list[str | Path] = [PYTHON, "-m", "pytest", "--numprocesses=2"]
    if "--all" not in arguments:
        return subprocess.call([*pytest, "-m", "not slow", *arguments], cwd=ROOT)
    # A file's tests stay with one worker, since they share a server or a built site.
    others = ["--dist=loadfile", *(argument for argument in arguments if argument != "--all")]
    return subprocess.call([*pytest, *others], cwd=ROOT, env=os.environ | {"CARDGAMES_TEST_DOWNLOADS": "1"})


def set_up(wanted: str) -> None:
    installed = what_is_installed()
    if installed in SETS[SETS.index(wanted) :]:
        return
    print("Setting up cardgames. This needs the internet, and happens only once.", flush=True)
    RECEIPT.unlink(missing_ok=True)
    if not installed:
        step(1, "Making a local environment in .venv")
        shutil.rmtree(ENVIRONMENT, ignore_errors=True)
        # If that environment was activated, this very Python has just gone with it.
        if not succeeds(getattr(sys, "_base_executable", sys.executable), "-m", "venv", ENVIRONMENT):
            sys.exit(
                f"Python could not make {ENVIRONMENT}. Check that you may write there. "
                "On Debian or Ubuntu, install python3-venv."
            )
    pinned = ["--constraint", "requirements-dev.txt", "--only-binary", ":all:"]
    pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *pinned]
    uv: list[str | Path] = [PYTHON, "-m", "uv", "pip", "install", "--python", PYTHON, *pinned]
    step(2, "Fetching the installer")
    has_uv = succeeds(*pip, "--quiet", "uv")
    step(3, "Installing the packages")
    # uv is ten times as fast, but only pip knows of a school's proxy or mirror in pip's own settings.
    installed_by_uv = has_uv and succeeds(*uv, "--editable", wanted)
    if not installed_by_uv and (printed := failure(*pip, "--editable", wanted)):
        sys.exit(f"\nThe packages could not be installed. {cause(printed)}")
    RECEIPT.write_text(f"{fingerprint()} {wanted}", encoding="utf-8")
    print("Ready.", flush=True)


def cause(printed: str) -> str:
    """Why pip failed, and what to do about it."""
    for signs, meaning in CAUSES.items():
        if re.search(signs, printed):
            return f"{meaning}, and run the same command again."
    if lacking := re.search(r"(?:\(constraint\)|No matching distribution found for) ([\w.-]+)", printed):
        return (
            f"No ready-made {lacking[1]} was found for Python {platform.python_version()} on "
            f"{sysconfig.get_platform()}. cardgames needs a 64-bit Python from 3.11 to 3.15: on Windows the "
            "x64 one, even on an ARM computer, and on a Mac with macOS 12 or later. See docs/install.md."
        )
    return "The lines above say why."


def what_is_installed() -> str | None:
    """None unless the environment is whole, and was made for these requirements in this folder."""
    # The Python behind the environment may have been removed or upgraded, which leaves its files in place.
    if not RECEIPT.exists() or failure(PYTHON, "-I", "-c", "import typer", shown=False):
        return None
    made_for, _, installed = RECEIPT.read_text(encoding="utf-8").partition(" ")
    return installed if made_for == fingerprint() and installed in SETS else None


def fingerprint() -> str:
    lists = [(ROOT / name).read_bytes() for name in ("requirements-dev.txt", "pyproject.toml")]
    return hashlib.sha256(b"".join([*lists, os.fsencode(ROOT)])).hexdigest()


def step(number: int, what: str) -> None:
    print(f"[{number}/3] {what} ...", flush=True)


def succeeds(*command: str | Path) -> bool:
    return subprocess.call(command, cwd=ROOT) == 0


def failure(*command: str | Path, shown: bool = True) -> str:
    """Nothing if the command succeeds. Otherwise what it printed."""
    try:
        process = subprocess.Popen(
            command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
        )
    except OSError as fault:
        return str(fault)
    printed = ""
    with process:
        for line in process.stdout or ():
            printed += line
            if shown:
                print(line, end="", flush=True)
    return f"{printed}Exit status {process.returncode}." if process.returncode else ""


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
