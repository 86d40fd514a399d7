"""The lessons and the app as a static site, for people who have a browser and no Python."""

from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from cardgames.site import destination

EXTRA = ("jupyterlite_core", "pip", "pygments")


def build(folder: Path, say: Callable[[str], object] = print, keys: bool = True) -> int:
    """Build the site, and give its size in bytes. The folder is not touched until the site is whole."""
    destination.check(folder)
    if missing := [module for module in EXTRA if not find_spec(module)]:
        raise ValueError(
            f"Building the site needs the `site` extra, and {missing[0]} is not installed. In the project's "
            'folder, run `python start.py site DIR`, or `pip install ".[site]"`.'
        )
    from cardgames.site import app, downloads, live, pages, runtime

    with TemporaryDirectory(prefix="cardgames-site-", ignore_cleanup_errors=True) as temporary:
        work = Path(temporary)
        say("[1/4] Downloading Python for the browser ...")
        fetched = downloads.fetch(work / "downloads")
        say("[2/4] Compiling Python and the app ...")
        pyodide = runtime.write(work, fetched)
        app.build(work / "site" / "app", pyodide, keys)
        say("[3/4] Building the live notebooks ...")
        live.build(work / "site" / "live", fetched, pyodide, work / "lite")
        say("[4/4] Writing the pages ...")
        pages.write(work / "site", [fetched.wheels[name] for name in runtime.FRONT_ENDS], keys)
        return destination.install(work / "site", folder)
