"""Take the README's two pictures from the running app. Run `python -m docs.pictures.make`."""

from pathlib import Path

from playwright.sync_api import sync_playwright

import cardgames as cg
from cardgames.table.links import link
from tests.browsing import find_browser, serving

HERE = Path(__file__).parent

with serving("-m", "cardgames", "app", "--port", "{port}", "--no-browser") as app, sync_playwright() as tools:
    page = tools.chromium.launch(executable_path=find_browser()).new_page()
    page.set_default_timeout(120_000)
    page.goto(app.url + link(cg.play(cg.OldMaid(players=4), seed=7).states[8], play=True))
    page.locator(".cg-board").screenshot(path=HERE / "table.png")
    page.goto(app.url + "/odds-lab?games=100000&seed=7")
    page.get_by_text("100,000 games", exact=True).wait_for()
    page.wait_for_timeout(5000)  # The bars come to rest.
    page.locator(".js-plotly-plot").first.screenshot(path=HERE / "rising-odds.png")
