"""The whole site, served from a sub-path to a real browser that cannot reach any other host."""

import json

from playwright.sync_api import expect

from cardgames.notebook.contents import CONTENTS_PAGE, entry
from cardgames.notebook.editions import stamp
from cardgames.notebook.practice import exercises_of
from cardgames.site import notebooks
from tests.downloading import downloads
from tests.lessons import mishaps
from tests.lessons.slow import play_and_slide, slow_down
from tests.lessons.viewing import (
    CONTINUE,
    PHONE,
    control,
    expect_section,
    from_the_menu,
    go_to_section,
    prefer_notebook_view,
)
from tests.notebook import kit
from tests.site.visiting import KERNEL, SLOW, errors, open_notebook, predict, wait_until_run

pytestmark = downloads


def test_the_site_is_under_70_megabytes(built):
    assert sum(file.stat().st_size for file in built.rglob("*") if file.is_file()) < 70e6


def test_a_lesson_is_read_on_a_phone_and_goes_on_in_a_second_tab(new_page, site):
    page = new_page(viewport=PHONE, has_touch=True)
    page.goto(f"{site}live/notebooks/index.html?path={entry(4).file}")
    page.locator(CONTINUE).tap(timeout=SLOW)  # It need not wait for Python.
    expect_section(page, 2)
    expect(page.get_by_role("menubar")).to_have_count(0)
    exercise = page.locator(".kit-question").first
    exercise.get_by_role("textbox").fill("30%")
    exercise.locator(kit.CHECK).tap()
    expect(exercise.locator(kit.RIGHT)).to_be_visible()
    go_to_section(page, 3)
    expect(page.locator(".kit-covered").first).to_be_visible()

    other = page.context.new_page()
    other.goto(page.url)
    expect_section(other, 3)
    from_the_menu(other, "answers")
    other.locator(kit.MAKE_FILE).tap()
    with other.expect_download(timeout=SLOW) as download:
        other.locator(kit.DOWNLOAD).tap()
    handed_in = download.value.path().read_text(encoding="utf-8-sig")
    assert "Answer: 30%" in handed_in and handed_in.count("Skipped.") == len(exercises_of(4)) - 1
    assert not errors(page) + errors(other)


def test_a_game_is_played_to_the_end_and_the_links_lead_on(page, site):
    prefer_notebook_view(page)
    open_notebook(page, site, entry(1).file)
    page.locator("[data-move]").first.wait_for()
    tables = page.locator(".cg-table")
    live = tables.evaluate_all("tables => tables.findIndex((table) => table.querySelector('[data-move]'))")
    play_to_the_end(tables.nth(live))
    assert not errors(page)
    completed = page.evaluate(f"{KERNEL}.requestComplete({{code: 'Lesso', cursor_pos: 5}})")
    assert completed["content"]["matches"] == ["Lesson"]

    with page.expect_popup() as glossary:
        page.locator("a[href*='glossary.ipynb']").first.click()
    expect(glossary.value.locator("section:target")).to_be_in_viewport()
    page.locator(f"a[href*='{CONTENTS_PAGE}']").last.click()
    expect(page.get_by_text("Next: lesson 1")).to_be_visible(timeout=SLOW)


def play_to_the_end(table):
    while table.get_attribute("data-over") is None:
        step = table.get_attribute("data-step")
        table.locator("[data-move], [data-next]").filter(visible=True).first.press("Enter")
        expect(table).not_to_have_attribute("data-step", step)


def test_answers_and_edits_outlast_a_visit_and_the_original_can_be_had_again(page, site):
    prefer_notebook_view(page)
    open_notebook(page, site, entry(5).file)
    predict(page)
    exercise = page.locator(".kit-question", has=page.locator("input[type=text]")).first
    for guess in ("0.123", "0.456"):  # The second replaces a file that is there.
        exercise.get_by_role("textbox").fill(guess)
        exercise.get_by_role("textbox").press("Enter")
    page.locator(".jp-InputPlaceholder .jp-Placeholder-content").first.click()  # It unfolds.
    first_cell = page.locator(".jp-CodeCell").first.locator(".cm-content")
    first_cell.click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type("  # mine")
    page.keyboard.press("ControlOrMeta+Enter")
    page.locator(kit.MAKE_FILE).click()
    expect(page.locator(kit.FILE_IS_READY)).to_be_visible()
    page.evaluate("jupyterapp.commands.execute('docmanager:save').then(() => {})")
    assert page.evaluate("jupyterapp.serviceManager.kernels.runningCount") == 1

    page.reload()
    wait_until_run(page)
    assert "# mine" in stored(page, entry(5).file) and "jupyter.widget" not in stored(page, entry(5).file)
    expect(page.locator(".kit-covered")).to_have_count(0)
    expect(exercise.get_by_role("textbox")).to_have_value("0.456")

    control(page, "menu").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Use the site’s").click()
    page.locator(".jp-CodeCell").first.wait_for(timeout=SLOW)
    assert "# mine" not in stored(page, entry(5).file)
    assert "# mine" in stored(page, entry(5).file.replace(".ipynb", " (copy).ipynb"))


def test_two_tabs_keep_each_others_answers_though_one_is_slow_and_old(page, site):
    prefer_notebook_view(page)
    other = page.context.new_page()
    open_notebook(other, site, entry(4).file)
    predict(other)
    slow_down(page)
    page.add_init_script("delete AbortSignal.any")  # as before iOS 17.4
    open_notebook(page, site, entry(4).file)
    play_and_slide(page)

    other.locator(".kit-question textarea").fill("Zoë thinks so")
    other.locator(kit.NAME).fill("Zoë")
    other.locator(kit.MAKE_FILE).click()
    other.locator(kit.FILE_IS_READY).wait_for(timeout=SLOW)
    exercise = page.locator(".kit-question").first
    page.evaluate(f"void {KERNEL}.requestExecute({{code: 'sum(range(10**7))'}})")  # Python is busy.
    exercise.get_by_role("textbox").press_sequentially("0,30")
    page.keyboard.press("Enter")
    page.locator(kit.MAKE_FILE).click()
    with page.expect_download(timeout=SLOW) as download:
        page.locator(kit.DOWNLOAD).click(timeout=SLOW)
    handed_in = download.value.path().read_text(encoding="utf-8-sig")
    for words in ("Answers of Zoë", "Answer: 0,30\n    Right, after 1 check.", "Answer: Zoë thinks so"):
        assert words in handed_in
    assert not errors(page)


def test_a_returning_visitor_gets_the_new_lessons_and_keeps_their_edits(page, site):
    page.goto(f"{site}live/notebooks/index.html?path={entry(3).file}")
    page.locator(".jp-Cell").first.wait_for(timeout=SLOW)
    save = "([file, content]) => jupyterapp.serviceManager.contents.save(file, {type: 'notebook', format: 'json', content})"  # noqa: E501
    for number, edit in (1, ""), (2, " Mine."):
        old = notebooks.live()[entry(number).file]
        old["cells"][0]["source"] = "An older édition ♠"
        stamp(old)
        old["cells"][0]["source"] += edit
        page.evaluate(save, [entry(number).file, old])

    page.goto(f"{site}live/notebooks/index.html?path={entry(1).file}")
    expect(page.get_by_role("heading", name=entry(1).title)).to_be_visible(timeout=SLOW)
    wait_until_run(page)
    assert "An older" not in stored(page, entry(1).file)
    page.goto(f"{site}live/notebooks/index.html?path={entry(2).file}")
    page.get_by_role("link", name="Open the new version").click(timeout=SLOW)
    expect(page.get_by_role("heading", name=entry(2).title)).to_be_visible(timeout=SLOW)
    assert "Mine." in "".join(json.loads(stored(page, entry(2).file))["content"]["cells"][0]["source"])


def stored(page, file):
    read = (
        "async (file) => JSON.stringify(await jupyterapp.serviceManager.contents.get(file, {content: true}))"
    )
    return page.evaluate(read, file)


def test_where_python_does_not_start_the_bar_leads_to_the_app_and_the_plain_copy(new_page, site):
    page = new_page(service_workers="block")
    page.context.route("**/pyodide.mjs", lambda request: request.abort())
    page.clock.install()
    page.goto(f"{site}live/notebooks/index.html?path={entry(4).file}")
    expect(page.locator("#site-bar")).to_contain_text("Python")
    page.clock.fast_forward("02:00")
    expect(page.locator("#site-bar")).to_contain_text("may not work in this browser")
    page.locator("[data-action=menu]").click()
    position = page.get_by_role("link", name="Position").evaluate("link => link.href")
    assert position.startswith(f"{site}app/step/?game=old-maid")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Just read it").click()
    expect(page.get_by_text("This copy is for reading")).to_be_visible()
    expect(page.get_by_role("link", name="Position")).to_have_js_property("href", position)


def test_a_lesson_survives_changes_a_reload_and_a_restart(page, site):
    prefer_notebook_view(page)
    open_notebook(page, site, entry(4).file)
    mishaps.break_later_cells(page)
    page.reload()
    mishaps.find_the_change_and_undo_it(page)
    mishaps.check_only_the_code_on_the_page(page)
    mishaps.restart_python(page)
