"""Putting a finished site in its folder. Only files that an earlier build made are replaced or removed."""

import json
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from cardgames.notebook.saving import move

FORMAT = 1
RECEIPT = "cardgames-site.json"


def check(folder: Path) -> set[str]:
    """The files of the earlier build, if any. A folder that is in use for something else is refused."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise ValueError(f"{folder} is a file. The site needs a folder.")
    if (folder / RECEIPT).exists():
        return _read(folder / RECEIPT)
    if others := sorted(path.name for path in folder.iterdir() if not path.name.startswith(".")):
        raise ValueError(
            f"{folder} holds {others[0]}, and is not a site that cardgames built. Name a new or empty folder."
        )
    return set()


def install(site: Path, folder: Path) -> int:
    """Gives the site's size in bytes."""
    old, new = check(folder), _files(site)
    if taken := sorted(name for name in new - old if (folder / name).exists()):
        raise ValueError(f"The site needs the name of your file {folder / taken[0]}. Move that file first.")
    folder.mkdir(parents=True, exist_ok=True)
    # A full disk stops the copying, while the old site is whole. Renaming then takes a moment.
    with TemporaryDirectory(prefix=".building-", dir=folder) as temporary:
        ready = Path(shutil.copytree(site, Path(temporary, "site"), copy_function=shutil.copyfile))
        _write(folder, old | new, ready)  # If this is interrupted, the next build knows what is its own.
        for name in new:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            move(ready / name, folder / name)
        for name in (old - new) & _files(folder):
            (folder / name).unlink()
            with suppress(OSError):  # A folder that still holds something stays.
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()
        _write(folder, new, ready)
    return sum((folder / name).stat().st_size for name in new)


def _files(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _write(folder: Path, files: Iterable[str], drafts: Path) -> None:
    receipt = {"format": FORMAT, "files": sorted(files)}
    (drafts / RECEIPT).write_text(json.dumps(receipt, indent=1) + "\n", encoding="utf-8")
    move(drafts / RECEIPT, folder / RECEIPT)


def _read(receipt: Path) -> set[str]:
    with suppress(ValueError, RecursionError):
        match json.loads(receipt.read_bytes()):
            case {"format": version, "files": list(files)} if version == FORMAT:
                return set(map(str, files))
    raise ValueError(f"{receipt} is damaged, or a newer release wrote it. Name a new or empty folder.")
