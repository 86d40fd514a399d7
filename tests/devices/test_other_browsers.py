"""A short run in Firefox and in WebKit, which is Safari's engine."""

import pytest

from cardgames.notebook.contents import entry
from tests.app.clicking import OLD_MAID
from tests.classroom.period import (
    expect_voters,
    press,
    start_class,
)
from tests.devices import drivers
from tests.devices.drivers import click, find
from tests.lessons.lab import TOKEN, lessons_served


@pytest.fixture(scope="module", params=[drivers.firefox, drivers.webkit])
def other_browser(request):
    with request.param() as driver:
        driver.set_window_size(1280, 800)
        yield driver


def test_a_move(other_browser, app):
    other_browser.get(app.url + OLD_MAID)
    click(other_browser, "[data-move]")
    assert find(other_browser, "[data-step='1']")


def test_a_vote(other_browser, app, page):
    code, choice = start_class(page, app.url, lesson=4), entry(4).choices[2]
    press(page, "open:yes")
    other_browser.get(f"{app.url}/join?room={code}")
    click(other_browser, "button", choice)
    assert find(other_browser, "[aria-pressed=true]", choice)
    expect_voters(page, 1)


def test_a_lessons_table(other_browser, tmp_path):
    with lessons_served(tmp_path) as lab:
        other_browser.get(f"{lab.url}/lab/tree/{entry(4).file}?token={TOKEN}")
        find(other_browser, ".jp-NotebookPanel[data-state=ready]")
        click(other_browser, "[data-continue]")
        click(other_browser, ".kit [data-move]")
        assert find(other_browser, ".kit [data-step='1']")
        other_browser.get("about:blank")


@pytest.mark.slow
def test_webkit_is_kept_from_every_host_but_one(app):
    """`localhost` is the same server under another name, so it stands in for the rest of the world."""
    reaches = 'return fetch(arguments[0], {mode: "no-cors"}).then(() => true, () => false)'
    health = f"{app.url}/_stcore/health"
    with drivers.webkit() as driver:
        driver.get(health)
        assert driver.execute_script(reaches, health)
        assert not driver.execute_script(reaches, health.replace("127.0.0.1", "localhost"))
