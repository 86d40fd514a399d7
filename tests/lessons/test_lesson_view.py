"""Lesson view in JupyterLab. The site has the same script: see tests/site/test_live.py."""

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from cardgames.notebook.contents import entry
from cardgames.notebook.hand_in import read
from cardgames.notebook.practice import exercises_of
from tests.lessons import mishaps
from tests.lessons.lab import TOKEN, lessons_served, notebook_on, predict, wait_until_alive
from tests.lessons.rebuild import METADATA
from tests.lessons.viewing import CONTINUE, PHONE, control, expect_section, from_the_menu, go_to_section
from tests.notebook import kit

JUPYTERS_OWN = "[role=menubar], .jp-Toolbar, .jp-InputPrompt, .jp-SideBar, .jp-CodeCell .cm-editor"
SOURCES = f"{mishaps.PANEL}.model.sharedModel.cells.map((cell) => cell.source)"


@pytest.fixture
def address(tmp_path):
    with lessons_served(tmp_path) as server:
        yield lambda file: f"{server.url}/lab/tree/{file}?token={TOKEN}"


def heading(page, name):
    return page.get_by_role("heading", name=name)


def test_a_lesson_is_read_a_section_at_a_time_and_handed_in_from_the_middle(page, address):
    page.goto(address(entry(4).file))
    expect_section(page, 1)
    expect(page.locator(JUPYTERS_OWN).filter(visible=True)).to_have_count(0)
    expect(page.locator(".kit")).to_have_count(1)  # Nothing after the prediction has run.
    predict(page)
    page.locator(CONTINUE).dblclick()
    expect_section(page, 2)
    expect(heading(page, "By hand")).to_be_focused()
    expect(heading(page, "The question")).to_be_hidden()
    found = Axe().run(page, ".lesson-bar, .lesson-turn")
    assert not found.violations_count, found.generate_report()

    # Jupyter would delete the cell, and then show the words' source.
    before = page.evaluate(SOURCES)
    page.keyboard.type("dd\n")
    heading(page, "By hand").dblclick()
    expect(heading(page, "By hand")).to_be_visible()
    assert page.evaluate(SOURCES) == before

    exercise = page.locator(".kit-question").first
    exercise.get_by_role("textbox").fill("30%")
    exercise.locator(kit.CHECK).click()
    from_the_menu(page, "answers")
    page.locator(kit.MAKE_FILE).click()
    with page.expect_download() as download:
        page.locator(kit.DOWNLOAD).click()
    (hand_in,) = read(download.value.path().read_bytes())
    assert len(hand_in.notebooks[4]) == 1 + len(exercises_of(4))
    assert [one.answer for one in hand_in.notebooks[4] if one.answer] == [entry(4).choices[0], "30%"]

    page.locator(kit.RESET).click()
    page.locator(kit.CONFIRM).click()
    page.locator(kit.CLEARED).wait_for()
    page.locator(".kit-file input").set_input_files(download.value.path())
    control(page, "back").click()
    expect(exercise.locator(kit.RIGHT)).to_be_visible()
    control(page, "back").click()
    expect(page.get_by_role("radio").first).to_be_checked()

    go_to_section(page, 5)
    page.reload()
    expect_section(page, 5)
    expect(heading(page, "The mathematics")).to_be_in_viewport()
    expect(page.locator(".kit-covered")).to_have_count(0)

    control(page, "view").click()
    expect(page.locator(kit.MAKE_FILE)).to_be_attached(timeout=mishaps.SLOW)
    page.reload()
    wait_until_alive(page)
    expect(page.get_by_role("menuitem", name="Kernel")).to_be_visible()
    expect(page.locator(CONTINUE)).to_be_hidden()


def test_a_link_opens_a_coding_task_which_is_mended_on_a_phone(new_page, address):
    page = new_page(viewport=PHONE, has_touch=True)
    page.goto(f"{address(entry(4).file)}#Write-it-yourself")
    expect_section(page, 7)
    editors = page.locator(".jp-CodeCell .cm-editor").filter(visible=True)
    expect(editors).to_have_count(2)
    mishaps.edit(page, "def six_given", "return 0", "retrun 0")
    page.keyboard.press("Shift+Enter")
    expect(page.get_by_text("SyntaxError")).to_be_visible()
    page.locator(CONTINUE).tap()
    expect_section(page, 8)
    expect(editors).to_have_count(0)
    from_the_menu(page, "code")
    expect(editors).to_have_count(2)

    control(page, "back").tap()
    mishaps.edit(page, "def six_given", "retrun 0", mishaps.SIX_GIVEN)
    control(page, "run").last.tap()
    mishaps.last_task(page).locator(kit.CHECK).tap()
    expect(mishaps.last_task(page).locator(kit.RIGHT)).to_be_visible()
    page.get_by_role("button", name="Lessons").tap()
    expect(notebook_on(page).get_by_role("row", name=entry(4).title)).to_contain_text(
        "0 of", timeout=mishaps.SLOW
    )


def test_a_teachers_notebook_has_sections_and_waits_to_be_trusted(page, address, tmp_path):
    cells = [
        new_markdown_cell("# Dice\n\n```\n# no heading\n```\n\nOn to [the end](#The-end)."),
        new_code_cell("from cardgames.notebook import Lesson\nlesson = Lesson('Dice')\nlesson.show('One')"),
        new_markdown_cell("## The middle\n\n```\n# no heading\n```"),
        new_markdown_cell("```\n## nor this\n```"),
        new_markdown_cell("## The end"),
        new_code_cell("lesson.finish()"),
    ]
    nbformat.write(new_notebook(cells=cells, metadata=METADATA), tmp_path / "lessons" / "mine.ipynb")
    page.goto(address("mine.ipynb"))
    wait_until_alive(page, "waiting")
    expect(page.locator(".kit")).to_have_count(0)
    page.locator(".lesson-note button").click()
    expect_section(page, 1)
    expect(page.locator(".kit").first).to_contain_text("One")
    page.get_by_role("link", name="the end").click()
    expect_section(page, 3)
    expect(page.locator(kit.MAKE_FILE)).to_be_visible()
    expect(page.locator(CONTINUE)).to_have_count(0)
