"""An uploaded file of questions is read in a process of its own, so that it cannot stall the app."""

import json
import os
import subprocess
import sys
from contextlib import suppress

from cardgames.classroom.printables.exam import Printed
from cardgames.classroom.printables.quiz import offered
from cardgames.notebook.bank import check_size, read_given

SECONDS = 20
MOST_MEMORY = 300 * 2**20  # bytes, beyond what Python has taken by then
LONGEST_RESULT = 5_000_000  # characters
TOO_MUCH = "{} takes too long, or too much memory. Use smaller numbers, or fewer questions."


def read_upload(file: str, content: bytes, seed: int) -> dict[str, Printed]:
    check_size(file, len(content))
    if sys.platform == "emscripten":  # The browser's Python has no processes, and no other visitors.
        return _read(file, content, seed)
    request = json.dumps([file, content.hex(), seed]).encode()
    command = [sys.executable, "-P", "-m", __name__]
    same_packages = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    try:
        done = subprocess.run(
            command, input=request, capture_output=True, timeout=SECONDS, check=True, env=same_packages
        )
    except subprocess.SubprocessError:
        raise ValueError(TOO_MUCH.format(file)) from None
    match json.loads(done.stdout):
        case str(refusal):
            raise ValueError(refusal)
        case found:
            return {name: Printed(*fields) for name, fields in found.items()}


def _read(file: str, content: bytes, seed: int) -> dict[str, Printed]:
    defined = read_given(file, content)
    return offered({name: (f"{file}, {name}", define) for name, define in defined.items()}, seed)


def _limit_memory() -> None:
    """Only Linux keeps to such a limit."""
    if sys.platform == "linux":
        import resource

        import psutil

        most = psutil.Process().memory_info().vms + MOST_MEMORY
        with suppress(ValueError):  # There is a lower limit already.
            resource.setrlimit(resource.RLIMIT_AS, (most, most))


def _answer(file: str, content: str, seed: int) -> str:
    try:
        answer = json.dumps(_read(file, bytes.fromhex(content), seed))
    except ValueError as refusal:
        is_too_much = isinstance(refusal.__cause__, MemoryError)
        answer = json.dumps(TOO_MUCH.format(file) if is_too_much else str(refusal)[:1000])
    return answer if len(answer) <= LONGEST_RESULT else json.dumps(TOO_MUCH.format(file))


if __name__ == "__main__":
    _limit_memory()
    print(_answer(*json.load(sys.stdin)))
