"""A slow computer, and lesson 4's table and slider on it."""

import os

RATE = int(os.environ.get("CARDGAMES_TEST_SLOWDOWN", 4))


def slow_down(page):
    """From the page's next load, every widget also misses anywidget's deadline, whatever the machine."""
    page.set_default_timeout(600_000)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": RATE})
    page.add_init_script("AbortSignal.timeout = AbortSignal.timeout.bind(AbortSignal, 0)")


def play_and_slide(page):
    page.locator(".kit [data-move]").first.click()
    page.locator(".kit .cg-table[data-step='1']").wait_for()
    experiment = page.locator(".kit", has=page.get_by_role("button", name="Play again"))
    experiment.get_by_role("slider").press("ArrowRight")
    experiment.locator(".gtitle", has_text="in 10 games").wait_for()
