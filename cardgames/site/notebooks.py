"""The notebooks as the site has them."""

import json
from pathlib import Path

from cardgames.notebook.editions import Notebook, stamp
from cardgames.notebook.folder import originals

ASSETS = Path(__file__).with_name("assets")
KERNEL = {"display_name": "Python (Pyodide)", "language": "python", "name": "python"}


def live() -> dict[str, Notebook]:
    """By file name."""
    files = sorted(originals().glob("*.ipynb"))
    found = {file.name: json.loads(file.read_bytes()) for file in files}
    for notebook in found.values():
        notebook["metadata"]["kernelspec"] = KERNEL
        stamp(notebook)
    return found


def without_outputs(notebook: Notebook) -> Notebook:
    cells = [cell | {"outputs": []} if "outputs" in cell else cell for cell in notebook["cells"]]
    return notebook | {"cells": cells}
