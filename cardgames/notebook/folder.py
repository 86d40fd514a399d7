"""The learner's own copy of the lessons."""

import json
import shutil
from pathlib import Path
from typing import Any

from cardgames.notebook.saving import replacing, unused_name

WIDGET = "application/vnd.jupyter.widget-view+json"


def originals() -> Path:
    """A wheel has the lessons inside the package, and a checkout has them beside it."""
    package = Path(__file__).parents[1]
    return package / "lessons" if (package / "lessons").is_dir() else package.parent / "lessons"


def copy_lessons(folder: Path) -> list[Path]:
    """Copy the notebooks that the folder lacks, and return them. What is there already stays as it is."""
    notebooks = sorted(originals().glob("*.ipynb"))
    if not notebooks:
        raise ValueError(f"There are no lessons in {originals()}. Install cardgames again.")
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. The lessons need a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    return [_copy(file, folder / file.name) for file in notebooks if not (folder / file.name).exists()]


def fresh_copy(notebook: Path) -> Path | None:
    """If the learner's notebook no longer says what the original does, put the original beside it."""
    original = originals() / notebook.name
    if not original.exists() or _sources(notebook) == _sources(original):
        return None
    return _copy(original, unused_name(notebook, "fresh"))


def drop_widgets(model: dict[str, Any], **_: Any) -> None:
    """Before Jupyter saves: a widget dies with its kernel, so keep only the words that stand in for it."""
    if model["type"] == "notebook":
        model["content"].get("metadata", {}).pop("widgets", None)
        for cell in model["content"].get("cells", ()):
            for output in cell.get("outputs", ()):
                output.get("data", {}).pop(WIDGET, None)


def _copy(original: Path, copy: Path) -> Path:
    with replacing(copy) as draft:  # Half a notebook would pass for the learner's work next time.
        shutil.copyfile(original, draft)
    return copy


def _sources(notebook: Path) -> list[str] | None:
    try:
        return ["".join(cell["source"]) for cell in json.loads(notebook.read_bytes())["cells"]]
    except (OSError, ValueError, KeyError, TypeError):
        return None
