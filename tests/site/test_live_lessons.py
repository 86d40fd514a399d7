"""Every lesson in the browser's Python. That is slow to start, so they take turns in one page."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from cardgames.notebook.contents import CONTENTS_PAGE, LESSONS
from cardgames.notebook.markdown import unmarked
from cardgames.notebook.script import script_of
from tests.downloading import downloads
from tests.lessons.viewing import PHONE, prefer_notebook_view, what_scrolls_sideways
from tests.notebook import kit
from tests.site.visiting import KERNEL, SLOW, errors, open_notebook, predict

pytestmark = downloads

FORGET = "import ipywidgets; ipywidgets.Widget.close_all(); get_ipython().reset(new_session=False)"
TAKE_A_TURN = """async (file) => {
  const alive = await import("../alive.js");
  const { bringToLife } = await import("../alive.lesson.js");
  const panel = jupyterapp.shell.currentWidget;
  panel.removeClass("lesson-view");
  const original = await alive.originalOf(file, "../files");
  panel.context.model.fromJSON(original);
  let state;
  await bringToLife(jupyterapp, panel, original, (now) => (state = now), { wants: () => true });
  return state;
}"""
SHOW_EVERY_SECTION = """() => {
  const panel = jupyterapp.shell.currentWidget;
  panel.addClass("lesson-view");
  for (const cell of panel.content.widgets) {
    cell.removeClass("lesson-elsewhere");
    cell.updateEditorConfig({ lineWrap: true });
  }
}"""


@pytest.fixture(scope="module")
def shared_page(browser, site):
    hosts = set()
    with browser.new_context(viewport=PHONE) as visitor:
        visitor.set_default_timeout(SLOW)
        visitor.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
        page = visitor.new_page()
        prefer_notebook_view(page)
        open_notebook(page, site, CONTENTS_PAGE)
        yield page
    assert hosts <= {"127.0.0.1", None}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"lesson{lesson.number:02}")
def test_a_lesson_runs_and_finds_what_it_finds_on_a_computer(shared_page, lesson):
    page = shared_page
    page.evaluate(f"(code) => {KERNEL}.requestExecute({{code, silent: true}}).done", FORGET)
    state = page.evaluate(TAKE_A_TURN, lesson.file)
    assert (state, errors(page)) == ("ready", [])
    page.evaluate(SHOW_EVERY_SECTION)
    predict(page)
    for line in script_of(lesson.number).findings():  # Integers have 32 bits here, and overflow silently.
        expect(page.locator(".kit li", has_text=unmarked(line))).to_be_attached(timeout=SLOW)
    for slider in page.locator(".kit").get_by_role("slider").all():
        slider.press("End")
    for choices in page.locator(".kit .widget-toggle-buttons").all():
        choices.get_by_role("button").last.click()
    # Python answers in order, so by this reply it has dealt with every control.
    page.locator(kit.MAKE_FILE).click()
    expect(page.locator(kit.FILE_IS_READY)).to_be_visible(timeout=SLOW)
    for chart in page.locator(".kit [aria-label^='Chart:']").all():
        expect(chart.locator(".gtitle")).to_be_attached(timeout=SLOW)
    assert not errors(page)
    assert not what_scrolls_sideways(page)
