"""The app with no server: its pages, and one folder of everything that they load, named for its content."""

import gzip
import json
import re
from collections.abc import Mapping
from hashlib import sha256
from itertools import cycle
from pathlib import Path

from cardgames.classroom import teachers_link
from cardgames.classroom.printables import built_files
from cardgames.notebook.contents import LESSONS
from cardgames.screens.pages import BAR, PAGES, pages_under
from cardgames.site import compiling, pages, runtime
from cardgames.site.compiling import Files
from cardgames.site.host import in_folders
from cardgames.site.notebooks import ASSETS

NOT_FOR_THE_APP = re.compile(r"(app|cli|site/assets)/|course/.*/(paper|worksheet)\.toml")  # the keys
FOR_TEACH = re.compile(r"cardgames/(lessons/teacher/|course/(unit/.*|.*/practice)\.toml)")
NOT_FOR_PLAY = re.compile(
    r"cardgames/(ask/|classroom/|screens/(odds_lab|period|puzzles)/|course/.+/(?!__init__|lesson\.toml)[^/]+$)"
)
LATER_PACKS = {"teach.pack": FOR_TEACH, "more.pack": NOT_FOR_PLAY}  # worker.js says which pages need each.
TESTS = "cardgames/course/unit/"
SHOWN = re.compile(r"cardgames/course/")  # A solution may be a function's source.
NOT_FOR_PLAYING = re.compile(r"numpy/(testing|fft)/|.*\.dist-info/")
# Quizzes and marks come from the lessons' exercises, which import the other wheels. So those come later.
NOT_LATER = ("cardgames", "jedi", "markupsafe", "micropip", "numpy", *runtime.OF_THE_KERNEL)
FOR_FILES = ("charset_normalizer", "python_calamine")  # Of the later wheels, these read what a user uploads.
SCRIPTS = ("app.js", "worker.js", "storage.js")
OUTSIDE_THE_FOLDER = ("app.html", "icon.html", "app/app.css", "app/offline.js")  # yet part of a release
LIBRARIES = ("markupsafe", "platformdirs", "segno")


def build(folder: Path, pyodide: Path, keys: bool) -> None:
    """`pyodide` is the folder that `runtime.write` made, which will stand in live/."""
    files = {name: (ASSETS / "app" / name).read_bytes() for name in SCRIPTS}
    first = _first(pyodide, keys)
    for pack, wanted in LATER_PACKS.items():
        files[pack] = _packed({name: first.pop(name) for name in list(first) if wanted.match(name)})
    files["first.pack"] = _packed(first)
    later = [wheel.name for wheel in sorted(pyodide.glob("*.whl")) if not wheel.name.startswith(NOT_LATER)]
    sizes = {name: (pyodide / name).stat().st_size for name in ("pyodide.asm.wasm", runtime.STDLIB)}
    sizes["first.pack"] = len(files["first.pack"])
    python = f"../live/{pyodide.name}/"
    by_need = {
        "files": [name for name in later if name.startswith(FOR_FILES)],
        "exercises": [name for name in later if not name.startswith(FOR_FILES)],
    }
    parts = {"PYTHON": f"../{python}", "SIZES": sizes, "LATER": by_need}
    parts["TEACHER"] = teachers_link.digest(teachers_link.word())
    files["worker.js"] = _constants(parts) + files["worker.js"]
    titles = {path: page.title for path, page in PAGES.items() if page.on_the_site}
    template = [(ASSETS / name).read_bytes() for name in OUTSIDE_THE_FOLDER]
    release = sha256(b"".join([*files.values(), *template])).hexdigest()[:12]
    (folder / release).mkdir(parents=True)
    for name, content in files.items():
        (folder / release / name).write_bytes(content)
    for path, lesson in zip(titles, cycle(LESSONS[2:])):  # Each has a question to wait with.
        html = pages.TEMPLATES.get_template("app.html").render(
            path=path,
            titles=titles,
            bar=BAR,
            pages_under=pages_under,
            in_folders=in_folders,
            root="../" if path else "./",
            release=release,
            lesson=lesson,
        )
        (folder / path).mkdir(exist_ok=True)
        (folder / path / "index.html").write_text(html, encoding="utf-8")
    kept = [*(f"./{in_folders(path)}" for path in titles), *(f"{release}/{name}" for name in files)]
    kept += [python + name for name in (*runtime.CORE, *later)]
    offline = _constants({"RELEASE": release, "FILES": kept}) + (ASSETS / "app" / "offline.js").read_bytes()
    (folder / "offline.js").write_bytes(offline)


def _constants(values: Mapping[str, object]) -> bytes:
    return "".join(f"const {name} = {json.dumps(value)};\n" for name, value in values.items()).encode()


def ours(keys: bool) -> Files:
    """This project, with its printables."""
    files = runtime.this_project(NOT_FOR_THE_APP)
    for name, html in built_files.read_all(keys).items():
        files[f"cardgames/lessons/teacher/{name}"] = html.encode()
    return {name: content for name, content in files.items() if keys or not name.startswith(TESTS)}


def _first(pyodide: Path, keys: bool) -> Files:
    files = ours(keys)
    for library in LIBRARIES:
        files |= runtime.installed(library)
    files = compiling.compiled({"first": files}, pyodide, SHOWN)["first"]
    files |= runtime.unpacked(next(pyodide.glob("numpy-*.whl")))
    return {name: content for name, content in files.items() if not NOT_FOR_PLAYING.match(name)}


def _packed(files: Files) -> bytes:
    """A line of names and sizes, then the contents. The browser unpacks this while Python starts."""
    files = {name: files[name] for name in sorted(files)}
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    return gzip.compress(b"".join([sizes.encode(), b"\n", *files.values()]), mtime=0)
