"""Compiling Python ahead of time, which a visitor's browser would otherwise do at every start."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from cardgames.site.downloads import failure

Files = dict[str, bytes]  # by path
COMPILER = Path(__file__).with_name("assets") / "compile.mjs"
CACHED = "__pycache__/{}.cpython-314.pyc"
SHOWN = re.compile(r"cardgames/")  # Lessons show this code as well as run it.
SELDOM_RUN = re.compile(  # Source is smaller, and the build is quicker.
    r"(multiprocessing|_pyrepl|xmlrpc|wsgiref|dbm|xml/sax)/|(doctest|mailbox|_py[a-z]+)\.py"
    r"|((ftp|imap|plist|pop|smtp)lib|http/(cookiejar|server)|optparse|pickletools)\.py"
    r"|encodings/(?!__init__|aliases|utf_8|ascii|latin_1|cp437)|pygments/lexers/(?!__init__|_mapping|python)"
    r"|plotly/graph_objs/(?!_(_init__|figure|bar|scatter|layout|deprecations)\.py|bar/|scatter/|layout/)"
    r"|plotly/graph_objs/layout/(geo|map|polar|scene|smith|template/data|ternary)/"
    r"|narwhals/(_(arrow|dask|duckdb|ibis|pandas_like|polars|spark_like|sql)|testing)/"
)


def compiled(bundles: Mapping[str, Files], pyodide: Path, shown: re.Pattern[str] = SHOWN) -> dict[str, Files]:
    """Each bundle with compiled code in place of its source, or beside what is `shown`."""
    every = {name: content for files in bundles.values() for name, content in files.items()}
    wanted = {name: every[name] for name in every if name.endswith(".py") and not SELDOM_RUN.match(name)}
    code = _compile(wanted, pyodide)

    def replaced(files: Files) -> Files:
        files = dict(files)
        for name in files.keys() & code.keys():
            if shown.match(name):
                files[(Path(name).parent / CACHED.format(Path(name).stem)).as_posix()] = code[name]
            else:
                files[f"{name}c"] = code[name]
                del files[name]
        return files

    return {bundle: replaced(files) for bundle, files in bundles.items()}


def _compile(files: Files, pyodide: Path) -> Files:
    """Only the browser's own Python writes code that it can read, so Node.js runs that."""
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        with ZipFile(work / "source.zip", "w") as source:
            for name in files:
                source.writestr(name, files[name])
        if why := failure([shutil.which("node") or "node", str(COMPILER), str(pyodide)], work):
            raise ValueError(
                f"Node.js could not run Pyodide, so nothing was changed. Try a newer one. It said: {why[-1]}"
            )
        with ZipFile(work / "compiled.zip") as done:
            return {name: done.read(name) for name in done.namelist()}
