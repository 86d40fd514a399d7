"""From a click to the updated table, in a real browser, with the reasoning shown.

Run `python -m benchmarks.app_clicks`. The page itself times each click until the frame that shows its result.
One tab starts at move 10 and one late in the same game, and they take turns, so noise hits both alike.
"""

from statistics import median
from timeit import repeat

from playwright.sync_api import sync_playwright

import cardgames as cg
from cardgames.table.links import link
from tests.browsing import find_browser, serving

CLICKS, EARLY, PAUSE = 20, 10, 400  # The pause, in milliseconds, lets the cards come to rest.
LONG_GAMES = [  # Few deals last this long.
    ("Old Maid, 4 players", cg.OldMaid(4), 6, 28),
    ("Old Maid, 6 players, color pairs", cg.OldMaid(6, color_pairs=True), 2290, 200),
    ("Jacks, Twos and Eights, 4 players", cg.JacksTwosEights(4), 13348, 200),
]
TIMED = """(stage, [selector, value]) => new Promise((done) => {
    const [control, started] = [stage.querySelector(selector), performance.now()];
    const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - started)));
    const watcher = new MutationObserver(() => (watcher.disconnect(), painted()));
    watcher.observe(stage, {attributeFilter: ["data-version"]});
    if (value === null) return control.click();
    control.value = value;
    control.dispatchEvent(new Event("change", {bubbles: true}));
})"""


def settle(tabs):
    """The target is for one visitor, so no tab may still be filling in its chart."""
    for page in tabs.values():
        page.locator("[aria-busy]").wait_for(state="detached")


def timed(page, selector, value=None):
    page.wait_for_timeout(PAUSE)
    return page.locator(".cg-stage").evaluate(TIMED, [selector, value])


def play_on(page, record):
    """The recorded move where one click makes it, so that the game stays a long one."""
    step = int(page.locator("[data-step]").get_attribute("data-step"))
    recorded = f'[data-move="{record.moves[step]}"]'
    return timed(page, recorded if page.locator(recorded).count() else "[data-move], [data-next]")


def second_click(page):
    """A click that follows another at once."""
    timed(page, "[data-next]")
    return page.locator(".cg-stage").evaluate(TIMED, ["[data-next]", None])


def compare(title, tabs, click, rounds=CLICKS):
    times = {start: [] for start in tabs}
    for number in range(rounds):
        for start, page in tabs.items():
            settle(tabs)
            times[start].append(click(page, start, number))
    medians = (f"move {start:3}: {median(waits):4.0f} ms" for start, waits in times.items())
    print(f"  {title:<22}", *medians, sep="    ", flush=True)


def measure(browser, url, record, late):
    tabs = {start: browser.new_page() for start in (EARLY, late)}

    def visit(path_at):
        for start, page in tabs.items():
            page.goto(url + path_at(start))
            page.locator("input[type=file]").wait_for(state="attached", timeout=120_000)

    visit(lambda start: link(record.states[start], play=True))
    compare("Play: any move", tabs, lambda page, *_: play_on(page, record))
    visit(lambda start: link(record, step=start, seat=1, face_up=True))  # B's beliefs are not known yet.
    compare("Step through: Next", tabs, lambda page, *_: timed(page, "[data-next]"))
    compare("Back", tabs, lambda page, *_: timed(page, "[data-action=back]"))
    compare("Timeline, nearby", tabs, lambda page, at, n: timed(page, "[data-key=show]", at - 9 + 7 * n % 19))
    for start, page in tabs.items():
        timed(page, "[data-key=show]", start)
    others = record.game.players - 2  # Each seat's beliefs are new only once.
    compare("Another seat's eyes", tabs, lambda page, _, n: timed(page, "[data-key=seat]", n + 2), others)
    compare("Next, with no pause", tabs, lambda page, *_: second_click(page), CLICKS // 2)
    for page in tabs.values():
        page.close()


def main():
    loop = median(repeat("sum(n * n for n in range(10**6))", number=1, repeat=9))
    print(f"This machine adds up a million squares in {1000 * loop:.0f} ms.")
    with (
        serving("-m", "cardgames", "app", "--port", "{port}", "--no-browser") as server,
        sync_playwright() as tools,
    ):
        browser = tools.chromium.launch(executable_path=find_browser())
        for title, game, seed, late in LONG_GAMES:
            record = cg.play(game, seed=seed)
            assert len(record.moves) > late + CLICKS
            print(title)
            measure(browser, server.url, record, late)


if __name__ == "__main__":
    main()
