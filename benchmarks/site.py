"""The site's size, and how soon it and the Odds lab can be used: `python -m benchmarks.site [ROOT]`.

It builds the site, which downloads packages, unless ROOT has one in SUB_PATH. Visits are on loopback, so a
real network adds the time for the bytes shown. Times are medians, and ratios are to a bare start of Pyodide
as npm has it. The prediction, which uncovers lesson 4's charts, is made at once.
"""

import gzip
import sys
import tarfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import unquote, urlsplit

from playwright.sync_api import sync_playwright

import cardgames as cg
from benchmarks.app_clicks import CLICKS, EARLY, LONG_GAMES, TIMED
from cardgames.display.links import link
from cardgames.notebook.contents import entry
from cardgames.site import build, downloads
from tests.app.clicking import OLD_MAID, advance
from tests.browsing import find_browser, serving
from tests.classroom.period import running
from tests.site.visiting import SLOW, SUB_PATH, hosted

RUNS = 5
MOVES = 10  # that a visitor makes before leaving
BARE = "A bare start of Pyodide"
TARGETS = {
    "Play, first visit: a table that can be clicked": "1.3×",
    "Play, second visit: a table that can be clicked": "0.7×",
    "Lesson 4: prediction usable": "3×",
    "Lesson 4: first chart": "5.5×",
    "Streamlit's Odds lab, by its address: charts": "2 s",
    "Streamlit's Odds lab, by the bar: charts": "2 s",
}
START_PYODIDE = """(url) => new Promise((onmessage) => {
    const code = `import {loadPyodide} from "${url}"; await loadPyodide(); postMessage(0);`;
    const script = URL.createObjectURL(new Blob([code], {type: "text/javascript"}));
    Object.assign(new Worker(script, {type: "module"}), {onmessage});
}).then(() => {})"""
SHOWS = """(selector) => [document, ...[...document.querySelectorAll("div")].map((one) => one.shadowRoot)]
    .some((root) => root?.querySelector(selector)?.checkVisibility())"""


def until(page, selector):
    """A locator would look only twice a second."""
    page.wait_for_function(SHOWS, arg=selector, polling=50)


class Visits:
    def __init__(self, chromium, site):
        self.chromium, self.site = chromium, site
        self.seconds, self.clicks, self.fetched = defaultdict(list), defaultdict(list), defaultdict(set)

    @contextmanager
    def new_browser(self):
        """It has a profile on disk, since a private window keeps no large file for a second visit."""
        launch = self.chromium.launch_persistent_context
        with TemporaryDirectory() as profile, launch(profile, executable_path=find_browser()) as browser:
            browser.set_default_timeout(SLOW)
            yield browser.new_page()

    def stopwatch(self):
        started = perf_counter()
        return lambda name: self.seconds[name].append(perf_counter() - started)

    def note_requests(self, page, name):
        """In the first run only, since listening takes time from the page."""
        if name not in self.fetched:
            page.on("request", lambda request: self.fetched[name].add(unquote(urlsplit(request.url).path)))

    def bare(self, url):
        with self.new_browser() as page:
            page.goto(url)
            lap = self.stopwatch()
            page.evaluate(START_PYODIDE, f"{url}/package/pyodide.mjs")
            lap(BARE)

    def play(self):
        with self.new_browser() as page:
            self.note_requests(page, "Play (target: 13 MB)")
            for visit in "first", "second":
                lap = self.stopwatch()
                page.goto(f"{self.site}app{OLD_MAID}", wait_until="commit")
                until(page, "[data-move]")
                lap(f"Play, {visit} visit: a table that can be clicked")
                if visit == "first":
                    advance(page, MOVES)
                    page.wait_for_function("navigator.serviceWorker.controller")
                page, earlier = page.context.new_page(), page
                earlier.close()
            for title, game, seed, _ in LONG_GAMES:
                if game.players == 4:
                    self.clicks[title] += self.clicked(page, cg.play(game, seed=seed))

    def clicked(self, page, record):
        """As in app_clicks.py: the time from each click to the painted table, with the reasoning shown."""
        page.goto(f"{self.site}app{link(record.states[EARLY], play=True)}")
        until(page, "[data-step]")
        page.locator(".cg-stage [aria-busy]").first.wait_for(state="detached")
        return page.locator(".cg-screen").evaluate(TIMED, ["[data-move], [data-next]", CLICKS, record.moves])

    def lesson(self):
        with self.new_browser() as page:
            page.goto(self.site)  # A visitor comes from the front page.
            self.note_requests(page, "Lesson 4")
            lap = self.stopwatch()
            page.goto(f"{self.site}live/notebooks/index.html?path={entry(4).file}", wait_until="commit")
            until(page, ".jp-RenderedMarkdown h1")
            lap("Lesson 4: readable")
            until(page, ".kit-prediction input[type=radio]")
            lap("Lesson 4: prediction usable")
            page.locator(".kit-prediction input[type=radio]").first.check()
            page.locator(".kit-prediction button").click()
            until(page, ".kit .gtitle")
            lap("Lesson 4: first chart")

    def odds_lab(self, by_the_bar):
        """Neither the server nor the browser has seen the lab before."""
        with TemporaryDirectory() as data, running(data) as app, self.new_browser() as page:
            if by_the_bar:
                page.goto(app.url)
                until(page, ".cg-screen button")
            lap = self.stopwatch()
            if by_the_bar:
                page.locator(".st-key-top a", has_text="Ask").click()
            else:
                page.goto(f"{app.url}/odds-lab", wait_until="commit")
                until(page, ".st-key-top a")
                lap("Streamlit's Odds lab, by its address: the page's frame")
            for selector, shown in (".cg-plot", "charts"), ("[data-shape=diamond]", "exact answers in them"):
                until(page, selector)
                lap(f"Streamlit's Odds lab, by {'the bar' if by_the_bar else 'its address'}: {shown}")

    def report(self, root):
        unit = median(self.seconds[BARE])
        print("\n| Until | Seconds | Range | Ratio | Target |\n|:--|--:|--:|--:|--:|")
        for name, runs in self.seconds.items():
            seconds = f"{median(runs):.1f} | {min(runs):.1f} to {max(runs):.1f}"
            print(f"| {name} | {seconds} | {median(runs) / unit:.2f}× | {TARGETS.get(name, '')} |")
        print()
        for title, waits in self.clicks.items():
            print(f"A click takes {median(waits):.0f} ms (target: 100): {title}.")
        for name, paths in self.fetched.items():
            files = [root / f"{path}{'index.html' if path.endswith('/') else ''}"[1:] for path in paths]
            size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())
            print(f"A first visit fetches {size / 1e6:.2f} MB, gzipped: {name}.")


def main():
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        root = Path(sys.argv[1]) if sys.argv[1:] else work / "host"
        if not sys.argv[1:]:
            build(root / SUB_PATH)
        size = sum(file.stat().st_size for file in (root / SUB_PATH).rglob("*") if file.is_file())
        front = (root / SUB_PATH / "index.html").stat().st_size
        print(f"\nThe site is {size / 1e6:.1f} MB (target: under 70).")
        print(f"Its front page is {front / 1e3:.0f} kB (target: under 1,000).")
        with tarfile.open(downloads.fetch(work / "downloads").pyodide) as archive:
            archive.extractall(work / "bare", filter="data")
        plain = serving("-m", "http.server", "{port}", "--bind", "127.0.0.1", "--directory", work / "bare")
        with hosted(root) as site, plain as bare, sync_playwright() as playwright:
            visits = Visits(playwright.chromium, site)
            for _ in range(RUNS):
                visits.bare(bare.url)
                visits.play()
                visits.lesson()
                visits.odds_lab(by_the_bar=False)
                visits.odds_lab(by_the_bar=True)
        visits.report(root)


if __name__ == "__main__":
    main()
