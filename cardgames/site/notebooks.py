"""The notebooks as the site has them."""

import json
import re
from pathlib import Path
from typing import Any

from cardgames.notebook.folder import originals

Notebook = dict[str, Any]

ASSETS = Path(__file__).with_name("assets")
PLAY = "play.ipynb"
HOW_TO_START = re.compile(r"\*\*To start, open the Run menu and choose Run All Cells\.\*\* Then[^.]*\. ?")
KERNEL = {"display_name": "Python (Pyodide)", "language": "python", "name": "python"}


def live() -> dict[str, Notebook]:
    """By file name. They start by themselves, so they do not say how to."""
    found = {
        file.name: json.loads(file.read_bytes())
        for file in [*sorted(originals().glob("*.ipynb")), ASSETS / PLAY]
    }
    for notebook in found.values():
        notebook["metadata"]["kernelspec"] = KERNEL
        for cell in notebook["cells"]:
            cell["source"] = HOW_TO_START.sub("", "".join(cell["source"]))
    return found


def without_outputs(notebook: Notebook) -> Notebook:
    cells = [cell | {"outputs": []} if "outputs" in cell else cell for cell in notebook["cells"]]
    return notebook | {"cells": cells}
