"""The site on a plain static host, and the clicks that every visit needs. The benchmark uses this too."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browsing import serving
from tests.notebook import kit

SUB_PATH = "our school/cards"
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
SLOW = 300_000  # milliseconds for anything that waits for Python


@contextmanager
def hosted(root):
    """Yields the address of the site in `root / SUB_PATH`."""
    with serving("-m", "http.server", "{port}", "--bind", "127.0.0.1", "--directory", root) as server:
        yield f"{server.url}/{SUB_PATH.replace(' ', '%20')}/"


@contextmanager
def patiently():
    """Any `expect` may have to wait for Python to start."""
    expect.set_options(timeout=SLOW / 2)
    try:
        yield
    finally:
        expect.set_options(timeout=30_000)


def open_notebook(page, site, file):
    page.goto(f"{site}live/notebooks/index.html?path={file}")
    wait_until_run(page)


def wait_until_run(page):
    page.locator("#site-bar:is([data-state=ready], [data-state=failed], [data-state=waiting])").wait_for(
        timeout=SLOW
    )
    assert not errors(page)
    expect(page.locator("#site-bar")).to_have_attribute("data-state", "ready")


def errors(page):
    """Tracebacks, warnings, and widgets that could not be drawn."""
    red = "[data-mime-type='application/vnd.jupyter.stderr'], .jupyter-widgets-error-widget"
    return (
        page.locator(red).all_inner_texts()
        + page.get_by_text("Error displaying widget").all_inner_texts()
        + page.locator(kit.FAILURE).all_inner_texts()
    )


def predict(page):
    page.locator(".kit-prediction input[type=radio]").first.check()
    page.locator(kit.LOCK).click()
    expect(page.locator(".kit-prediction [data-mark]")).to_be_attached(timeout=SLOW)
    expect(page.locator(".kit-covered")).to_have_count(0, timeout=SLOW)
