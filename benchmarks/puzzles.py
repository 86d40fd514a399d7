"""How soon the site shows each puzzle: `python -m benchmarks.puzzles ROOT`, with a site in ROOT's SUB_PATH.

The first is timed from the moment when Pyodide has started, and the others from the click. Each run is a
new visitor on another day.
"""

import sys
from collections import defaultdict
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browsing import find_browser
from tests.site.visiting import SLOW, hosted

RUNS = 9
STARTS = "loadPyodide(settings)"
TELLS = ".then((python) => (new BroadcastChannel('started').postMessage(Date.now()), python))"
HEARS = "(window.channel = new BroadcastChannel('started')).onmessage = ({data}) => (window.since = data);"
CLICKS = "(button) => { window.since = Date.now(); button.click(); }"
WAITED = """(name) => document.querySelector("#screen > div")?.shadowRoot
    .querySelector(`[data-puzzle="${name}"]`) && Date.now() - since"""


def telling_of_the_start(route):
    reply = route.fetch()
    assert STARTS in reply.text()
    route.fulfill(response=reply, body=reply.text().replace(STARTS, STARTS + TELLS))


def visit(browser, site, day):
    with browser.new_context(service_workers="block") as visitor:
        visitor.add_init_script(HEARS)
        visitor.route("**/worker.js", telling_of_the_start)
        page = visitor.new_page()
        page.goto(f"{site}app/puzzles/?day={day}")
        for number in range(1, 6):
            if number > 1:
                page.locator(f'nav [data-action="show:{day}/{number}"]').evaluate(CLICKS)
            waited = page.wait_for_function(WAITED, arg=f"{day}/{number}", polling=20, timeout=SLOW)
            yield number, waited.json_value() / 1000


def main():
    seconds = defaultdict(list)
    with hosted(sys.argv[1]) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        for day in range(1, RUNS + 1):
            for number, waited in visit(browser, site, f"2027-03-{day:02}"):
                seconds[number].append(waited)
    for number, runs in seconds.items():
        target = " (target: 1 s)" if number == 1 else ""
        print(f"Puzzle {number}: {median(runs):.2f} s, from {min(runs):.2f} to {max(runs):.2f}{target}.")


if __name__ == "__main__":
    main()
