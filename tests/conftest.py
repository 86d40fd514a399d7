import os
from urllib.parse import urlsplit

import pytest
from hypothesis import HealthCheck, settings

from tests.browsing import find_browser, missing
from tests.downloading import downloads
from tests.lessons import running

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    """Marks what `python start.py test` leaves out, unless it is given --all."""
    for test in items:
        browses = {"browser", "other_browser"} & set(test.fixturenames)
        if browses or downloads.mark in test.iter_markers() or starts_a_kernel(test.function):
            test.add_marker(pytest.mark.slow)


def starts_a_kernel(function):
    return any(function.__globals__.get(name) is running.run for name in function.__code__.co_names)


@pytest.fixture(scope="session", autouse=True)
def data_folder(tmp_path_factory):
    """No test touches the rooms of whoever runs it."""
    os.environ["CARDGAMES_DATA"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def browser():
    path = find_browser()
    if not path:
        missing("No Chromium, Chrome or Edge was found. Install one, or set BROWSER_PATH.")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        # Only loopback resolves, so no test can reach out, whatever a page asks for.
        rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
        yield playwright.chromium.launch(executable_path=path, args=[rules, "--no-proxy-server"])


@pytest.fixture
def new_page(browser):
    """Opens a page as a separate visitor. The test fails if any page asks for something outside."""
    visitors, outside = [], []

    def watch(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname not in ("127.0.0.1", "localhost"):
            outside.append(request.url)

    def open_page(**options):
        visitors.append(browser.new_context(**{"viewport": {"width": 1280, "height": 720}} | options))
        visitors[-1].set_default_timeout(60_000)
        visitors[-1].on("request", watch)
        return visitors[-1].new_page()

    yield open_page
    for visitor in visitors:
        visitor.close()
    assert not outside


@pytest.fixture
def page(new_page):
    return new_page()
