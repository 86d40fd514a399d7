"""30 visitors, each clicking every 3 seconds. Run `python -m benchmarks.app_crowd`.

A click is answered when the next table has arrived.
"""

import re
from concurrent.futures import ThreadPoolExecutor, wait
from html import unescape
from random import Random
from statistics import median, quantiles
from time import perf_counter, sleep

from benchmarks.visitor import visiting
from tests.browsing import serving

VISITORS, PAUSE, CLICKS = 30, 3.0, 20


def click(visitor):
    html = re.sub("<template.*?</template>", "", visitor.update["html"])
    move = re.search('data-move="(.*?)"', html)
    action = f"move:{unescape(move[1])}" if move else "again" if "data-over" in html else "next"
    visitor.send(action, version=re.search('data-version="(.*?)"', html)[1])


def visit(port, number, clicks):
    """Half play each game, each with a deal of their own, and they click out of step with each other."""
    query = f"game={['old-maid', 'jacks-twos-eights'][number % 2]}&players=4&seed={number}"
    with visiting(port, "", query) as visitor:
        dice, waits = Random(number), []
        sleep(PAUSE * dice.random())
        for _ in range(clicks):
            sleep(max(0, PAUSE * dice.uniform(0.8, 1.2) - sum(waits[-1:])))
            started = perf_counter()
            click(visitor)
            waits.append(perf_counter() - started)
        return waits


def crowd(server):
    for number in 100, 101:  # The first visit loads the code.
        visit(server.port, number, 1)
    memory, cpu = 0, sum(server.cpu_times()[:2])
    with ThreadPoolExecutor(VISITORS) as pool:
        everyone = [pool.submit(visit, server.port, number, CLICKS) for number in range(VISITORS)]
        while wait(everyone, timeout=1).not_done:
            memory = max(memory, server.memory_info().rss)
    waits = [1000 * seconds for visitor in everyone for seconds in visitor.result()]
    cpu = 1000 * (sum(server.cpu_times()[:2]) - cpu) / len(waits)
    print(
        f"{len(waits)} clicks: median {median(waits):.0f} ms, 95% within {quantiles(waits, n=20)[-1]:.0f} ms"
    )
    print(f"Server: {cpu:.0f} ms of CPU a click, at most {memory / 2**20:.0f} MB")


if __name__ == "__main__":
    with serving("-m", "cardgames", "app", "--port", "{port}", "--no-browser") as running:
        crowd(running)
