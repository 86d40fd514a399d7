"""What learners do to a lesson, in steps that serve JupyterLab and the site alike."""

from playwright.sync_api import expect

from tests.lessons.lab import choose
from tests.notebook import kit

SLOW = 300_000
PANEL = "jupyterapp.shell.currentWidget"
FIND = f"(words) => {PANEL}.content.widgets.find((cell) => cell.model.sharedModel.source.includes(words))"
SIX_GIVEN = "return sum(6 in (a, total - a) for a in range(1, 7) if 0 < total - a < 7) / (6 - abs(total - 7))"


def cell_with(page, words):
    return page.evaluate_handle(f"(words) => ({FIND})(words)?.node", words).as_element()


def edit(page, words, old, new):
    """Changes the cell that holds these words, and leaves the cursor in it."""
    cell = cell_with(page, words)
    cell.scroll_into_view_if_needed()
    cell.wait_for_selector(".cm-content").click()
    source = page.evaluate(f"(words) => ({FIND})(words).model.sharedModel.source", words)
    assert old in source
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(source.replace(old, new))


def last_task(page):
    return page.locator(".kit-question", has_text="six_given")


def wait_for(page, state):
    expect(page.locator(":is(.jp-NotebookPanel, #site-bar)[data-state]").last).to_have_attribute(
        "data-state", state, timeout=SLOW
    )


def expect_a_whole_lesson(page):
    expect(page.locator(kit.MAKE_FILE)).to_be_attached(timeout=SLOW)
    expect(page.locator(kit.RESET)).to_be_attached()
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)


def break_later_cells(page):
    """Lesson 4 cannot work out five players exactly. The other change is harmless."""
    wait_for(page, "ready")
    for words, old, new in ("game.deal(", "players=4", "players=5"), ("one_game = ", "seed=14", "seed=15"):
        edit(page, words, old, new)
        page.keyboard.press("ControlOrMeta+Enter")
    expect(page.locator("[data-change=changed]")).to_have_count(2, timeout=SLOW)
    page.wait_for_function(f"!{PANEL}.context.model.dirty")  # Nobody has chosen Save.


def find_the_change_and_undo_it(page):
    """When the lesson is opened again."""
    wait_for(page, "waiting")
    expect_a_whole_lesson(page)
    blamed = page.locator(".jp-Cell", has=page.locator("[data-change=blamed]"))
    expect(blamed).to_contain_text("players=5")
    expect(page.locator("[data-change=changed]")).to_have_count(1)
    page.get_by_role("button", name="Show me").click()
    expect(blamed.get_by_role("button", name="Undo")).to_be_in_viewport()

    blamed.get_by_role("button", name="Undo").dblclick()
    wait_for(page, "ready")
    expect(page.locator(".jp-Cell", has=page.locator("[data-change=undone]"))).to_contain_text("players=4")


def check_only_the_code_on_the_page(page):
    task = last_task(page)
    check = task.locator(kit.CHECK)
    edit(page, "def six_given", "return 0", SIX_GIVEN)
    check.click()
    expect(task.locator(kit.AGAIN)).to_contain_text("six_given")

    edit(page, "def six_given", "# Put your own code here.", "")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(task.locator(kit.AGAIN)).to_have_count(0)
    check.click()
    expect(task.locator(kit.RIGHT)).to_be_visible(timeout=SLOW)


def restart_python(page):
    """The lesson comes back by itself, and answers again."""
    old = page.locator(kit.MAKE_FILE).element_handle()
    choose(page, "Kernel", "Restart Kernel…")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    old.wait_for_element_state("hidden")
    expect_a_whole_lesson(page)
    wait_for(page, "ready")
    expect(last_task(page).locator(kit.RIGHT)).to_be_attached()
    page.locator(kit.MAKE_FILE).click()
    expect(page.locator(kit.DOWNLOAD)).to_be_visible()


def run_all_past_an_error_and_a_deleted_cell(page):
    edit(page, "def given", "def given", "deff given")
    place = f"(words) => {PANEL}.content.widgets.indexOf(({FIND})(words))"
    page.evaluate(f"(words) => {PANEL}.model.sharedModel.deleteCell(({place})(words))", "exact = ")
    choose(page, "Run", "Run All Cells")
    wait_for(page, "failed")
    expect(page.locator(kit.MAKE_FILE)).to_be_attached()
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(1)
    for change, state in ("removed", "failed"), ("stopped", "ready"):
        page.locator(f"[data-change={change}]").get_by_role("button", name="Undo").click()
        wait_for(page, state)
    expect_a_whole_lesson(page)
    assert cell_with(page, "exact = ")
    page.get_by_role("button", name="Bring my change back").last.click()
    wait_for(page, "failed")
    assert cell_with(page, "deff given")
