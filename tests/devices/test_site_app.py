"""The site's app in Firefox and in WebKit, from a sub-path."""

import pytest

from tests.app.clicking import OLD_MAID
from tests.devices import drivers
from tests.devices.drivers import click, find
from tests.downloading import downloads
from tests.site.building import build_once
from tests.site.visiting import hosted

pytestmark = downloads
STORED = """
    const done = arguments[0], workers = navigator.serviceWorker;
    workers.controller ? done() : (workers.oncontrollerchange = () => done());"""


@pytest.fixture(params=[drivers.firefox, drivers.webkit])
def other_browser(request):
    with request.param() as driver:
        driver.set_window_size(1280, 800)
        driver.set_script_timeout(180)
        yield driver


def test_a_move_a_chart_and_a_class_that_is_still_there_offline(other_browser, tmp_path_factory):
    with hosted(build_once(tmp_path_factory)) as site:
        other_browser.get(f"{site}app{OLD_MAID}")
        click(other_browser, "[data-move]")
        find(other_browser, "[data-step='1']")
        click(other_browser, "nav a", "Ask")
        find(other_browser, ".cg-plot")
        click(other_browser, "nav a", "Teach")
        click(other_browser, "nav a", "Class")
        click(other_browser, "button", "Start the class")
        code = find(other_browser, "[data-room]").get_attribute("data-room")
        other_browser.execute_async_script(STORED)
    other_browser.get(f"{site}app/class/")
    assert find(other_browser, "button", f"Open {code}")
