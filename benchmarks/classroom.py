"""Forty pupils send a vote and a result each, for each kind of chart. A real browser watches the projector.

The pupils speak to the real app over its WebSocket, as their browsers would, polling included: forty browsers
on one machine would measure the machine. Every fourth sends its result twice.

Run: python -m benchmarks.classroom
"""

import random
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import product

from playwright.sync_api import sync_playwright

from benchmarks.visitor import visiting
from cardgames.classroom.layers import Step
from tests.browsing import find_browser
from tests.classroom.period import (
    go_to,
    press,
    running,
    start_class,
)

PUPILS = 40
RESULTS = {  # by lesson: what a pupil sends
    6: lambda number: {"loser": "ABCD"[number % 4]},
    1: lambda number: {"Draws": 15 + number % 25},
    7: lambda number: {"Loser": "ABCD"[number % 4]},
    13: lambda number: {"Ana’s way": number % 7, "Ben’s way": number % 9},
}
WATCH = """root => {
  window.seen = {};
  new MutationObserver(() => requestAnimationFrame(() => {
    for (const box of root.querySelectorAll('tbody [name=table]')) seen[box.value] ??= Date.now() / 1000;
  })).observe(root, {childList: true, subtree: true});
}"""


def period(browser, app, sockets, lesson, seconds):
    projector = browser.new_page(viewport={"width": 1280, "height": 720})
    projector.set_default_timeout(120_000)
    code = start_class(projector, app.url, lesson)
    press(projector, "open:yes")
    devices = [sockets.enter_context(visiting(app.port, "join", f"room={code}")) for _ in range(PUPILS)]
    for device in devices:  # They poll out of step with each other.
        device.heard = time.time() - random.uniform(0, device.update["poll"])
    start = time.time() + 1

    def vote(number):
        devices[number].wait(start + random.uniform(0, seconds))
        devices[number].send(f"vote:{lesson}:{number % 4}")

    def report(number):
        devices[number].wait(start + random.uniform(0, seconds))
        sent = time.time()
        fields = {"table": number + 1} | RESULTS[lesson](number)
        devices[number].send(f"send:{lesson}", times=1 if number % 4 else 2, fields=fields)
        devices[number].wait(start + seconds + 2)
        return sent

    with ThreadPoolExecutor(PUPILS) as pool:
        list(pool.map(vote, range(PUPILS)))
        press(projector, "reveal:yes")
        votes = sum(map(int, projector.locator(".poll b").all_inner_texts()))
        go_to(projector, Step.CLASS)
        projector.locator(".cg-screen").evaluate(WATCH)
        start = time.time() + 1
        sent = list(pool.map(report, range(PUPILS)))
    projector.wait_for_timeout(3_000)
    seen = projector.evaluate("seen")
    projector.reload()
    projector.locator(".grid").wait_for()
    rows = projector.locator("tbody [name=table]").evaluate_all("boxes => boxes.map(box => box.value)")
    delays = sorted(seen.get(str(number + 1), float("inf")) - at for number, at in enumerate(sent))
    print(
        f"Lesson {lesson}, {PUPILS} pupils within {seconds} s: {votes} votes, {len(rows)} results, "
        f"{PUPILS - len(set(rows))} lost, {len(rows) - len(set(rows))} doubled. On the projector after: "
        f"median {statistics.median(delays):.2f} s, 95% {delays[round(0.95 * PUPILS) - 1]:.2f} s, "
        f"slowest {delays[-1]:.2f} s."
    )
    projector.close()


def main():
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder, running(folder) as app, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=["--no-proxy-server"])
        for lesson, seconds in product(RESULTS, (10, 1)):
            with ExitStack() as sockets:
                period(browser, app, sockets, lesson, seconds)


if __name__ == "__main__":
    main()
