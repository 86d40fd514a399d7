"""From a click to the painted table, in a real browser, with the reasoning shown and no pause between clicks.

Run `python -m benchmarks.app_clicks`. The page itself clicks, times the wait for the frame that shows the
result, and clicks again at once. Each table is measured early and late in one game. A working is
opened at a new step each time, as a pupil would, so that it is never one that was drawn before.
"""

from math import inf
from statistics import median
from timeit import repeat

from playwright.sync_api import sync_playwright

import cardgames as cg
from cardgames.display.links import link
from tests.browsing import find_browser, serving

CLICKS, EARLY = 15, 10
WORKING, WORKING_TARGET = "Open a working", 150  # milliseconds, at a table of four
LONG_GAMES = [  # each with its seed and a late move. Few deals last this long.
    ("Old Maid, 4 players", cg.OldMaid(4), 6, 28),
    ("Jacks, Twos and Eights, 4 players", cg.JacksTwosEights(4), 13348, 200),
    ("Old Maid, 6 players, color pairs", cg.OldMaid(6, color_pairs=True), 2290, 200),
    ("Jacks, Twos and Eights, 7 players", cg.JacksTwosEights(7), 249, 200),
]
# It makes the recorded move where one click does, so that the game stays a long one.
TIMED = """async (screen, [selector, clicks, moves]) => {
    const find = (wanted) => screen.querySelector(wanted);
    const waits = [];
    while (waits.length < clicks && !find("[data-over]")) {
        const recorded = find(`[data-move="${moves[find("[data-step]").dataset.step]}"]`);
        const [old, started] = [find(".cg-stage").dataset.version, performance.now()];
        await new Promise((done) => {
            const watcher = new MutationObserver(() => {
                if (find(".cg-stage").dataset.version === old) return;
                watcher.disconnect();
                requestAnimationFrame(() => setTimeout(done));
            });
            watcher.observe(screen, {subtree: true, childList: true, attributes: true});
            (recorded ?? find(selector)).click();
        });
        waits.push(performance.now() - started);
    }
    return waits;
}"""


def measure(page, url, record, start):
    """The median wait for each kind of click."""

    def visit(path):
        page.goto(url + path)
        page.locator("[data-step]").wait_for()
        page.locator(".cg-stage [aria-busy]").first.wait_for(state="detached")  # The strip fills in once.

    def timed(selector, clicks=CLICKS):
        return median(page.locator(".cg-screen").evaluate(TIMED, [selector, clicks, list(record.moves)]))

    visit(link(record.states[start], play=True))
    waits = {"Play": timed("[data-move], [data-next]")}
    visit(link(record, step=start, seat=1, face_up=True))  # B's beliefs are not known yet.
    waits |= {"Step through: Next": timed("[data-next]"), "Back": timed("[data-action=back]")}
    visit(link(record, step=start, seat=None, face_up=False))  # Whoever knows least has most to work out.
    waits["Next, as a spectator"] = timed("[data-next]")
    visit(link(record, step=start, seat=2, face_up=False))
    openings = []
    for _ in range(CLICKS):
        openings.append(timed(".cg-panels .cg-why", 1))
        assert page.locator(".cg-opened").count() == 1
        timed("[data-action=close]", 1)
        timed("[data-next]", 1)
        if page.locator("[data-over]").count():
            break
        page.locator(".cg-panels .cg-why").first.wait_for()
    return waits | {WORKING: median(openings)}


def main():
    loop = median(repeat("sum(n * n for n in range(10**6))", number=1, repeat=9))
    print(f"This machine adds up a million squares in {1000 * loop:.0f} ms.")
    with (
        serving("-m", "cardgames", "app", "--port", "{port}", "--no-browser") as server,
        sync_playwright() as tools,
    ):
        page = tools.chromium.launch(executable_path=find_browser()).new_page()
        page.set_default_timeout(120_000)
        for title, game, seed, late in LONG_GAMES:
            record, target = cg.play(game, seed=seed), 100 if game.players <= 4 else 200
            assert len(record.moves) > late + CLICKS
            targets = {WORKING: WORKING_TARGET if game.players <= 4 else inf}
            working = f", and {WORKING_TARGET} ms for a working" if game.players <= 4 else ""
            print(f"{title} (target: a median under {target} ms{working})")
            for start in EARLY, late:
                waits = measure(page, server.url, record, start)
                told = (
                    f"{click} {wait:3.0f} ms{' (over)' * (wait >= targets.get(click, target))}"
                    for click, wait in waits.items()
                )
                print(f"  from move {start:3}", *told, sep="    ", flush=True)


if __name__ == "__main__":
    main()
