"""Writing a learner's files so that a full disk, a crash or a second kernel cannot spoil them."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

PATIENCE = 3  # seconds, after which another's draft is taken for the remains of a crash


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Yields a draft to write, which then takes the file's place. Other writers wait while it exists."""
    draft = file.with_suffix(".tmp")
    _claim(draft)
    try:
        yield draft
        draft.replace(file)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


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
