"""Finding one's way in lesson view, in JupyterLab and on the site alike."""

from playwright.sync_api import expect

SLOW = 300_000
PHONE = {"width": 390, "height": 844}
IN_FRONT = ".jp-NotebookPanel:not(.lesson-behind)"
CONTINUE = "button[data-continue]"
SCROLLS_SIDEWAYS = """(view) => [view, ...view.querySelectorAll("*")]
    .filter((part) => part === view || /auto|scroll/.test(getComputedStyle(part).overflowX))
    .filter((part) => part.clientWidth && part.scrollWidth > part.clientWidth + 1)
    .map((part) => part.innerText.slice(0, 80))"""


def prefer_notebook_view(page):
    """From the next load, the whole notebook is on show and runs to its end."""
    page.context.add_init_script("""try { localStorage["cardgames:view"] = '["notebook"]' } catch {}""")


def control(page, action):
    return page.locator(f"{IN_FRONT} [data-action='{action}']").filter(visible=True)


def from_the_menu(page, action):
    control(page, "menu").click()
    control(page, action).click()


def expect_section(page, number):
    """It is on show, and has run."""
    bar = page.locator(f"{IN_FRONT} .lesson-bar")
    expect(bar.get_by_role("progressbar")).to_have_attribute("value", str(number), timeout=SLOW)
    expect(bar).to_have_attribute("data-state", "ready", timeout=SLOW)


def go_to_section(page, number):
    from_the_menu(page, f"section:{number}")
    expect_section(page, number)


def what_scrolls_sideways(page):
    return page.locator(IN_FRONT).evaluate(SCROLLS_SIDEWAYS)
