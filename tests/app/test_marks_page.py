"""The Marks page in a real browser."""

from zipfile import ZipFile

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cardgames.classroom.marks.pile import LARGEST
from tests.browsing import ROOT

DATA = ROOT / "tests/data"
TOO_WIDE = "page => page.scrollWidth > page.clientWidth || page.getBoundingClientRect().right > innerWidth"


def drop(page, *paths):
    """As from the file manager."""
    drag = {
        "x": 300,
        "y": 300,
        "data": {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1},
    }
    session = page.context.new_cdp_session(page)
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", drag | {"type": kind})


def test_a_dropped_folder_is_marked_for_this_visitor_alone(app, page, new_page):
    page.goto(f"{app.url}/marks")
    expect(page.get_by_text("Drop hand-ins here")).to_be_visible()
    drop(page, DATA / "format-1/hand-ins")
    expect(page.get_by_role("heading", level=2).first).to_have_text("To go over tomorrow")
    expect(page.get_by_role("row", name="Pupil A").get_by_role("cell").first).to_have_text("6")
    page.get_by_label("Add files").set_input_files(list((DATA / "format-2/hand-ins").iterdir()))
    expect(page.get_by_role("rowheader", name="Ana")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    assert "\nPupil B,3," in download.value.path().read_text(encoding="utf-8-sig")
    found = Axe().run(page).response["violations"]
    assert [one["id"] for one in found if one["impact"] in ("serious", "critical")] == []

    other = new_page()
    other.goto(f"{app.url}/marks")
    expect(other.get_by_text("Drop hand-ins here")).to_be_visible()

    page.get_by_label("Hide names").check()
    expect(page.locator(".marks")).not_to_contain_text("Pupil A")
    for width in (1280, 360):
        page.set_viewport_size({"width": width, "height": 720})
        assert not page.locator(".marks").evaluate(TOO_WIDE)


def test_a_zip_at_the_limit_arrives_and_its_rows_can_be_split(app, page, tmp_path):
    with ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("photo.jpg", bytes(LARGEST - 10_000))
        archive.write(DATA / "hand-ins/two-computers.zip", "homework.zip")
    page.goto(f"{app.url}/marks")
    page.get_by_label("Choose files").set_input_files(tmp_path / "class.zip")
    expect(page.locator("[data-doubt=name_alone]")).to_contain_text("Ilse Varga", timeout=120_000)
    page.get_by_text("Split or join rows").click()
    page.get_by_role("checkbox", name="Ilse Varga").check()
    page.get_by_role("button", name="Split").click()
    expect(page.get_by_role("rowheader")).to_have_count(2)
    expect(page.locator("[data-doubt]")).to_have_count(0)
