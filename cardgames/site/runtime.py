"""Pyodide, with a lock file that lists this site's wheels and nothing else."""

import json
import re
import tarfile
from collections.abc import Mapping
from hashlib import sha256
from importlib.metadata import distribution, version
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import cardgames
from cardgames.site import compiling, notebooks
from cardgames.site.compiling import Files
from cardgames.site.downloads import Downloads

LOCK, STDLIB = "pyodide-lock.json", "python_stdlib.zip"
CORE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", STDLIB, LOCK)
FRONT_ENDS = ("jupyterlab_widgets", "jupyterlite_pyodide_kernel")  # These wheels hold no Python to run.
# The kernel's front end holds these, and would otherwise install them one by one, from source.
OF_THE_KERNEL = ("ipykernel", "piplite", "pyodide_kernel")
FOR_THE_APP_ALONE = ("python-calamine",)
# The kernel insists that jedi be installed, but starts faster without its code.
NOT_FOR_THE_KERNEL = re.compile(
    r"jedi/|[^/]*\.data/|[^/]*/(lab|nb)extension/|.*/tests/|.*/widgetbundle\.js"
    r"|.*\.(pyi|pxd|h|a|c)$|numpy/(f2py|_pyinstaller|random/_examples)/"
    r"|plotly/(express|figure_factory|matplotlylib|package_data/datasets)/"  # They need pandas or Matplotlib.
)
PLOTLY_JS = "plotly/package_data/plotly.min.js"
NEVER_PACKED = re.compile(r"lessons/|__main__|.*__pycache__")
NOT_FOR_NOTEBOOKS = re.compile(
    r"(app|classroom|cli|screens|site|course/class_games|course/unit)/|table/shared"
    r"|course/(.*/)?((activity|cover)\.py|(paper|worksheet)\.toml)"
)


def write(parent: Path, fetched: Downloads) -> Path:
    """Gives the folder, which the notebooks and the app share. Another Python gets another name."""
    folder = parent / "pyodide"
    folder.mkdir(parents=True)
    for name in CORE:
        (folder / name).write_bytes(_from_npm(fetched.pyodide, name))
    bundles = {
        wheel.name: _slimmed(wheel) for name, wheel in fetched.wheels.items() if name not in FRONT_ENDS
    }
    bundles[fetched.wheels["plotly"].name][PLOTLY_JS] = _from_npm(fetched.charts, "plotly-cartesian.min.js")
    bundles |= {STDLIB: unpacked(folder / STDLIB)} | _of_the_kernel(fetched) | _markupsafe() | _our_wheel()
    for name, files in compiling.compiled(bundles, folder).items():
        _pack(folder / name, files)
    digest = sha256(b"".join((folder / name).read_bytes() for name in CORE)).hexdigest()
    packages = {entry["name"]: entry for entry in map(_entry, sorted(folder.glob("*.whl")))}
    lock = json.loads((folder / LOCK).read_bytes()) | {"packages": packages}
    (folder / LOCK).write_text(json.dumps(lock), encoding="utf-8")
    return folder.rename(parent / f"pyodide-{digest[:8]}")


def options(folder: Path) -> dict[str, object]:
    """The kernel loads its wheels as it starts. A lock file from a browser's cache might name older ones."""
    lock = (folder / LOCK).read_bytes()
    address = f"./{folder.name}/{LOCK}?{sha256(lock).hexdigest()[:8]}"
    packages = [name for name in json.loads(lock)["packages"] if name not in FOR_THE_APP_ALONE]
    return {"packages": packages, "lockFileURL": address}


def unpacked(wheel: Path | BytesIO) -> Files:
    with ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _from_npm(package: Path, name: str) -> bytes:
    with tarfile.open(package) as archive:
        content = archive.extractfile(f"package/{name}")
        assert content
        return content.read()


def _slimmed(wheel: Path) -> Files:
    """A whole class downloads these at once, so they go without their tests and their front ends."""
    return {name: content for name, content in unpacked(wheel).items() if not NOT_FOR_THE_KERNEL.match(name)}


def _of_the_kernel(fetched: Downloads) -> dict[str, Files]:
    inside = unpacked(fetched.wheels["jupyterlite_pyodide_kernel"])
    wheels = {Path(path).name: content for path, content in inside.items() if path.endswith(".whl")}
    return {name: unpacked(BytesIO(wheels[name])) for name in wheels if name.startswith(OF_THE_KERNEL)}


def installed(name: str) -> Files:
    """An installed package's Python files and its license. MarkupSafe works without its compiled part."""
    files = distribution(name).files or ()
    wanted = (file for file in files if re.search(r"\.py$|/METADATA$|/LICENSE", str(file)))
    return {file.as_posix(): file.read_binary() for file in wanted}


def this_project(unwanted: re.Pattern[str]) -> Files:
    """From the running package, so that a checkout and an installed wheel give the same."""
    package = Path(cardgames.__file__).parent
    paths = [path.relative_to(package).as_posix() for path in package.rglob("*") if path.is_file()]
    files = {
        f"cardgames/{path}": (package / path).read_bytes()
        for path in paths
        if not (NEVER_PACKED.match(path) or unwanted.match(path))
    }
    for name, notebook in notebooks.live().items():  # "Reset this lesson" copies from these.
        files[f"cardgames/lessons/{name}"] = json.dumps(notebooks.without_outputs(notebook)).encode()
    return files


def _markupsafe() -> dict[str, Files]:
    """It has no wheel for the browser."""
    return {f"markupsafe-{version('markupsafe')}-py3-none-any.whl": installed("markupsafe")}


def _our_wheel() -> dict[str, Files]:
    files, release = this_project(NOT_FOR_NOTEBOOKS), version("cardgames-classroom")
    stem = f"cardgames_classroom-{release}"
    about = f"Metadata-Version: 2.1\nName: cardgames-classroom\nVersion: {release}\n"
    files[f"{stem}.dist-info/METADATA"] = about.encode()
    return {f"{stem}-py3-none-any.whl": files}


def _pack(wheel: Path, files: Mapping[str, bytes]) -> None:
    with ZipFile(wheel, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)  # Undated: each build is the same.


def _entry(wheel: Path) -> dict[str, object]:
    name, release = wheel.name.split("-")[:2]
    digest = sha256(wheel.read_bytes()).hexdigest()
    # A browser that kept an earlier build's wheel must not take it for this one.
    wheel = wheel.rename(wheel.with_name(wheel.name.replace(f"-{release}-", f"-{release}-0{digest[:8]}-")))
    return {
        "name": name.lower().replace("_", "-"),
        "version": release,
        "file_name": wheel.name,
        "sha256": digest,
        "install_dir": "site",
        "package_type": "package",
        "imports": [],
        "depends": [],
    }
