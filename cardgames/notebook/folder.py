"""The learner's own copy of the lessons."""

import shutil
from pathlib import Path
from typing import Any

from cardgames.notebook.editions import Edition
from cardgames.notebook.saving import replacing, unused_name

OFFERED = ".offered"  # a mark for each edition that was put beside an edited copy, so that it comes once
WIDGET = "application/vnd.jupyter.widget-view+json"


def originals() -> Path:
    """A wheel has the lessons inside the package, and a checkout has them beside it."""
    package = Path(__file__).parents[1]
    return package / "lessons" if (package / "lessons").is_dir() else package.parent / "lessons"


def copy_lessons(folder: Path) -> list[Path]:
    """Bring the folder up to date, and return the files that were written. No edit is ever lost."""
    notebooks = sorted(originals().glob("*.ipynb"))
    if not notebooks:
        raise ValueError(f"There are no lessons in {originals()}. Install cardgames again.")
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. The lessons need a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    return [file for original in notebooks for file in _update(original, folder / original.name)]


def newer_copy(notebook: Path) -> Path | None:
    """Today's edition, if it stands beside an older one that the learner has edited."""
    if not (beside := _beside(notebook)):
        return None
    today = Edition.of(originals() / notebook.name)
    current = next((file for file in (notebook, *beside) if Edition.of(file).comes_from(today)), None)
    return None if current == notebook else current


def fresh_copy(notebook: Path) -> Path | None:
    """If the learner's notebook no longer says what the original does, put the original beside it."""
    original = originals() / notebook.name
    if not original.exists() or Edition.of(notebook).now == Edition.of(original).now:
        return None
    return _copy(original, unused_name(notebook, "fresh"))


def drop_widgets(model: dict[str, Any], **_: Any) -> None:
    """Before Jupyter saves: a widget dies with its kernel, so keep only the words that stand in for it."""
    if model["type"] == "notebook":
        model["content"].get("metadata", {}).pop("widgets", None)
        for cell in model["content"].get("cells", ()):
            for output in cell.get("outputs", ()):
                output.get("data", {}).pop(WIDGET, None)


def _update(original: Path, notebook: Path) -> list[Path]:
    if not notebook.exists():
        return [_copy(original, notebook)]
    today = Edition.of(original)
    copies = {file: Edition.of(file) for file in (notebook, *_beside(notebook))}
    old = [file for file, edition in copies.items() if not edition.comes_from(today)]
    replaced = [_copy(original, file) for file in old if copies[file].is_unedited]
    offered = notebook.parent / OFFERED / str(today.now)
    if replaced or len(old) < len(copies) or offered.exists():
        return replaced
    new = _copy(original, unused_name(notebook, "new"))
    offered.parent.mkdir(exist_ok=True)
    offered.touch()
    return [new]


def _beside(notebook: Path) -> list[Path]:
    found = notebook.parent.glob(f"{notebook.stem}-new-*.ipynb")
    return sorted(file for file in found if file.stem.removeprefix(f"{notebook.stem}-new-").isdecimal())


def _copy(original: Path, copy: Path) -> Path:
    with replacing(copy) as draft:  # Half a notebook would pass for the learner's work next time.
        shutil.copyfile(original, draft)
    return copy
