"""Take the README's pictures from the running app and lessons. Run `python -m docs.pictures.make`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browsing import find_browser, serving
from tests.lessons.lab import TOKEN, lessons_served, wait_until_alive

HERE = Path(__file__).parent

with sync_playwright() as tools, TemporaryDirectory() as home:
    page = tools.chromium.launch(executable_path=find_browser()).new_page(reduced_motion="reduce")
    page.set_default_timeout(120_000)
    with serving("-m", "cardgames", "app", "--port", "{port}", "--no-browser") as app:
        page.goto(app.url + "/step?game=old-maid&players=4&seed=7&step=9&seat=A")
        page.locator(".cg-rising").wait_for()
        page.locator('.cg-meter[data-action="why:1"]').click()
        page.locator(".cg-opened").wait_for()
        page.locator(".cg-board").screenshot(path=HERE / "table.png")
        page.goto(app.url + "/odds-lab?games=100000&seed=7&revealed=1")
        page.get_by_text("100,000 games", exact=True).wait_for()
        page.locator("[data-shape=diamond]").first.wait_for()
        page.locator(".cg-plots figure").first.screenshot(path=HERE / "rising-odds.png")
        page.goto(app.url + "/odds-lab")
        page.locator('[data-action="stage:answer"]').click()
        page.locator(".cg-asked").wait_for()
        page.locator(".cg-builder").screenshot(path=HERE / "ask.png")
    with lessons_served(Path(home)) as lab:
        page.set_viewport_size({"width": 1000, "height": 1240})
        page.goto(f"{lab.url}/lab/tree/04-rising-odds.ipynb?token={TOKEN}")
        wait_until_alive(page)
        page.screenshot(path=HERE / "lesson.png")
