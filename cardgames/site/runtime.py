"""Pyodide, with a lock file that lists this site's wheels and nothing else."""

import json
import re
import tarfile
from collections.abc import Mapping
from hashlib import sha256
from importlib.metadata import distribution, version
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import cardgames
from cardgames.site import notebooks
from cardgames.site.downloads import Downloads

LOCK = "pyodide-lock.json"
CORE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", LOCK)
FRONT_ENDS = ("jupyterlab_widgets", "jupyterlite_pyodide_kernel")  # These wheels hold no Python to run.
# The kernel insists that jedi be installed, but starts faster without its code.
NOT_FOR_THE_KERNEL = re.compile(r"jedi/|[^/]*\.data/|[^/]*/(lab|nb)extension/|.*/tests/|.*/widgetbundle\.js")
NOT_FOR_THE_BROWSER = re.compile(
    r"(app|classroom|cli|screens|site|lessons|course/class_games)/|__main__|.*__pycache__"
    r"|course/(.*/)?(activity|advice|cover|paper|projector|usual)\.py"
)


def write(folder: Path, fetched: Downloads) -> list[str]:
    """Gives the names of the packages, which the kernel loads all at once as it starts."""
    folder.mkdir(parents=True)
    with tarfile.open(fetched.pyodide) as archive:
        for member in archive:
            if (name := Path(member.name).name) in CORE and (content := archive.extractfile(member)):
                (folder / name).write_bytes(content.read())
    for name, wheel in fetched.wheels.items():
        if name not in FRONT_ENDS:
            _pack(folder / wheel.name, _slimmed(wheel))
    _pack_markupsafe(folder)
    _pack_this_project(folder)
    packages = {entry["name"]: entry for entry in map(_entry, sorted(folder.glob("*.whl")))}
    lock = json.loads((folder / LOCK).read_bytes()) | {"packages": packages}
    (folder / LOCK).write_text(json.dumps(lock), encoding="utf-8")
    return list(map(str, packages))


def _slimmed(wheel: Path) -> dict[str, bytes]:
    """A whole class downloads these at once, so they go without their tests and their front ends."""
    with ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not NOT_FOR_THE_KERNEL.match(name)}


def _pack_markupsafe(folder: Path) -> None:
    """It has no wheel for the browser, and works without its compiled part. Its license goes along."""
    installed = distribution("markupsafe")
    wanted = (file for file in installed.files or () if re.search(r"\.py$|/METADATA$|/LICENSE", str(file)))
    files = {file.as_posix(): file.read_binary() for file in wanted}
    _pack(folder / f"markupsafe-{installed.version}-py3-none-any.whl", files)


def _pack_this_project(folder: Path) -> None:
    """From the running package, so that a checkout and an installed wheel give the same."""
    package, release = Path(cardgames.__file__).parent, version("cardgames-classroom")
    paths = [path.relative_to(package) for path in package.rglob("*") if path.is_file()]
    files = {
        f"cardgames/{path.as_posix()}": (package / path).read_bytes()
        for path in paths
        if not NOT_FOR_THE_BROWSER.match(path.as_posix())
    }
    for name, notebook in notebooks.live().items():  # "Reset this lesson" copies from these.
        files[f"cardgames/lessons/{name}"] = json.dumps(notebooks.without_outputs(notebook)).encode()
    stem = f"cardgames_classroom-{release}"
    about = f"Metadata-Version: 2.1\nName: cardgames-classroom\nVersion: {release}\n"
    files[f"{stem}.dist-info/METADATA"] = about.encode()
    _pack(folder / f"{stem}-py3-none-any.whl", files)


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
