"""One build of the site for all tests, whichever folder or xdist worker they are in."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from cardgames.classroom.teachers_link import SETTING
from cardgames.site.destination import RECEIPT
from tests.site.visiting import SUB_PATH

WORD = "kingfisher"  # of the teacher's link


def build_once(tmp_path_factory):
    """The folder to serve. CARDGAMES_TEST_SITE may name one that has a site in SUB_PATH, built with WORD."""
    if given := os.environ.get("CARDGAMES_TEST_SITE"):
        return Path(given)
    own = tmp_path_factory.getbasetemp()
    root = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "site"
    root.mkdir(exist_ok=True)
    with closing(sqlite3.connect(root / "lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")  # a lock that every system has
        if not (root / SUB_PATH / RECEIPT).exists():
            command = [sys.executable, "-m", "cardgames", "site", SUB_PATH]
            subprocess.run(command, cwd=root, env=os.environ | {SETTING: WORD}, check=True)
    return root
