"""The pages that need no Python, and so no download."""

import json
import re
from html import unescape
from urllib.parse import unquote, urlsplit
from zipfile import ZipFile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cardgames.notebook.contents import LESSONS, entry
from cardgames.screens.pages import PAGES
from cardgames.site import licenses, notebooks, pages
from tests.site.visiting import SUB_PATH, hosted

PHONE = {"width": 360, "height": 700}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    pages.write(root / SUB_PATH)
    return root


@pytest.fixture(scope="module")
def site(root):
    with hosted(root) as address:
        yield address


def test_every_link_is_relative_and_leads_somewhere(root):
    folder, live, followed = root / SUB_PATH, notebooks.live(), set()
    for file in folder.rglob("*.html"):
        for link in re.findall(r'(?:href|src)="(?!data:|#)([^"]*)"', file.read_text(encoding="utf-8")):
            address = urlsplit(unescape(link))
            assert not address.netloc, (file, link)
            target = (file.parent / unquote(address.path)).resolve().relative_to(folder.resolve())
            if target.parts[0] == "live":
                assert not address.query or address.query.removeprefix("path=") in live, (file, link)
            elif target.parts[0] == "app":
                assert PAGES["".join(target.parts[1:])].on_the_site, (file, link)
            else:
                assert (folder / target).is_file(), (file, link)
            followed |= {target.as_posix(), address.query}
    for lesson in LESSONS:
        assert {f"path={lesson.file}", f"read/{lesson.file.replace('.ipynb', '.html')}"} <= followed
    assert {"app", "app/class", "licenses.html", "teacher/index.html"} <= followed


def test_the_notices_cover_the_runtime_and_each_wheel_and_bundle(tmp_path):
    with ZipFile(tmp_path / "dice-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("dice-1.0.dist-info/licenses/LICENSE.txt", "Copyright Ann")
        wheel.writestr("dice/_vendor/COPYING", "Copyright Ben")
        wheel.writestr("dice/licenses.py", "print()")
    coin = {"name": "coin", "versionInfo": "2.0", "licenseId": "MIT", "extractedText": "Copyright Cat"}
    (tmp_path / "third-party-licenses.json").write_text(json.dumps({"packages": [coin]}), encoding="utf-8")
    texts = {name: text for part in licenses.notices(tmp_path).values() for name, text in part.items()}
    assert re.findall(r"Copyright \w+|print", texts["dice 1.0"]) == ["Copyright Ann", "Copyright Ben"]
    assert texts["coin 2.0"] == "Copyright Cat"
    assert (
        "Mozilla Public License Version 2.0" in texts["Pyodide"] and "source code is at" in texts["Pyodide"]
    )
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in texts["CPython"]
    assert all("copyright" in text.lower() for text in texts.values())


def test_each_link_to_the_glossary_has_its_place_there(root):
    read = {file.name: file.read_text(encoding="utf-8") for file in (root / SUB_PATH / "read").iterdir()}
    linked = set(re.findall(r'href="glossary\.html#([^"]*)"', "".join(read.values())))
    assert linked and linked <= set(re.findall(r'<section id="([^"]*)"', read["glossary.html"]))


def test_the_front_page_is_one_light_file(page, site):
    sizes = []
    page.on("response", lambda response: sizes.append(int(response.headers["content-length"])))
    page.goto(site)
    expect(page.locator(".lessons li")).to_have_count(len(LESSONS))
    assert len(sizes) == 1 and sizes[0] < 1_000_000


def test_a_lesson_can_be_read_without_scripts_and_keeps_its_answer_folded(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(site)
    page.get_by_label("Just read it: lesson 4").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(entry(4).title)
    expect(page.get_by_alt_text("A table of Old Maid").first).to_be_visible()
    expect(page.get_by_text("Run All Cells")).to_have_count(0)
    expect(page.get_by_text("36.9%").filter(visible=True)).to_have_count(0)
    page.locator("details", has_text="The probability does rise").locator("summary").click()
    expect(page.get_by_text("36.9%").filter(visible=True).first).to_be_visible()


@pytest.mark.parametrize("path", ["", "read/04-rising-odds.html", "rules/old-maid.html", "licenses.html"])
def test_a_page_fits_a_phone_and_is_accessible(new_page, site, path):
    page = new_page(viewport=PHONE)
    page.goto(site + path)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    found = Axe().run(page, options={"runOnly": ["wcag2a", "wcag2aa"], "resultTypes": ["violations"]})
    assert not found.violations_count, found.generate_report()
