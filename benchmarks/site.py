"""The site's size, and the time from a click on lesson 4 to its first chart: `python -m benchmarks.site`.

Building downloads packages. The visits are on loopback, so a real network adds the time for the bytes shown.
The prediction, which uncovers the charts, is made at once.
"""

import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.parse import unquote, urlsplit

from playwright.sync_api import sync_playwright

from cardgames.notebook.contents import entry
from cardgames.site import build
from tests.browsing import find_browser
from tests.site.visiting import SLOW, SUB_PATH, hosted, predict

RUNS = 3


def visit(visitor, site, predicted=False):
    """Seconds until the lesson can be read, until Python is ready, and until a live chart is drawn."""
    page = visitor.new_page()
    page.goto(site)
    started, times = time.perf_counter(), []
    page.get_by_role("link", name=entry(4).title).click()
    for sign in (".jp-RenderedMarkdown h1", "#site-bar[data-state=running]", "#site-bar[data-state=ready]"):
        page.locator(sign).wait_for()
        times.append(time.perf_counter() - started)
    if not predicted:  # The browser keeps the first visit's prediction.
        predict(page)
    page.locator(".kit .gtitle").first.wait_for(state="attached")
    times.append(time.perf_counter() - started)
    page.close()
    return times


def measure(root):
    first, second, asked = [], [], set()
    with hosted(root) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        for _ in range(RUNS):
            with browser.new_context() as visitor:
                visitor.set_default_timeout(SLOW)
                visitor.on("request", lambda request: asked.add(unquote(urlsplit(request.url).path)))
                first.append(visit(visitor, site))
                second.append(visit(visitor, site, predicted=True))
    files = [file for path in asked if (file := root / path.lstrip("/")).is_file()]
    print(f"A first visit to lesson 4 fetches {sum(file.stat().st_size for file in files) / 1e6:.0f} MB.\n")
    print("| Visit | Readable | Python ready | All cells run | First live chart |\n|:--|--:|--:|--:|--:|")
    for name, runs in (("First", first), ("Second", second)):
        print(f"| {name} |", *(f"{median(times):.1f} s |" for times in zip(*runs, strict=True)))


def main():
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        size = build(root / SUB_PATH)
        front = (root / SUB_PATH / "index.html").stat().st_size
        print(f"\nThe site is {size / 1e6:.1f} MB (target: under 70).")
        print(f"Its front page is {front / 1e3:.0f} kB (target: under 1,000).")
        measure(root)


if __name__ == "__main__":
    main()
