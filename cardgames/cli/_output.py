"""The files that a command writes: whole or not at all, and never in place of something else."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from cardgames.notebook.saving import replacing


def check_output(flag: str, file: Path | None, endings: Sequence[str], inputs: Iterable[Path] = ()) -> None:
    """Only an earlier file of the same type may be replaced. `--csv *.txt` must not cost a hand-in."""
    if not file or not file.exists():
        return
    if not file.is_file() or file.suffix.lower() not in endings:
        raise ValueError(f"{file} would be overwritten. Give {flag} a name that ends in {endings[0]}.")
    if any(given.exists() and file.samefile(given) for given in inputs):
        raise ValueError(f"{file} is to be read, and would be overwritten. Give {flag} another name.")


def write_whole(file: Path, text: str) -> None:
    try:
        with replacing(file.resolve()) as draft:
            draft.write_bytes(text.encode(errors="replace"))
    except OSError as fault:
        raise ValueError(f"{file} could not be written ({fault.strerror}), so nothing was changed.") from None
