"""JupyterLab as `cardgames lessons` starts it, and the clicks that every visit needs."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browsing import serving
from tests.notebook import kit

TOKEN = "for-this-test"


@contextmanager
def lessons_served(home, port=None):
    """The learner's folder is `home / "lessons"`. Jupyter's own files stay in `home` too."""
    places = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    env = {name: str(home / name.lower()) for name in places} | {"JUPYTER_TOKEN": TOKEN}
    command = ["-m", "cardgames", "lessons", "--no-browser", "--port", "{port}", "--folder", home / "lessons"]
    with serving(*command, port=port, env=env) as server:
        yield server


def notebook_on(page):
    """The notebook whose tab is in front."""
    return page.locator(".jp-NotebookPanel:has(.jp-Notebook:visible)").last


def choose(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()


def wait_until_alive(page, state="ready"):
    expect(notebook_on(page)).to_have_attribute("data-state", state, timeout=300_000)


def run_all(page):
    """Run a lesson again, as one would in any other Jupyter."""
    last = notebook_on(page).locator(kit.MAKE_FILE)
    from_an_earlier_run = last.element_handles()
    choose(page, "Run", "Run All Cells")
    for button in from_an_earlier_run:
        button.wait_for_element_state("hidden")
    expect(last).to_be_attached(timeout=300_000)


def predict(page, choice=0):
    notebook_on(page).locator(".kit-prediction input[type=radio]").nth(choice).check()
    notebook_on(page).locator(kit.LOCK).click()
    expect(notebook_on(page).locator(".kit-covered")).to_have_count(0, timeout=120_000)


@contextmanager
def kernel_held_up(server):
    """The kernel answers nothing until the block ends, as when it is busy."""
    (kernel,) = (child for child in server.children() if "ipykernel_launcher" in child.cmdline())
    kernel.suspend()
    try:
        yield
    finally:
        kernel.resume()
