"""The live notebooks: JupyterLite, set up to ask nothing of any other host."""

import json
import shutil
import sys
from pathlib import Path

from cardgames.site import notebooks, pages, runtime
from cardgames.site.downloads import Downloads, failure
from cardgames.site.notebooks import ASSETS

EXTENSIONS = (*runtime.FRONT_ENDS, "anywidget")
OUR_TAGS = '<link rel="stylesheet" href="../live.css"><script type="module" src="../live.js"></script>'
QUICK_START = "quick-start.mjs"
APPS = ("notebooks", "tree", "edit")
UNWANTED = [f"@jupyter-notebook/notebook-extension:{name}" for name in ("tab-icon", "trusted", "kernel-logo")]
SETTINGS = {
    "@jupyter-notebook/application-extension:top": {"visible": "no"},  # Our bar takes its place.
    "@jupyter-notebook/notebook-extension:scroll-output": {"autoScrollOutputs": False},
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},  # Cells would jump as they load.
}


def build(folder: Path, fetched: Downloads, pyodide: Path, work: Path) -> None:
    (work / "files").mkdir(parents=True)
    for name, notebook in notebooks.live().items():
        _write(work / "files" / name, notebook)
    kernel = {
        "pyodideUrl": f"./{pyodide.name}/{QUICK_START}",
        "loadPyodideOptions": runtime.options(pyodide),
        "disablePyPIFallback": True,
    }
    page = {
        "appName": "Cards and chance",
        "appUrl": "./tree",
        "disabledExtensions": UNWANTED,
        "exposeAppInBrowser": True,  # for live.js
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
        "settingsOverrides": SETTINGS,
    }
    options = {
        "output_dir": str(folder),
        "apps": APPS,
        "federated_extensions": [str(fetched.wheels[name]) for name in EXTENSIONS],
        "ignore_sys_prefix": True,  # Whatever else is installed on this computer stays out.
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
    }
    _write(work / "jupyter-lite.json", {"jupyter-lite-schema-version": 0, "jupyter-config-data": page})
    _write(work / "jupyter_lite_config.json", {"LiteBuildConfig": options})
    if why := failure([sys.executable, "-m", "jupyterlite_core", "build"], work):
        raise ValueError(f"JupyterLite could not be built, so nothing was changed. It said: {why[-1]}")
    shutil.move(pyodide, folder / pyodide.name)
    shutil.copyfile(ASSETS / QUICK_START, folder / pyodide.name / QUICK_START)
    for file in (*ASSETS.glob("live.*"), *ASSETS.glob("alive.*")):
        shutil.copyfile(file, folder / file.name)
    _write(folder / "app-links.json", pages.app_links())
    first = f"<script>{(ASSETS / 'before-jupyter.js').read_text(encoding='utf-8')}</script>"
    for name in APPS:
        index = folder / name / "index.html"
        tags = first + (OUR_TAGS if name == "notebooks" else "")
        index.write_bytes(index.read_bytes().replace(b"</head>", f"{tags}</head>".encode()))


def _write(file: Path, content: object) -> None:
    file.write_text(json.dumps(content), encoding="utf-8")
