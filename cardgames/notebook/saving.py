"""Writing files so that a full disk, a crash or a second kernel cannot spoil them."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

PATIENCE = (
    3  # seconds to wait for a file that is held. After that, another's draft is the remains of a crash.
)


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Yields a draft to write, which then takes the file's place. Other writers wait while it exists."""
    draft = file.with_name(f"{file.name}.tmp")
    _claim(draft)
    try:
        yield draft
        move(draft, file)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def move(file: Path, to: Path) -> None:
    """On Windows this is refused for a moment, while a virus scanner or OneDrive holds either file."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            file.replace(to)
            return
        time.sleep(0.01)
    file.replace(to)


def unused_name(file: Path, word: str) -> Path:
    """A name beside this file that nothing has yet: lesson-04-old-1.json."""
    names = (file.with_stem(f"{file.stem}-{word}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _claim(draft: Path) -> None:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(FileExistsError), draft.open("x"):
            return
        time.sleep(0.01)
