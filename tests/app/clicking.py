"""Driving the table, in a browser and without one."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from cardgames.table import links
from tests.controls import button

OLD_MAID = "/?game=old-maid&players=4&seed=7"
SHEDDING = "/?game=jacks-twos-eights&players=3&seed=7"
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True}
SHOW_MY_CARDS = "[data-next][data-wait]"  # while the device is passed on
MAID_ODDS = "cg-her"  # the class of each player's chance to hold her
SEE_IT_AS = "select[data-key=seat]"


def open_table(page, url):
    page.goto(url)
    expect(page.locator("[data-step]")).to_be_visible()
    return page


def step_of(page):
    return int(page.locator("[data-step]").get_attribute("data-step"))


def at_step(page, step):
    expect(page.locator("[data-step]")).to_have_attribute("data-step", str(step))


def ticket_of(page):
    return page.locator(".cg-stage").get_attribute("data-version")


def drawn_after(page, ticket):
    """Wait for the answer to a click, or for a new visit, even if its table looks the same."""
    expect(page.locator(".cg-stage")).not_to_have_attribute("data-version", ticket)


def advance(page, times=1, how=None):
    """Do whatever plays on, and wait for the table to follow."""
    for _ in range(times):
        before = str(step_of(page))
        how() if how else page.locator("[data-move], [data-next]").first.click()
        expect(page.locator("[data-step]")).not_to_have_attribute("data-step", before)


def open_more(page):
    page.locator(".cg-more summary").click()


def press(page, action):
    """At a table, by way of More if that is where the button is."""
    sends = f':is([data-action="{action}"], [data-action^="{action}:"])'
    page.locator(sends).first.wait_for(state="attached")
    if not button(page, action).count() and page.locator(f".cg-more {sends}").count():
        open_more(page)
    button(page, action).click()


def more_options(page):
    page.locator(".cg-lobby summary").first.click()
    expect(button(page, "deal:old-maid")).to_be_visible()


def sitting_of(page):
    return links.read(page.url, stepping="/step" in urlsplit(page.url).path)


def visit(kind, link, **settings):
    return kind(links.read(link, kind.stepping), **settings)


def click(visit, *things):
    """Actions, or with "=" in front, moves. Gives the HTML that follows."""
    for thing in things:
        visit.act(*(("move", thing[1:]) if thing.startswith("=") else thing.split(":", 1)))
    return visit.draw().html


def text_of(html):
    return re.sub("<[^>]*>", "", html).replace("&#x27;", "'")
