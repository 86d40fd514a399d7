"""The wheels that the site packs for the browser. Nothing here downloads."""

import subprocess
import sys

from cardgames.site import licenses, runtime
from tests.lessons.running import WRITTEN, code_cells, read


def test_our_wheel_holds_what_notebooks_import_and_nothing_that_only_prints():
    (wheel,) = runtime._our_wheel().values()
    assert not [
        name for name in wheel if "printables" in name or name.endswith(("/paper.toml", "/worksheet.toml"))
    ]
    packed = {name.removesuffix(".py").removesuffix("/__init__") for name in wheel}
    lines = [line for one in WRITTEN for cell in code_cells(read(one)) for line in cell.source.splitlines()]
    code = [line for line in lines if line.startswith("from cardgames")]
    code += [f"Lesson({one.number})" for one in WRITTEN]
    code += [f"import cardgames.course.{one.folder}.numbers" for one in WRITTEN if one.has("numbers")]
    code += ["import sys; print(*(name for name in sys.modules if name.startswith('cardgames')))"]
    imported = subprocess.check_output([sys.executable, "-c", "\n".join(code)], text=True).split()
    assert "cardgames.course.lesson04.pictures" in imported
    assert {name.replace(".", "/") for name in imported} - packed == set()


def test_markupsafe_works_as_packed_and_has_its_notice(tmp_path):
    ((name, files),) = runtime._markupsafe().items()
    runtime._pack(wheel := tmp_path / name, files)
    code = "import sys; sys.path.append(sys.argv[1]); import markupsafe; print(markupsafe.escape('<'))"
    assert subprocess.check_output([sys.executable, "-IS", "-c", code, wheel], text=True).strip() == "&lt;"
    notices = licenses.notices(tmp_path)["Python packages"]
    (notice,) = (text for name, text in notices.items() if name.startswith("markupsafe"))
    assert "Redistribution and use" in notice
