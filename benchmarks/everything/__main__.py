"""Times each public function, page and command once, on small and large inputs, in both Pythons.

Run `python -m benchmarks.everything`. Times are CPU time. A page's time is Python's share, without the
drawing. The browser's Python is the built site's own, run by Node.js.
"""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.everything import commands, inputs
from benchmarks.marks import seconds
from cardgames.site.app import NOT_LATER

HERE = Path(__file__).parent
IN_PYTHON = "import sys, time, benchmarks.everything.cases as it; it.run(time.process_time, sys.argv[1])"


def cases_in(folder, *command):
    """The seconds, by what was done and its input."""
    settings = os.environ | {"PYTHONPATH": str(HERE.parents[1])}
    lines = subprocess.check_output(command, cwd=folder, env=settings).splitlines()
    return {(what, name): time for what, name, time in map(json.loads, lines)}


def install_app(site, packages):
    """As the site's worker.js does. Gives the folder of its Pyodide."""
    (pyodide,) = site.glob("live/pyodide-*")
    for pack in site.glob("app/*/*.pack"):
        content = BytesIO(gzip.decompress(pack.read_bytes()))
        for name, size in json.loads(content.readline()).items():
            (packages / name).parent.mkdir(parents=True, exist_ok=True)
            (packages / name).write_bytes(content.read(size))
    for wheel in pyodide.glob("*.whl"):
        if not wheel.name.startswith(NOT_LATER):
            shutil.unpack_archive(wheel, packages, "zip")
    shutil.copy(HERE / "cases.py", packages)
    return pyodide


def show(what, name, *times):
    cells = ("" if time is None else f"{1000 * time:,.0f}" for time in times)
    print(f"| {what} | {name} | {' | '.join(cells)} |", flush=True)


def main(folder, site, wanted):
    os.environ["CARDGAMES_DATA"] = str(folder / "data")
    inputs.write(folder)
    print("| What | Input | Python, ms | The browser's Python, ms |\n|---|---|--:|--:|")
    if not site:
        site = folder / "site"
        show("`cardgames site`", "no input", seconds(*commands.CARDGAMES, "site", site), None)
    packages = folder / "packages"
    pyodide = install_app(site.resolve(), packages)
    here = cases_in(folder, sys.executable, "-c", IN_PYTHON, wanted)
    there = cases_in(folder, "node", HERE / "in_pyodide.mjs", pyodide, packages, wanted)
    for case in here:
        show(*case, here[case], there[case])
    for row in commands.timed(folder) if re.search(wanted, "commands") else ():
        show(*row, None)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="a site that is built from this code, to save building one")
    parser.add_argument("--only", default="", help='a pattern for groups and inputs, such as "tables.*900"')
    asked = parser.parse_args()
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        main(Path(temporary), asked.site, asked.only)
