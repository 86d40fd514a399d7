"""The license notices of everything that the site hands on, taken from the packages themselves."""

import json
import re
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from cardgames.site.notebooks import ASSETS

NOTICE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)(?!.*\.pyc?$)", re.IGNORECASE)
# JupyterLite's pages are built from JupyterLab's parts, which name its license but do not hold it.
INSTALLED = ("cardgames-classroom", "jupyterlite-core", "jupyterlab")
IN_THE_APP = ("platformdirs", "segno")


def notices(site: Path, wheels: Iterable[Path] = ()) -> dict[str, dict[str, str]]:
    """Heading: name: text. `wheels` are those that the site holds unpacked."""
    packed = [wheel for wheel in (*site.rglob("*.whl"), *wheels) if not wheel.name.startswith("cardgames")]
    return {
        "This course, and JupyterLite": dict(map(_installed, INSTALLED)),
        "Python for the browser, and compiled-in libraries": {
            file.stem.replace("-", " "): file.read_text(encoding="utf-8")
            for file in sorted((ASSETS / "licenses").iterdir())
        },
        "Python packages": dict(sorted([*map(_packed, packed), *map(_installed, IN_THE_APP)])),
        "Scripts and fonts in the live notebooks": dict(sorted(_bundled(site))),
    }


def _installed(name: str) -> tuple[str, str]:
    package = distribution(name)
    files = [file for file in package.files or () if ".dist-info/" in str(file) and NOTICE.search(file.name)]
    return f"{name} {package.version}", "\n\n".join(file.read_text(encoding="utf-8") for file in files)


def _packed(wheel: Path) -> tuple[str, str]:
    with ZipFile(wheel) as archive:
        files = [file for file in archive.namelist() if NOTICE.search(file.rpartition("/")[2])]
        texts = [f"[{file}]\n\n{archive.read(file).decode(errors='replace')}" for file in files]
    return " ".join(wheel.name.split("-")[:2]), "\n\n".join(texts)


def _bundled(site: Path) -> Iterable[tuple[str, str]]:
    for listing in site.rglob("third-party-licenses.json"):
        for one in json.loads(listing.read_bytes())["packages"]:
            yield (
                f"{one['name']} {one['versionInfo']}",
                one["extractedText"] or f"License: {one['licenseId']}",
            )
