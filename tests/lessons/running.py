"""Running a lesson under nbval, once, for all that tests, benchmarks and stored outputs need to know."""

import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from html import unescape
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell

from cardgames.notebook.contents import LESSONS
from tests.browsing import ROOT

FOLDER = ROOT / "lessons"
WRITTEN = [entry for entry in LESSONS if (FOLDER / entry.file).exists()]
START = """
import time as _time
_started = _time.process_time()
from tests.lessons.probe import Probe as _Probe
_probe = _Probe(_started)
"""


def read(entry):
    return nbformat.read(FOLDER / entry.file, as_version=4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def run(notebook, use=True):
    """Run a copy in an empty folder and, with `use`, work through it. Returns the probe's report."""
    sources = [START, *(cell.source for cell in code_cells(notebook)), f"_probe.report(use={use})"]
    copy = nbformat.v4.new_notebook(cells=list(map(new_code_cell, sources)))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        nbformat.write(copy, Path(folder, "lesson.ipynb"))
        settings = {"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "IPYTHONDIR": folder}
        nbval = [
            "-p",
            "nbval.plugin",
            "--nbval-lax",
            "--nbval-current-env",
            "--nbval-kernel-startup-timeout=300",
        ]
        done = subprocess.run(
            [sys.executable, "-m", "pytest", "-qx", "--color=no", *nbval, "lesson.ipynb"],
            cwd=folder,
            env=os.environ | settings | {"PYTHONUTF8": "1", "PYTEST_ADDOPTS": ""},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        assert done.returncode == 0, re.sub(r"\x1b\[[\d;]*m", "", done.stdout + done.stderr)[-4000:]
        report = json.loads(Path(folder, "report.json").read_text(encoding="utf-8"))
    for cell, result in zip(code_cells(notebook), report["cells"], strict=True):
        assert result["finished"], f"This cell did not finish, or ends in a bare chart:\n{cell.source}"
    return report


def fingerprint(cell, result):
    """It changes with a cell's code or content, but not with styles, entities or a float's last digits."""
    content = {key: value for key, value in result.items() if key not in ("wall", "cpu")}
    unstyled = re.sub(r"<style>.*?</style>|<defs>.*?</defs>", "", json.dumps(content))
    rounded = json.loads(unstyled, parse_float=lambda text: f"{round(float(text), 9) + 0.0:.6g}")
    text = json.dumps([cell.source, rounded], sort_keys=True)
    return hashlib.sha256(unescape(text).encode()).hexdigest()[:12]
