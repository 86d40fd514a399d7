"""The site's size, and how soon its app and lesson 4 can be used: `python -m benchmarks.site [ROOT]`.

It builds the site, which downloads packages, unless ROOT has one in SUB_PATH. Visits are on loopback, so a
real network adds the time for the bytes shown. Times are medians, and ratios are to a bare start of Pyodide
as npm has it. The prediction, which uncovers lesson 4's charts, is made at once.
"""

import gzip
import sys
import tarfile
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from urllib.parse import unquote, urlsplit

from playwright.sync_api import sync_playwright

from cardgames.notebook.contents import entry
from cardgames.site import build, downloads
from tests.app.clicking import OLD_MAID
from tests.browsing import find_browser, serving
from tests.site.visiting import SLOW, SUB_PATH, hosted, predict

RUNS = 5
BARE = """(url) => new Promise((onmessage) => {
    const code = `import {loadPyodide} from "${url}"; await loadPyodide(); postMessage(0);`;
    const script = URL.createObjectURL(new Blob([code], {type: "text/javascript"}));
    Object.assign(new Worker(script, {type: "module"}), {onmessage});
}).then(() => {})"""
CLICK = """(screen) => new Promise((done) => {
    const step = () => screen.querySelector("[data-step]").dataset.step;
    const [before, began] = [step(), performance.now()];
    new MutationObserver(() => step() !== before && done(performance.now() - began))
        .observe(screen, {subtree: true, attributes: true, childList: true});
    screen.querySelector("[data-move], [data-next]").click();
})"""


def bare(page, url):
    page.goto(url)
    started = time.perf_counter()
    page.evaluate(BARE, f"{url}/package/pyodide.mjs")
    return {"A bare start of Pyodide": time.perf_counter() - started}


def play(page, site, visit):
    started = time.perf_counter()
    page.goto(f"{site}app{OLD_MAID}")
    page.locator("[data-move]").first.wait_for()
    return {f"Play, {visit} visit: a table that can be clicked": time.perf_counter() - started}


def lesson(page, site, visit):
    page.goto(site)
    started, times = time.perf_counter(), {}
    page.get_by_role("link", name=entry(4).title).click()
    page.locator(".jp-RenderedMarkdown h1").wait_for()
    times["readable"] = time.perf_counter() - started
    if visit == "first":  # The browser keeps the prediction.
        page.get_by_role("button", name="Lock it in").wait_for()
        times["prediction usable"] = time.perf_counter() - started
        predict(page)
    page.locator(".kit .gtitle").first.wait_for(state="attached")
    times["first chart"] = time.perf_counter() - started
    return {f"Lesson 4, {visit} visit: {name}": seconds for name, seconds in times.items()}


def measure(root, site, bare_url, chromium):
    times, clicks, asked = defaultdict(list), [], defaultdict(set)

    def note(found):
        for name, seconds in found.items():
            times[name].append(seconds)

    for _ in range(RUNS):
        for way in (bare, play, lesson):
            # A profile on disk, since a private window keeps no large file for the second visit.
            with (
                tempfile.TemporaryDirectory() as profile,
                chromium.launch_persistent_context(profile, executable_path=find_browser()) as visitor,
            ):
                visitor.set_default_timeout(SLOW)
                page = visitor.new_page()
                if way is bare:
                    note(bare(page, bare_url))
                    continue
                page.on("request", lambda request, way=way: asked[way].add(urlsplit(request.url).path))
                note(way(page, site, "first"))
                if way is play:
                    page.wait_for_function("navigator.serviceWorker.controller")
                    clicks += [page.locator(".cg-screen").evaluate(CLICK) for _ in range(8)]
                page.close()
                note(way(visitor.new_page(), site, "second"))
    unit = median(times["A bare start of Pyodide"])
    print("\n| Until | Seconds | Ratio |\n|:--|--:|--:|")
    for name, runs in times.items():
        print(f"| {name} | {median(runs):.1f} | {median(runs) / unit:.2f}× |")
    print(f"\nA click at a table of four takes {median(clicks):.0f} ms.")
    for way, paths in asked.items():
        files = [file for path in paths if (file := root / unquote(path).lstrip("/")).is_file()]
        size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
        print(f"A first visit ({way.__name__}) fetches {size / 1e6:.1f} MB, gzipped.")


def main():
    with tempfile.TemporaryDirectory() as temporary:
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
        with hosted(root) as site, plain as server, sync_playwright() as playwright:
            measure(root, site, server.url, playwright.chromium)


if __name__ == "__main__":
    main()
