"""Thirty visitors open the Odds lab at once, then keep it playing while forty pupils send their games.

Run it on the newest Python: python -m benchmarks.busy_lab
"""

import random
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event
from time import perf_counter

from playwright.sync_api import sync_playwright

from benchmarks.classroom import period
from benchmarks.visitor import visiting
from tests.browsing import find_browser
from tests.classroom.period import running

VISITORS = 30
EXPERIMENTS = [  # One of each pace, and as long as the lab allows.
    "games=500000",
    "question=bot-against-bot&bots=hider,middle,edge,random&games=20000",
    "question=bot-against-bot&game=jacks-twos-eights&players=2&bots=expert,saver&games=2000",
]


def visit(port, query, enough):
    """Asks for frame after frame, as the page does, and starts again when a run ends. Counts the frames."""
    frames = 0
    while not (frames and enough.is_set()):
        with visiting(port, "odds-lab", query) as visitor:
            frames += 1
            while visitor.update["poll"] and (frames < 2 or not enough.is_set()):
                visitor.poll()
                frames += 1
    return frames


def crowd(port, queries, enough):
    with ThreadPoolExecutor(len(queries)) as pool:
        return list(pool.map(lambda query: visit(port, query, enough), queries))


def opening(app):
    (at_once := Event()).set()
    crowd(app.port, ["players=2&ranks=1"], at_once)  # The first visit loads the code.
    for visitors, query in (1, "first=1"), (VISITORS, ""):  # Another starter has another exact answer.
        began, cpu = perf_counter(), sum(app.cpu_times()[:2])
        crowd(app.port, [query] * visitors, at_once)
        print(
            f"{visitors} open the lab: all served after {perf_counter() - began:.1f} s, with "
            f"{sum(app.cpu_times()[:2]) - cpu:.1f} s of CPU. The server has {app.memory_info().rss >> 20} MB."
        )


def main():
    print("Python", sys.version.split()[0])
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder, running(folder) as app, sync_playwright() as playwright:
        with ThreadPoolExecutor(1) as pool, ExitStack() as sockets:
            pool.submit(opening, app).result()
            browser = playwright.chromium.launch(executable_path=find_browser(), args=["--no-proxy-server"])
            queries = [EXPERIMENTS[number % len(EXPERIMENTS)] for number in range(VISITORS)]
            frames = pool.submit(crowd, app.port, queries, enough := Event())
            try:
                period(browser, app, sockets, seconds=10, lesson=6)
            finally:
                enough.set()
        print(f"Meanwhile each of {VISITORS} experiments drew {min(frames.result())} frames or more.")


if __name__ == "__main__":
    main()
