"""The benchmarks take too long to run here. But each must find what it imports from the project."""

import ast
from pathlib import Path
from pkgutil import resolve_name


def test_all_that_the_benchmarks_import_is_there():
    files = (Path(__file__).parents[1] / "benchmarks").rglob("*.py")
    lines = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    ours = [
        f"{line.module}.{one.name}"
        for line in lines
        if isinstance(line, ast.ImportFrom) and line.module.startswith(("cardgames", "tests", "benchmarks"))
        for one in line.names
    ]
    assert ours and all(resolve_name(name) is not None for name in ours)
