"""Finding a browser, and starting the project's servers on loopback. Benchmarks use this too."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

ROOT = Path(__file__).parent.parent
BROWSERS = [
    os.environ.get("BROWSER_PATH", ""),
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]


def find_browser():
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def missing(reason):
    """A test that lacks a program is skipped, but never in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def needed(program):
    return shutil.which(program) or missing(f"{program} is not installed. See docs/programmers/tests.md.")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving(*arguments, port=None, env=None, cwd=ROOT):
    """Run `python ARGUMENTS` until the block ends. "{port}" in an argument stands for a free port.

    Yields the process, with its `url`, its `port`, and `output()` for what it has printed.
    """
    port = port or free_port()
    command = [sys.executable, *(str(argument).replace("{port}", str(port)) for argument in arguments)]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        log = Path(folder, "log")
        with log.open("wb") as sink:
            server = psutil.Popen(
                command,
                cwd=cwd,
                env=os.environ | {"PYTHONUNBUFFERED": "1"} | (env or {}),
                stdin=subprocess.DEVNULL,
                stdout=sink,
                stderr=sink,
            )
        server.port, server.url = port, f"http://127.0.0.1:{port}"
        server.output = lambda: log.read_text(encoding="utf-8", errors="replace")
        try:
            _wait_for(server)
            yield server
        finally:
            with suppress(psutil.NoSuchProcess):
                for process in [*server.children(recursive=True), server]:
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
            server.wait()


def _wait_for(server):
    deadline = time.monotonic() + 120
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", server.port), timeout=1):
            return
        time.sleep(0.1)
    raise RuntimeError(f"The server did not start:\n{server.output()}")
