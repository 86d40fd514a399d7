"""A learner's first visit, in a real browser."""

import json
import time

import nbformat
import psutil
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from cardgames.classroom.printables.built_files import APP
from cardgames.notebook.contents import CONTENTS_PAGE, entry
from cardgames.notebook.editions import stamp
from cardgames.notebook.folder import copy_lessons
from cardgames.screens.pages import PAGES
from tests.lessons import mishaps
from tests.lessons.lab import TOKEN, choose, lessons_served, notebook_on, predict, wait_until_alive
from tests.lessons.rebuild import METADATA
from tests.lessons.viewing import control, prefer_notebook_view
from tests.notebook import kit
from tests.notebook.test_own_questions import EXAMPLE

ANSWER = "36.9%"
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"


def test_from_the_contents_page_to_handing_in(page, tmp_path):
    with lessons_served(tmp_path) as server:
        page.goto(f"{server.url}/?token={TOKEN}")
        notebook = notebook_on(page)
        wait_until_alive(page)
        notebook.get_by_role("button", name="One hour").click()
        expect(notebook.get_by_role("row").nth(2)).to_contain_text(entry(4).title)
        notebook.get_by_role("link", name=entry(4).title).click()
        expect(notebook.get_by_role("heading", level=1)).to_contain_text(entry(4).title)
        listening = [socket for socket in server.net_connections() if socket.status == psutil.CONN_LISTEN]
        assert {socket.laddr.ip for socket in listening} == {"127.0.0.1"}
        settings = json.loads(page.locator("#jupyter-config-data").text_content())
        assert settings["news"]["disabled"] and not settings["extensionManager"]["can_install"]

        # It starts by itself, stays at the top, and does not give the answer away.
        expect(notebook.get_by_text(ANSWER).filter(visible=True)).to_have_count(0)
        wait_until_alive(page)
        expect(notebook.get_by_role("heading", level=1)).to_be_in_viewport()
        expect(notebook.get_by_text("Run All").filter(visible=True)).to_have_count(0)

        # The app's links come with the way to start it.
        control(page, "menu").click()
        menu = notebook.locator(".lesson-menu")
        expect(menu.get_by_text("python start.py")).to_be_visible()
        links = menu.get_by_role("link").evaluate_all("links => links.map(a => [a.href, a.text])")
        assert links == [[f"{APP}/{path}", PAGES[path].title] for path in ("", "step", "odds-lab", "rules")]
        page.keyboard.press("Escape")
        expect(menu.get_by_role("link")).to_have_count(0)

        control(page, "view").click()
        expect(notebook.locator(kit.MAKE_FILE)).to_be_attached(timeout=mishaps.SLOW)
        expect(notebook).not_to_contain_text(ANSWER)
        predict(page, choice=1)
        expect(notebook.locator(".kit-prediction").last.locator("li b").first).to_have_text(
            entry(4).choices[1]
        )
        expect(notebook.locator(".kit-prediction").last).to_contain_text(ANSWER)

        notebook.locator("[data-move]").first.click()
        expect(notebook.locator(".kit .cg-table")).to_have_attribute("data-step", "1")

        experiment = notebook.locator(".kit", has=page.get_by_role("button", name="Play again"))
        experiment.scroll_into_view_if_needed()
        expect(experiment.locator(".gtitle")).to_contain_text("in 1 game")
        plot = experiment.locator(".js-plotly-plot").element_handle()
        experiment.get_by_role("slider").press("ArrowRight")
        expect(experiment.locator(".gtitle")).to_contain_text("in 10 games")
        assert plot.evaluate("plot => plot.isConnected && plot.textContent.includes('in 10 games')")

        exercise = notebook.locator(".kit-question").first
        exercise.get_by_role("textbox").fill("30%")
        exercise.get_by_role("textbox").press("Enter")
        expect(exercise.locator(kit.RIGHT)).to_be_visible()

        notebook.locator(kit.MAKE_FILE).click()
        with page.expect_download() as download:
            notebook.locator(kit.DOWNLOAD).click()
        assert "Answer: 30%" in download.value.path().read_text(encoding="utf-8-sig")

        # What is saved holds no widgets, which would be errors when it is opened again.
        choose(page, "File", "Save Notebook")
        file, deadline = tmp_path / "lessons" / entry(4).file, time.monotonic() + 60
        while b"pygments_lexer" not in (saved := file.read_bytes()):  # A running kernel adds this.
            assert time.monotonic() < deadline, "The notebook was not saved."
            page.wait_for_timeout(200)
        assert b"vnd.jupyter.widget" not in saved
        expect(page.get_by_text("Jupyter news")).to_have_count(0)

        page.get_by_role("tab", name=CONTENTS_PAGE).click()
        expect(notebook.get_by_role("row", name=entry(4).title)).to_contain_text("1 of")
        control(page, "view").click()
        notebook.get_by_role("link", name="glossary").click()
        expect(notebook.get_by_role("heading", name="Glossary")).to_be_in_viewport()
        notebook.get_by_role("button", name="Back").click()
        expect(notebook.get_by_role("heading", name="Cards and chance")).to_be_visible()


def test_only_the_courses_code_and_the_learners_finished_code_start_unasked(page, tmp_path):
    prefer_notebook_view(page)
    folder = tmp_path / "lessons"
    copy_lessons(folder)
    lesson = nbformat.read(folder / entry(1).file, 4)
    stamp(lesson)
    mark = "open('mark', 'a').write('x')"
    lesson.cells[0].source += " [tell](glossary.ipynb#tell)"
    lesson.cells.insert(1, new_code_cell(mark))
    nbformat.write(lesson, folder / entry(1).file)
    nbformat.write(lesson, folder / "my-own.ipynb")
    nbformat.write(
        new_notebook(cells=[new_code_cell(mark)], metadata=lesson.metadata), folder / entry(2).file
    )
    with lessons_served(tmp_path) as server:
        page.goto(f"{server.url}/lab/tree/{entry(2).file}?token={TOKEN}")
        notebook = notebook_on(page)
        wait_until_alive(page, "waiting")
        page.get_by_role("listitem", name="my-own.ipynb").dblclick()
        expect(notebook.get_by_role("heading", level=1)).to_contain_text(entry(1).title)
        page.get_by_role("listitem", name=entry(1).file).dblclick()
        expect(notebook.locator(kit.MAKE_FILE)).to_be_attached(timeout=300_000)
        wait_until_alive(page, "waiting")
        expect(page.locator(".jp-NotebookPanel[data-state=waiting]")).to_have_count(3)
        assert not (folder / "mark").exists()

        notebook.get_by_role("link", name="tell", exact=True).first.click()
        expect(notebook.get_by_role("heading", name="tell")).to_be_in_viewport()
        page.get_by_role("tab", name=entry(1).file).click()
        notebook.locator(".cg-waiting .cm-content").click()
        page.keyboard.press("Shift+Enter")
        page.wait_for_function("Object.values(localStorage).some((kept) => kept.includes(`open('mark'`))")
        page.goto(f"{server.url}/lab/tree/{entry(1).file}")
        wait_until_alive(page)
        assert (folder / "mark").read_text() == "xx"
        expect(notebook.get_by_role("heading", level=1)).to_be_in_viewport()

        # After code that never ends, Stop is enough, and the next start leaves all changed code waiting.
        page.evaluate(f"void {KERNEL}.requestExecute({{code: 'import time; time.sleep(10**6)'}})")
        expect(page.locator("#jp-main-statusbar")).to_contain_text("Busy")
        page.reload()
        expect(notebook.locator(".lesson-note")).to_be_visible(timeout=300_000)
        page.wait_for_function(f"window.jupyterapp.shell.currentWidget?.sessionContext?.session && {KERNEL}")
        page.evaluate(f"{KERNEL}.interrupt()")
        wait_until_alive(page, "waiting")
        assert (folder / "mark").read_text() == "xx"


def test_a_lesson_survives_changes_a_stopped_server_and_a_restart(page, tmp_path):
    prefer_notebook_view(page)
    with lessons_served(tmp_path) as server:
        address = f"{server.url}/lab/tree/{entry(4).file}?token={TOKEN}"
        page.goto(address)
        mishaps.break_later_cells(page)
        page.goto("about:blank")
    with lessons_served(tmp_path, server.port):
        page.goto(address)
        mishaps.find_the_change_and_undo_it(page)
        mishaps.check_only_the_code_on_the_page(page)
        mishaps.restart_python(page)
        mishaps.run_all_past_an_error_and_a_deleted_cell(page)


def test_a_teachers_notebook_is_saved_as_it_runs_and_has_words_after_a_restart(page, tmp_path):
    prefer_notebook_view(page)
    file = tmp_path / "lessons" / "mine.ipynb"
    copy_lessons(file.parent)
    cell = new_code_cell("from cardgames.notebook import Lesson\nLesson('Mine').show('Hello')")
    nbformat.write(new_notebook(cells=[cell], metadata=METADATA), file)
    with lessons_served(tmp_path) as server:
        page.goto(f"{server.url}/lab/tree/{file.name}?token={TOKEN}")
        page.wait_for_function(f"window.jupyterapp?.shell.currentWidget?.sessionContext?.session && {KERNEL}")
        mishaps.edit(page, "Hello", "Hello", "Is 2*3*4 even?")
        page.keyboard.press("ControlOrMeta+Enter")
        expect(page.locator(".kit")).to_contain_text("Is 2*3*4 even?", timeout=mishaps.SLOW)
        page.evaluate(f"void {KERNEL}.restart()")
        expect(page.locator(".kit")).to_have_count(0)
        expect(page.locator(".jp-OutputArea")).to_contain_text("Is 2*3*4 even?")
        expect(page.locator(".jp-OutputArea")).to_contain_text("Run All")  # for any other Jupyter
        expect(page.get_by_text("Run All")).to_be_hidden()
        wait_until_alive(page, "waiting")
    assert "2*3*4" in file.read_text(encoding="utf-8")


def test_a_teachers_file_of_questions_is_asked_and_checked(page, tmp_path):
    folder = tmp_path / "lessons"
    copy_lessons(folder)
    (folder / "dice.toml").write_text(EXAMPLE, encoding="utf-8")
    cell = new_code_cell("from cardgames.notebook import Lesson\nLesson('Dice').ask_all('dice.toml')")
    nbformat.write(new_notebook(cells=[cell], metadata=METADATA), folder / "mine.ipynb")
    with lessons_served(tmp_path) as server:
        page.goto(f"{server.url}/lab/tree/mine.ipynb?token={TOKEN}")
        wait_until_alive(page, "waiting")
        page.locator(".lesson-note button").click()
        questions = page.locator(".kit-question")
        expect(questions).to_have_count(2, timeout=mishaps.SLOW)
        questions.first.get_by_role("textbox").fill("(5/6)^2")
        questions.first.locator(kit.CHECK).click()
        expect(questions.first.locator(kit.RIGHT)).to_be_visible()
