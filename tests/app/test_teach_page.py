"""The Teach page in a real browser: its downloads, and each kind of projector link."""

import re
from zipfile import ZipFile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cardgames.classroom.printables import built_files
from cardgames.classroom.printables.projector import projector_links
from cardgames.course import usual
from cardgames.display.screen import Message
from cardgames.notebook.contents import LESSONS, entry
from cardgames.screens.teach import Teach
from tests.controls import box, button
from tests.site.building import WORD


def lesson(page, number):
    return page.locator(f'[data-lesson="{number}"]')


def downloaded(page, offer):
    with page.expect_download() as download:
        offer.click()
    return download.value


def test_only_a_built_sheet_is_offered_and_missing_ones_are_explained(tmp_path, monkeypatch):
    with pytest.raises(ValueError, match="That sheet is not in"):
        Teach().act(Message("sheet", "../04-rising-odds.ipynb"))
    monkeypatch.setattr(built_files, "folder", lambda: tmp_path)
    html = Teach().draw().html
    assert "There are no printables in" in html and "<button" not in html


def test_it_offers_the_printables_and_every_lessons_links(app, page):
    page.goto(f"{app.url}/teach?teacher={WORD}")
    expect(lesson(page, len(LESSONS)).get_by_role("link", name="Odds lab")).to_be_visible()
    for one in LESSONS:
        addresses = lesson(page, one.number).get_by_role("link").evaluate_all("all => all.map(a => a.href)")
        in_the_app = [address.replace("/?", "?") for address in addresses if "/live/" not in address]
        assert in_the_app == [(app.url + path).replace("/?", "?") for path in projector_links(one).values()]
    sheet = downloaded(page, button(lesson(page, 4), "sheet:04-worksheet.html"))
    assert sheet.suggested_filename == "04-worksheet.html"
    assert sheet.path().read_bytes() == (built_files.folder() / "04-worksheet.html").read_bytes()
    with ZipFile(downloaded(page, button(page, "zip")).path()) as archive:
        packed = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
    files = {file.name: file.read_bytes() for file in built_files.folder().glob("*.html")}
    assert packed.keys() == files.keys()
    for name, content in files.items():  # Only the way to the app differs: it leads to this one.
        if b"localhost" in content:
            assert f"{app.url}/class".encode() in packed[name]
        else:
            assert packed[name] == content
    found = Axe().run(page).response["violations"]
    assert [one["id"] for one in found if one["impact"] in ("serious", "critical")] == []


def test_a_double_click_makes_one_quiz(app, page):
    page.goto(f"{app.url}/teach?teacher={WORD}")
    names = []
    page.on("download", lambda download: names.append(download.suggested_filename))
    page.locator("details:has([data-action=quiz]) summary").click()
    box(page, "lesson-4").check()
    with page.expect_download():
        button(page, "quiz").dblclick()
    with page.expect_download(lambda download: download.suggested_filename == "glossary.html"):
        button(page, "sheet:glossary.html").click()  # A second quiz would come before this.
    assert sum(name.startswith("quiz") for name in names) == 1


def test_a_reload_keeps_the_picked_questions(app, page):
    page.goto(f"{app.url}/teach?teacher={WORD}")
    page.locator("details:has([data-action=quiz]) summary").click()
    box(page, "lesson-13").check()
    box(page, "13.practice.third_key").check()
    expect(page).to_have_url(re.compile("third_key"))
    marks = page.locator("[data-marks]").get_attribute("data-marks")
    page.reload()
    expect(page.locator("[data-marks]")).to_have_attribute("data-marks", marks)
    expect(page.frame_locator(".teach iframe").locator(".quiz")).to_contain_text("opens a door")


@pytest.mark.parametrize(("number", "seats_shown"), [(5, 2), (8, 0), (10, 1)])
def test_a_position_opens_face_up_face_down_or_to_play(app, page, number, seats_shown):
    page.goto(app.url + projector_links(entry(number))["Position"])
    expect(page.locator("[data-step]")).to_have_attribute("data-step", "0")
    expect(page.get_by_label("Projector")).to_be_checked()
    for seat, hand in enumerate(usual.position(number).hands):
        place = page.locator(f'[data-at="{seat}"]')
        expect(place.locator(".cg-count")).to_have_text(str(len(hand)))
        shown = place.locator("[data-card]").evaluate_all("all => all.map(one => one.dataset.card)")
        assert sorted(shown) == (sorted(map(str, hand)) if seat < seats_shown else [])


def test_the_vote_and_the_odds_lab_open_at_their_lesson(app, page):
    page.goto(app.url + projector_links(entry(11))["Vote"])
    expect(page.get_by_role("heading", level=1)).to_have_text(LESSONS[10].question)
    page.goto(app.url + projector_links(entry(11))["Odds lab"])
    button(page, "play:10").click()
    expect(page.get_by_role("img", name="hoarder. After 10 games").first).to_be_visible()
