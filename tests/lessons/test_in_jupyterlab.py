"""A learner's first visit, in a real browser."""

import json
import time

import psutil
from playwright.sync_api import expect

from cardgames.notebook.contents import entry
from tests.lessons.lab import TOKEN, choose, lessons_served, notebook_on, predict, run_all

ANSWER = "36.9%"


def test_from_the_contents_page_to_handing_in(page, tmp_path):
    with lessons_served(tmp_path) as server:
        page.goto(f"{server.url}/?token={TOKEN}")
        notebook = notebook_on(page)
        notebook.get_by_role("link", name=entry(4).title).click()
        listening = [socket for socket in server.net_connections() if socket.status == psutil.CONN_LISTEN]
        assert {socket.laddr.ip for socket in listening} == {"127.0.0.1"}
        settings = json.loads(page.locator("#jupyter-config-data").text_content())
        assert settings["news"]["disabled"] and not settings["extensionManager"]["can_install"]

        # Neither the stored outputs nor Run All give the answer away.
        expect(notebook.get_by_alt_text("A table of Old Maid").first).to_have_js_property("complete", True)
        expect(notebook.get_by_text(ANSWER).first).to_be_attached()
        expect(notebook.get_by_text(ANSWER).filter(visible=True)).to_have_count(0)
        run_all(page)
        expect(notebook).not_to_contain_text(ANSWER)
        predict(page, choice=1)
        expect(notebook.locator(".kit-prediction").last).to_contain_text("You predicted: About 1 in 12")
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
        exercise.get_by_label("Your answer").fill("30%")
        exercise.get_by_label("Your answer").press("Enter")
        expect(exercise).to_contain_text("Right!")

        notebook.get_by_role("button", name="Make my file").click()
        with page.expect_download() as download:
            notebook.get_by_role("link", name="Download").click()
        assert "Answer: 30%" in download.value.path().read_text(encoding="utf-8-sig")

        # What is saved holds no widgets, which would be errors when it is opened again.
        choose(page, "File", "Save Notebook")
        file, deadline = tmp_path / "lessons" / entry(4).file, time.monotonic() + 60
        while b"pygments_lexer" not in (saved := file.read_bytes()):  # A running kernel adds this.
            assert time.monotonic() < deadline, "The notebook was not saved."
            page.wait_for_timeout(200)
        assert b"vnd.jupyter.widget" not in saved
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
