"""From a click to the updated table, in a real browser, with the reasoning shown.

Run `python -m benchmarks.app_clicks`. The page itself times each click until the frame that shows its result.
"""

from itertools import count
from statistics import median

from playwright.sync_api import sync_playwright

import cardgames as cg
from cardgames.display.links import link
from tests.browsing import find_browser, serving

CLICKS = 15
TIMED_CLICK = """(stage) => new Promise((done) => {
    const started = performance.now();
    const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - started)));
    new MutationObserver((_, watcher) => (watcher.disconnect(), painted())).observe(stage, {childList: true});
    stage.querySelector("[data-next]").click();
})"""
PLAYED_CLICK = TIMED_CLICK.replace("[data-next]", "[data-move], [data-next]")


def long_game(game, moves):
    return next(record for seed in count() if len((record := cg.play(game, seed=seed)).moves) > moves)


def time_clicks(page, server, path, script):
    """Milliseconds for each click, and the server's CPU milliseconds for an average one."""
    page.goto(server.url + path)
    stage, times = page.locator(".cg-stage"), []
    page.locator("input[type=file]").wait_for(state="attached")
    page.locator("[data-step]").wait_for()
    before = sum(server.cpu_times()[:2])
    while len(times) < CLICKS and not page.locator("[data-over]").count():
        page.wait_for_timeout(400)  # The cards come to rest.
        times.append(stage.evaluate(script))
    return times, 1000 * (sum(server.cpu_times()[:2]) - before) / len(times)


def main():
    runs = []
    for title, record, late in [
        ("Old Maid", long_game(cg.OldMaid(4), 30 + CLICKS), 30),
        ("Old Maid, 6 players, color pairs", long_game(cg.OldMaid(6, color_pairs=True), 180), 160),
        ("Jacks, Twos and Eights", long_game(cg.JacksTwosEights(4), 200 + CLICKS), 200),
    ]:
        for move in 10, late:
            runs.append((f"{title}: play, move {move}", link(record.states[move], play=True), PLAYED_CLICK))
            runs.append((f"{title}: step, move {move}", link(record, step=move), TIMED_CLICK))
    with (
        serving("-m", "cardgames", "app", "--port", "{port}", "--no-browser") as server,
        sync_playwright() as tools,
    ):
        page = tools.chromium.launch(executable_path=find_browser()).new_page()
        page.set_default_timeout(120_000)
        for title, path, script in runs:
            times, cpu = time_clicks(page, server, path, script)
            print(
                f"{title:<56} median {median(times):4.0f} ms of {len(times)}; server CPU {cpu:3.0f} ms",
                flush=True,
            )


if __name__ == "__main__":
    main()
