"""A visit by the teacher's link, on either host."""

import re

from playwright.sync_api import expect

from cardgames.classroom.printables import built_files
from tests.controls import page_link

ANSWERS = re.compile(r'class="answer"|Answer:|for the end:|-(key|plan)\.html')
KEY = '[data-action="sheet:04-key.html"]'


def stays_the_teachers(page, new_page, link):
    page.goto(link)
    expect(page.locator(KEY)).to_be_visible()
    expect(page).not_to_have_url(re.compile("teacher="))
    page_link(page, "").click()
    page_link(page, "rules").click()
    expect(page).to_have_url(re.compile("/rules"))
    page.reload()
    page_link(page, "teach").click()
    with page.expect_download() as download:
        page.locator(KEY).click()
    assert download.value.path().read_bytes() == (built_files.folder() / "04-key.html").read_bytes()

    pupil = new_page()
    pupil.goto(page.url)
    expect(pupil.locator("[data-no-keys]")).to_be_visible()
    expect(pupil.locator(KEY)).to_have_count(0)
